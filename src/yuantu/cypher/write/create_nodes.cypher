UNWIND $rows AS row
CREATE (n:Yuantu:`__LABEL__`)
SET n = row
RETURN row.key AS key, elementId(n) AS element
