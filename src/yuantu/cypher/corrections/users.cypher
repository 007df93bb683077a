// The documents that mention a body, or one of its offices or officers.
MATCH (:Yuantu {key: $key})<-[:BELONGS_TO*0..]-(body)
WITH body
MATCH (body)-[role:PERFORMS|RECEIVES|SUPPLIES|DIRECTED_IN|ISSUES]->()
RETURN DISTINCT role.document AS id
ORDER BY id
