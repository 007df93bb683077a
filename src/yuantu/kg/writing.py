"""Subgraphs into a transaction, and unused nodes out of it."""

from collections import defaultdict
from collections.abc import Iterable

from yuantu.cypher import statement
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import Subgraph


def write_subgraph(run: Run, subgraph: Subgraph) -> None:
    """A shared node that is there already is left as it is, and so are its upward edges."""
    ends = {node.key for edge in subgraph.edges for node in (edge.source, edge.target)}
    shared = {node.key for node in subgraph.nodes if subgraph.is_shared(node)}
    sought = shared | ends - {node.key for node in subgraph.nodes}
    elements = _by_key(run(statement("write/find_nodes"), keys=sorted(sought)))
    present = shared & elements.keys()

    nodes: dict[str, list[Row]] = defaultdict(list)
    for node, properties in subgraph.nodes.items():
        if node.key not in present:
            nodes[node.label].append({"key": node.key, **properties})
    for label, rows in nodes.items():
        elements |= _by_key(run(statement("write/create_nodes", label), rows=rows))

    edges: dict[str, list[Row]] = defaultdict(list)
    for edge in subgraph.edges:
        source, target = elements.get(edge.source.key), elements.get(edge.target.key)
        is_there = edge.source.key in present and subgraph.is_shared(edge.target)
        if source and target and not is_there:
            row = {"source": source, "target": target, "properties": edge.properties}
            edges[edge.relation].append(row)
    for relation, rows in edges.items():
        run(statement("write/create_edges", relation), rows=rows)


def _by_key(rows: Iterable[Row]) -> dict[str, str]:
    return {row["key"]: row["element"] for row in rows}


def sweep(run: Run, suspects: Iterable[str]) -> None:
    """Delete those of the shared nodes that nothing needs, and then any that only they needed."""
    keys = sorted(set(suspects))
    while keys and (unused := run(statement("write/find_unused"), keys=keys)):
        run(statement("write/delete_nodes"), keys=sorted({row["key"] for row in unused}))
        keys = sorted({row["above"] for row in unused if row["above"]})
