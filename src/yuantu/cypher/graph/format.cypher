MATCH (graph:Yuantu {key: 'graph'})
RETURN graph.format AS format, graph.restoring AS restoring, graph.revision AS revision
