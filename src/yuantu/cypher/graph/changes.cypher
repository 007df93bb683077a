// For each of the last revisions, newest first, the documents that it changed.
MATCH (graph:Yuantu {key: 'graph'})
RETURN graph.format AS format, graph.restoring AS restoring, graph.revision AS revision,
  coalesce(graph.changes, []) AS changes
