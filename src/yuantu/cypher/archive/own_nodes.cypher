MATCH (n:Yuantu {document: $document})
RETURN n.key AS key, labels(n) AS labels, properties(n) AS properties
