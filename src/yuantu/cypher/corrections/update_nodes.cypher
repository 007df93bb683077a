UNWIND $rows AS row
MATCH (n:Yuantu {key: row.key})
SET n += row.changes
