MATCH (document:Yuantu {key: $document})-[:HAS_TEXT]->(text)
MATCH (document)-[:HAS_FINDINGS]->(findings)
RETURN text.text AS text, findings.found AS found
