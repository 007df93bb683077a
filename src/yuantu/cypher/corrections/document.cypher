MATCH (document:Yuantu {key: $document})
WHERE document:Document
RETURN properties(document) AS document
