UNWIND $keys AS key
MATCH (n:Yuantu {key: key})
RETURN key, labels(n) AS labels, properties(n) AS properties
