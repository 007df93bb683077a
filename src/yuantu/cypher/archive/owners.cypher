MATCH (n:Yuantu)
WHERE n.document IS NOT NULL
RETURN DISTINCT n.document AS document
