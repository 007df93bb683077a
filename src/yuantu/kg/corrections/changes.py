"""Writing only what differs between two subgraphs, so that a correction is quick."""

from collections import defaultdict

from yuantu.cypher import statement
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import Edge, Node, Subgraph
from yuantu.kg.writing import sweep, write_subgraph

Ends = tuple[Node, str, Node]


def write_changes(run: Run, before: Subgraph, after: Subgraph) -> None:
    """The graph holds `before`. A shared node goes only if nothing else needs it."""
    old, new = _by_ends(before), _by_ends(after)
    gone = {node for node in before.nodes.keys() - after.nodes.keys() if not before.is_shared(node)}
    differing = [
        ends for ends in old if old[ends] != new.get(ends) and not _is_upward(before, ends)
    ]
    updated = {ends for ends in differing if len(old[ends]) == len(new.get(ends, ())) == 1}
    dropped = [ends for ends in differing if ends not in updated]

    _run_by_type(run, "delete_edges", [old[e][0] for e in dropped if gone.isdisjoint(e)])
    if gone:
        run(statement("write/delete_nodes"), keys=sorted(node.key for node in gone))
    _run_by_type(run, "update_edges", [new[ends][0] for ends in updated])
    update_nodes(
        run, {n.key: _differences(before.nodes[n], own) for n, own in _altered(before, after)}
    )

    nodes = {node: own for node, own in after.nodes.items() if node not in before.nodes}
    created = [ends for ends in new if new[ends] != old.get(ends) and ends not in updated]
    write_subgraph(run, Subgraph(after.ontology, nodes, [e for ends in created for e in new[ends]]))
    sweep(run, (source.key for source, *_rest in dropped if before.is_shared(source)))


def update_nodes(run: Run, changes: dict[str, Row]) -> None:
    """By key. None removes a property."""
    if rows := [{"key": key, "changes": own} for key, own in changes.items()]:
        run(statement("corrections/update_nodes"), rows=rows)


def _by_ends(subgraph: Subgraph) -> dict[Ends, list[Edge]]:
    """Two mentions of one body in one task are two edges with the same ends."""
    edges = defaultdict(list)
    for edge in sorted(subgraph.edges, key=lambda edge: edge.properties.get("order", 0)):
        edges[edge.source, edge.relation, edge.target].append(edge)
    return dict(edges)


def _is_upward(subgraph: Subgraph, ends: Ends) -> bool:
    return subgraph.is_shared(ends[0]) and subgraph.is_shared(ends[2])


def _altered(before: Subgraph, after: Subgraph) -> list[tuple[Node, Row]]:
    return [(node, own) for node, own in after.nodes.items() if before.nodes.get(node, own) != own]


def _differences(old: Row, new: Row) -> Row:
    return {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}


def _run_by_type(run: Run, name: str, edges: list[Edge]) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    for edge in edges:
        ends = {"source": edge.source.key, "target": edge.target.key}
        rows[edge.relation].append({**ends, "properties": edge.properties})
    for relation, own in rows.items():
        run(statement(f"corrections/{name}", relation), rows=own)
