MATCH (log:CorrectionLog)
WHERE log:Yuantu
WITH log, log.corrects AS id
OPTIONAL MATCH (document:Yuantu {key: id})
WITH log, document {.unmatched, .merges, .key} AS stored
MATCH (log)-[:LOGS_CORRECTION]->(correction)
RETURN log.corrects AS log, stored, correction.format AS format, correction.data AS data
ORDER BY log
