UNWIND $keys AS key
MATCH (document:Yuantu {key: key})
RETURN key, properties(document) AS document
