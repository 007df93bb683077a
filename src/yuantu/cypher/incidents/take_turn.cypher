// The lock on this node makes the board's writers take turns. The revision stays as it is.
MATCH (graph:Yuantu {key: 'graph'})
SET graph.board_events = coalesce(graph.board_events, 0) + 1
RETURN graph.format AS format, graph.restoring AS restoring
