UNWIND $keys AS key
MATCH (a:Yuantu {key: key})-[link:AMENDS|REPEALS]->(b:Document)
RETURN a.key AS source, type(link) AS bearing, b.key AS target, collect(link.clause) AS clauses
