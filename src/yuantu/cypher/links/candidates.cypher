UNWIND $keys AS key
MATCH (reference:Yuantu {key: key})
OPTIONAL MATCH (reference)-[:NAMES]->(:Citation)<-[:KNOWN_AS]-(candidate:Document)
WITH reference, collect(DISTINCT candidate.key) AS candidates
RETURN properties(reference) AS reference, candidates
