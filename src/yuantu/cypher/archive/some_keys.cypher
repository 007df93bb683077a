MATCH (n:Yuantu)
WHERE NOT n:Graph
RETURN n.key AS key
LIMIT $limit
