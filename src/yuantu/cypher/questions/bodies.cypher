MATCH (:Yuantu {key: $document})-[:STATES]->(:Task)<-[role:PERFORMS|DIRECTED_IN]-(body:Organization)
WITH DISTINCT body, role.mention AS mention, type(role) = 'PERFORMS' AS acts
OPTIONAL MATCH (body)-[:BELONGS_TO]->(above)
RETURN body.key AS key, body.name AS name, mention, acts, above.name AS parent
