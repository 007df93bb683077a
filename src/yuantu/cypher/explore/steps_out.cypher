UNWIND $keys AS key
MATCH (:Yuantu {key: key})-[edge:`__LABEL__`]->(other)
WHERE other:Yuantu
RETURN DISTINCT key, type(edge) AS type, other.key AS other, other.start AS start
ORDER BY key, start, other, type
