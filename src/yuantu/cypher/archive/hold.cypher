// Every writer needs the lock on this node, so none writes until this transaction ends.
MATCH (graph:Yuantu {key: 'graph'})
SET graph.revision = graph.revision
RETURN properties(graph) AS graph
