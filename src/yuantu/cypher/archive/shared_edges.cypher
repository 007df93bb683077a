UNWIND $keys AS key
MATCH (target:Yuantu {key: key})<-[edge]-(source)
WHERE source:Yuantu
RETURN source.key AS source, type(edge) AS type, key AS target, properties(edge) AS properties
