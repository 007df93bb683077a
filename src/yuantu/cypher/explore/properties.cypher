MATCH (n:Yuantu {key: $key})
RETURN properties(n) AS properties
