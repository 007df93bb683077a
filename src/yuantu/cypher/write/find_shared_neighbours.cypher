// WITH keeps ArcadeDB from starting at every node.
MATCH (own:Yuantu {document: $document})
WITH own
MATCH (own)--(other)
WITH DISTINCT other
WHERE other:Yuantu AND other.document IS NULL
RETURN other.key AS key
