MATCH (n:Yuantu {key: $key})-[edge:`__LABEL__`]-(other)
WHERE (startNode(edge) = n) = $outgoing AND $label IN labels(other) AND other:Yuantu
RETURN DISTINCT other.key AS key, other.document AS document, other.start AS start
ORDER BY document, start, key
SKIP $skip LIMIT $limit
