// An element id holds within one transaction, and spares two searches of the index for each edge.
UNWIND $rows AS row
MATCH (source) WHERE elementId(source) = row.source
MATCH (target) WHERE elementId(target) = row.target
CREATE (source)-[edge:`__LABEL__`]->(target)
SET edge = row.properties
