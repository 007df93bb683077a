// What was extracted from a document, with its place in the text.
CALL {
  MATCH (:Yuantu {key: $document})-[:STATES]->(:Task)<-[role]-(:Organization)
  RETURN type(role) AS type, null AS title, role.start AS start, role.end AS end,
    role.method AS method, role.confidence AS confidence
  UNION ALL
  MATCH (:Yuantu {key: $document})-[held:STATES|MENTIONS|HAS_LEVEL|LISTS]->(n)
  RETURN type(held) AS type, n.title AS title, n.start AS start, n.end AS end,
    n.method AS method, n.confidence AS confidence
  UNION ALL
  MATCH (:Yuantu {key: $document})-[:HAS_LEVEL]->()-[:STARTS_WHEN]->()-[held:HAS_THRESHOLD]->(n)
  RETURN type(held) AS type, null AS title, n.start AS start, n.end AS end,
    n.method AS method, n.confidence AS confidence
}
RETURN type, title, start, end, method, confidence
ORDER BY start, end DESC, type, title
