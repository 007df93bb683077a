// Each start and end, in one list, of the tasks and obligations whose doers a person has changed.
MATCH (:Yuantu {key: $document})-[:HAS_FINDINGS]->(findings)
WHERE findings.overruled IS NOT NULL
RETURN findings.overruled AS offsets
