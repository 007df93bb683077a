// Every edge from a body into a document. WITH keeps ArcadeDB from starting at every Organization.
MATCH (:Yuantu {key: $document})-[:STATES*0..1]->(target)
WITH target
MATCH (target)<-[role:PERFORMS|RECEIVES|SUPPLIES|DIRECTED_IN|ISSUES]-(o)
RETURN type(role) AS relation, target.key AS target, o.key AS body, properties(role) AS properties
