"""Nodes by their names."""

import time
from collections.abc import Sequence

from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Piece
from yuantu.kg.store import Store

MOST_FOUND, MOST_OF_A_LABEL, MOST_WORDS, SECONDS = 30, 10, 5, 1.0
FIRST = ("Document", "Region", "Organization", "Placeholder", "Record")
# They are many and long, and the library searches them better.
ONLY_WHEN_CHOSEN = ("Section", "Sentence", "Condition", "Threshold", "ProcessBlock")


def find_nodes(store: Store, text: str, label: str | None) -> Piece:
    """Label by label, until enough are found, or some are and the time is up."""
    graph, deadline = Graph(store), time.monotonic() + SECONDS
    known = graph.vocabulary.labels
    if label:
        graph.vocabulary.require(label, known)
    if not (words := text.lower().split()[:MOST_WORDS]):
        return Piece()
    rest = (name for name in known if name not in (*FIRST, *ONLY_WHEN_CHOSEN))
    labels, most = ([label], MOST_FOUND) if label else ([*FIRST, *rest], MOST_OF_A_LABEL)
    keys: list[str] = []
    is_whole = True
    for name in labels:
        if len(keys) >= MOST_FOUND or (keys and time.monotonic() > deadline):
            return Piece(graph.nodes(keys), is_whole=False)
        found = _find(graph, name, words, most + 1)
        keys += found[:most]
        is_whole &= len(found) <= most
    return Piece(graph.nodes(keys), is_whole=is_whole)


def _find(graph: Graph, label: str, words: Sequence[str], limit: int) -> list[str]:
    if label != "Document":
        return [row["key"] for row in graph.read("named", [label], words=words, limit=limit)]
    by_length = sorted(graph.documents.values(), key=lambda own: (len(own.title), own.id))
    names = {own.id: f"{own.full_title} {own.file}".lower() for own in by_length}
    return [key for key, name in names.items() if all(word in name for word in words)]
