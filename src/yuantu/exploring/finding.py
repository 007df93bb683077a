"""Nodes by their names."""

from collections.abc import Sequence

from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Piece
from yuantu.kg.store import Store

MOST_FOUND, MOST_OF_A_LABEL, MOST_WORDS = 30, 10, 5
# Past so many documents, going through every label takes too long to do it without need.
FEW_DOCUMENTS = 100
FIRST = ("Document", "Region", "Organization", "Placeholder", "Record")
# They are many and long, and the library searches them better.
ONLY_WHEN_CHOSEN = ("Section", "Sentence", "Condition", "Threshold", "ProcessBlock")


def find_nodes(store: Store, text: str, label: str | None) -> Piece:
    """Label by label, until enough are found. Shorter names come first."""
    graph = Graph(store)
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
        is_costly = name not in FIRST and len(graph.documents) > FEW_DOCUMENTS
        if len(keys) >= (1 if is_costly else MOST_FOUND):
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
