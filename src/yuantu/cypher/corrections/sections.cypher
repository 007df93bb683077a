MATCH (:Yuantu {key: $document})-[:CONTAINS*0..]->(above)
WITH above
MATCH (above)-[:CONTAINS]->(section)
RETURN section.order AS position, section {.kind, .number, .title, .start, .body, .end, citation: section.section,
  parent: above.order} AS stored
ORDER BY position
