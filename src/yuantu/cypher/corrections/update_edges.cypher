// From the target, since a source such as a body or a document can have very many edges.
UNWIND $rows AS row
MATCH (target:Yuantu {key: row.target})
WITH row, target
MATCH (target)<-[edge:`__LABEL__`]-(source)
WHERE source.key = row.source
SET edge = row.properties
