// The bodies and parties that merges and splits rename.
// Only a document whose digest has a mark of corrections can have any.
MATCH (document:Yuantu {key: $document})
WHERE document.digest CONTAINS '-'
MATCH (document)-[:STATES|MENTIONS]->(own)
WITH own
OPTIONAL MATCH (own)<-[role:PERFORMS|RECEIVES|SUPPLIES|DIRECTED_IN]-()
WITH own, role WHERE role.read_as IS NOT NULL OR (own:Party AND own.mention IS NOT NULL)
RETURN coalesce(role.start, own.start) AS start, coalesce(role.read_as, own.name) AS name,
  coalesce(role.mention, own.mention) AS mention, coalesce(role.meant, own.meant) AS meant
