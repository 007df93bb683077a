// From the target, since a document has thousands of edges out and few in.
UNWIND $keys AS target
MATCH (:Yuantu {key: target})<-[edge]-(source)
WHERE source.key IN $keys
RETURN DISTINCT source.key AS source, type(edge) AS type, target
ORDER BY source, type, target
