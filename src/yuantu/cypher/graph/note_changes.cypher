MATCH (graph:Yuantu {key: 'graph'})
SET graph.changes = [graph.changes[0] + ' ' + $documents] + graph.changes[1..]
