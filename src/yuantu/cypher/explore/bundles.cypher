MATCH (n:Yuantu {key: $key})-[edge]-(other)
WHERE other:Yuantu
RETURN type(edge) AS type, startNode(edge) = n AS outgoing, labels(other) AS labels,
  count(DISTINCT other) AS count
