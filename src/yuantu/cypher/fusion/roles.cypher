// WITH keeps ArcadeDB from starting at every Organization.
MATCH (:Yuantu {key: $document})-[:STATES]->(t:Task)
WITH t
MATCH (t)<-[role:PERFORMS|RECEIVES|SUPPLIES|DIRECTED_IN]-(o)
RETURN type(role) AS relation, t.key AS task, o.key AS body, properties(role) AS properties
