// Every write starts here, so the lock on this node makes writers take turns.
MATCH (graph:Yuantu {key: 'graph'})
SET graph.revision = graph.revision + 1,
  graph.changes = ([$documents] + coalesce(graph.changes, []))[0..$kept]
RETURN graph.format AS format, graph.restoring AS restoring
