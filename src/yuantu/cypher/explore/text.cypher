MATCH (:Yuantu {key: $document})-[:HAS_TEXT]->(text)
RETURN text.text AS text
