MATCH (n:Yuantu {document: $document})
WHERE n.start < $end AND n.end > $start
RETURN n.key AS key, labels(n) AS labels, n.start AS start
ORDER BY start, key
