UNWIND $rows AS row
MATCH (target:Yuantu {key: row.target})
WITH row, target
MATCH (target)<-[edge:`__LABEL__`]-(source)
WHERE source.key = row.source
DELETE edge
