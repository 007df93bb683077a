MATCH (:Yuantu {key: $key})<-[:LOGS_CORRECTION]-(log)
RETURN log.corrects AS id
ORDER BY id
