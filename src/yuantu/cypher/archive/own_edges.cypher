// An edge is listed with its target, since a body can be the source of a great many.
MATCH (target:Yuantu {document: $document})
// Without this, the embedded store starts from every possible source.
WITH target
MATCH (target)<-[edge]-(source)
WHERE source:Yuantu
RETURN source.key AS source, type(edge) AS type, target.key AS target, properties(edge) AS properties
