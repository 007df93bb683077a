UNWIND $keys AS key
MATCH (n:Yuantu {key: key})
RETURN key, elementId(n) AS element
