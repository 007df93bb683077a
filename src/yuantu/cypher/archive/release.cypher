MATCH (graph:Yuantu {key: 'graph'})
REMOVE graph.restoring
