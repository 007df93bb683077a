"""What the explorer opens on: the workspace, a document, or the clauses of an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from yuantu.exploring.neighbours import list_bundles
from yuantu.exploring.paths import step_from
from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Piece
from yuantu.exploring.vocabulary import CONTAINING
from yuantu.kg.store import Store
from yuantu.schema.answer import Source

# As many as can be read on one screen.
MOST_DOCUMENTS, MOST_IN_A_VIEW, MOST_BEHIND_AN_ANSWER = 24, 45, 100
OF_A_BUNDLE, OF_A_NODE = 4, 3
OUTLINE = {"Section", "Sentence", "ProcessBlock", "ShortForm"}
UNTELLING = {*CONTAINING, "CONTAINS", "HAS_TASK", "HAS_ENTITY", "ARRANGES", "RUNS_AS", "DEFINES"}


def view_workspace(store: Store) -> Piece:
    """The documents that are most linked to others, with their regions and issuers."""
    graph = Graph(store)
    links = Counter(dict.fromkeys(sorted(graph.documents), 0))
    links.update(key for row in graph.read("document_links") for key in row.values())
    keys = [key for key, _count in links.most_common(MOST_DOCUMENTS)]
    regions = graph.read("steps_out", ["IN_REGION"], keys=keys)
    issuers = graph.read("steps_in", ["ISSUES"], keys=keys)
    piece = graph.piece([*keys, *(row["other"] for row in regions + issuers)], most=MOST_IN_A_VIEW)
    # Each issuer's own region would only repeat its document's.
    edges = (edge for edge in piece.edges if edge.type != "IN_REGION" or edge.source in keys)
    return replace(piece, edges=tuple(edges), is_whole=len(links) <= MOST_DOCUMENTS)


def view_document(store: Store, document: str) -> Piece:
    """A few neighbours of each kind, and what those are joined to."""
    graph = Graph(store)
    graph.node(document)
    bundles = list_bundles(graph, document)
    telling = [bundle for bundle in bundles if bundle.label not in OUTLINE]
    # A plan's levels lead to the tasks that matter most.
    if any(bundle.label == "Level" for bundle in telling):
        telling = [bundle for bundle in telling if bundle.label != "Task"]
    keys = [document]
    for own in telling:
        limit = max(1, min(OF_A_BUNDLE, MOST_IN_A_VIEW // 2 // len(telling)))
        asked = {"outgoing": own.outgoing, "label": own.label, "skip": 0}
        limit = OF_A_BUNDLE if own.label == "Level" else limit
        rows = graph.read("bundle", [own.type], key=document, limit=limit, **asked)
        keys += [row["key"] for row in rows]
    for _round in range(2):
        keys += _companions(graph, [key for key in keys if key.startswith(f"{document}/")], keys)
    return replace(graph.piece(keys, [document], MOST_IN_A_VIEW), is_whole=False)


def view_sources(store: Store, sources: Sequence[Source]) -> Piece:
    """What was extracted from the cited words, with its documents, sections, bodies and levels."""
    graph = Graph(store)
    frames, cited = [], []
    for source in sources:
        place = {"document": source.id, "start": source.start, "end": source.end}
        rows = graph.read("placed", **place)
        labelled = [(row["key"], graph.vocabulary.label_among(row["labels"])) for row in rows]
        found = [key for key, label in labelled if label and label not in OUTLINE]
        found += [row["key"] for row in graph.read("stated_links", **place)]
        innermost = [key for key, label in labelled if label == "Section"][-1:]
        cited += found or innermost
        frames += [source.id]
        frames += [] if found else [key for key, label in labelled if label == "Section"]
    own = [key for key in cited if key.partition("/")[0] in frames and "/" in key]
    keys = [*frames, *cited]
    keys += _companions(graph, own[:MOST_BEHIND_AN_ANSWER], keys, leaving={"REQUIRES"})
    return graph.piece(keys, cited, MOST_BEHIND_AN_ANSWER)


def _companions(
    graph: Graph, keys: Sequence[str], known: Sequence[str], leaving: set[str] | None = None
) -> Iterator[str]:
    """A few new neighbours for each. `leaving` are types that are not followed outwards."""
    seen, taken = set(known), Counter[tuple[str, str]]()
    for other, edge in step_from(graph, keys, UNTELLING | (leaving or set()), UNTELLING):
        own = edge.source if edge.target == other else edge.target
        if other not in seen and taken[own, edge.type] < OF_A_NODE:
            seen.add(other)
            taken[own, edge.type] += 1
            yield other
