MATCH (target:Yuantu {key: $target})<-[edge]-(source)
WHERE source.key = $source AND type(edge) = $type
RETURN properties(edge) AS edge, properties(source) AS source, properties(target) AS target
ORDER BY edge.start
