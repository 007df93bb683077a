UNWIND $keys AS key
MATCH (n:Yuantu {key: key})
RETURN key, labels(n) AS labels, n {.document, .local_to, .region, .name, .action, .title, .number,
  .section, .clause, .scale, .value, .short, .full, .quantity, .figure, .relation, .modality, .path,
  text: left(n.text, $longest)} AS facts
