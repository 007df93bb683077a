MATCH (graph:Yuantu {key: 'graph'})
SET graph += $properties
