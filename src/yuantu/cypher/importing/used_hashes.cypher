MATCH (file:File)
WHERE file:Yuantu AND file.sha256 IN $hashes
RETURN DISTINCT file.sha256 AS sha256
