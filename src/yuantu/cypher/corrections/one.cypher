MATCH (correction:Yuantu {key: $key})
RETURN correction.format AS format, correction.data AS data
