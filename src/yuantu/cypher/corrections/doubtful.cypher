MATCH (document:Document)
WHERE document:Yuantu AND document.least_confidence IS NOT NULL
RETURN document.key AS id, document.least_confidence AS confidence
ORDER BY confidence, id
LIMIT $count
