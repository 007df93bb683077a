MATCH (:Yuantu {key: $document})-[:REFERS]->(reference)
RETURN reference.key AS key
