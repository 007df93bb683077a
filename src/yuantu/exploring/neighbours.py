"""A node's neighbours: counted in bundles, and fetched a page at a time."""

from collections import Counter

from yuantu.errors import QueryError
from yuantu.exploring.evidence import prove_node
from yuantu.exploring.pieces import MOST_NODES, Graph
from yuantu.exploring.shapes import Bundle, Details, Piece
from yuantu.exploring.vocabulary import CONTAINING
from yuantu.i18n import _
from yuantu.kg.store import Store

PAGE = 20


def describe_node(store: Store, key: str) -> Details:
    graph = Graph(store)
    node = graph.node(key)
    rows = graph.read("properties", key=key)
    properties = dict(sorted(item for row in rows for item in row["properties"].items()))
    return Details(node, properties, prove_node(graph, properties), list_bundles(graph, key))


def list_bundles(graph: Graph, key: str) -> tuple[Bundle, ...]:
    """Those that say something of the node come before those that it only contains."""
    vocabulary, counts = graph.vocabulary, Counter[tuple[str, bool, str]]()
    for row in graph.read("bundles", key=key):
        if row["type"] in vocabulary.types and (label := vocabulary.label_among(row["labels"])):
            counts[row["type"], row["outgoing"], label] += row["count"]
    return tuple(
        Bundle(type, outgoing, label, vocabulary.types[type], vocabulary.labels[label], count)
        for is_containing in (False, True)
        for (type, outgoing, label), count in sorted(counts.items())
        if (type in CONTAINING) == is_containing
    )


def expand_node(
    store: Store, key: str, type: str, outgoing: bool, label: str, skip: int, limit: int
) -> Piece:
    if not (0 <= skip < 1 << 31 and 0 < limit <= MOST_NODES):
        message = _("Ask for 1 to {limit} neighbours at a time, and skip 0 or more.")
        raise QueryError(message.format(limit=MOST_NODES))
    graph = Graph(store)
    graph.vocabulary.require(type, graph.vocabulary.types)
    asked = {"key": key, "outgoing": outgoing, "label": label, "skip": skip, "limit": limit + 1}
    centre, found = graph.node(key), graph.read("bundle", [type], **asked)
    nodes = graph.nodes(row["key"] for row in found[:limit])
    ends = ((key, node.key) if outgoing else (node.key, key) for node in nodes)
    edges = tuple(graph.edge(source, type, target) for source, target in ends)
    return Piece((centre, *nodes), edges, (key,), len(found) <= limit)
