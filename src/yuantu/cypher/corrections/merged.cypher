// The documents in which a merge renames a body.
MATCH (document:Document)
WHERE document:Yuantu AND $id IN document.merges
RETURN document.key AS id
ORDER BY id
