UNWIND $keys AS key
MATCH (document:Yuantu {key: key})-[:SAVED_AS]->(file:File)
RETURN properties(document) AS document, file.name AS name, file.sha256 AS sha256
ORDER BY name, sha256
