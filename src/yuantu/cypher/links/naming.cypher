// The references that share a citation with a document.
MATCH (:Yuantu {key: $document})-[:KNOWN_AS]->(citation)
WITH citation
MATCH (citation)<-[:NAMES]-(reference)
RETURN properties(reference) AS reference
