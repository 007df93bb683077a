MATCH (file:File)
WHERE file:Yuantu
RETURN file.name AS name, file.sha256 AS sha256, file.document AS document
