UNWIND $logs AS key
MATCH (:Yuantu {key: key})-[:LOGS_CORRECTION]->(correction)
RETURN correction.format AS format, correction.data AS data
