"""Whether an archive's lines make a graph that either store can take whole."""

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from yuantu.archive.manifest import Contents
from yuantu.archive.rows import BOOKKEEPING, EDGE, ENDS, GRAPH_KEY, NODE, OWN_LABEL, SHA256
from yuantu.i18n import _
from yuantu.kg.format import check_format
from yuantu.kg.store import Row

Batches = Iterable[list[bytes]]
# A node's key takes eight bytes here, so that a large graph can be checked in little memory.
Hashes = NDArray[np.int64]


def check_graph(nodes: Batches, edges: Batches, contents: Contents) -> Row:
    """Gives the properties of the graph's own node. A fault is a ValueError."""
    graph, labels, keys = _check_nodes(nodes)
    edge_count = sum(_check_edges(batch, labels, keys) for batch in edges)
    if (len(keys), edge_count) != (contents.nodes, contents.edges):
        raise ValueError(_("it does not hold what its manifest counts"))
    return graph


def _check_nodes(batches: Batches) -> tuple[Row, set[str], Hashes]:
    graph: Row = {}
    labels, hashes = {OWN_LABEL}, array("q")
    for batch in batches:
        for node in map(NODE.validate_json, batch):
            if not _is_sound(node):
                raise ValueError(_("the node {key!r} is malformed").format(key=node["key"][:100]))
            labels.update(node["labels"])
            hashes.append(hash(node["key"]))
            if node["key"] == GRAPH_KEY:
                graph = node["properties"]
    if not graph:
        raise ValueError(_("it lacks {name}").format(name="(:Graph)"))
    check_format(graph)
    keys = np.unique(np.frombuffer(hashes, np.int64))
    if len(keys) < len(hashes):
        raise ValueError(_("two nodes have the same key"))
    return graph, labels, keys


def _is_sound(node: Row) -> bool:
    labels, properties = node["labels"], node["properties"]
    if node["key"] == GRAPH_KEY or "Graph" in labels:
        is_the_one = (node["key"], labels) == (GRAPH_KEY, ["Graph"])
        has_format = type(properties.get("format")) is int
        return is_the_one and has_format and BOOKKEEPING.isdisjoint(properties)
    # An original is opened, and deleted, by the path that this property gives.
    if "File" in labels and not SHA256.fullmatch(str(properties.get("sha256"))):
        return False
    return "key" not in properties and isinstance(properties.get("document", ""), str)


def _check_edges(batch: list[bytes], labels: set[str], keys: Hashes) -> int:
    edges = [EDGE.validate_json(line) for line in batch]
    if both := labels.intersection(edge["type"] for edge in edges):
        raise ValueError(_("{name} is both an entity type and a relation").format(name=min(both)))
    ends = np.array([hash(edge[end]) for edge in edges for end in ENDS], np.int64)
    if (keys.take(keys.searchsorted(ends), mode="clip") != ends).any():
        raise ValueError(_("an edge leads to a node that is not there"))
    return len(edges)
