MATCH (document:Document)-[:BASED_ON|CITES|AMENDS|REPEALS]->(other:Document)
WHERE document:Yuantu
RETURN DISTINCT document.key AS source, other.key AS target
ORDER BY source, target
