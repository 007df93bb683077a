MATCH (n:Yuantu)
WHERE n.document IS NULL
RETURN n.key AS key
