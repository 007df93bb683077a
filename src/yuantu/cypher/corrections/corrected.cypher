// The documents here that have a log of corrections.
MATCH (log:CorrectionLog)
WHERE log:Yuantu
WITH log.corrects AS id
MATCH (document:Yuantu {key: id})
RETURN id
ORDER BY id
