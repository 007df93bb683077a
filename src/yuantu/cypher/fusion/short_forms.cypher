MATCH (:Yuantu {key: $region})<-[:IN_REGION]-(document:Document)
WITH document WHERE document.kind = 'plan'
MATCH (document)-[:DEFINES]->(form:ShortForm)
RETURN form.document AS document, form.short AS short, form.full AS full
