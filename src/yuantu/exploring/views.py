"""What the explorer opens on: the workspace, a document, or the clauses of an answer."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from yuantu.exploring.neighbours import list_bundles
from yuantu.exploring.paths import step_from
from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Piece
from yuantu.exploring.vocabulary import CONTAINING
from yuantu.kg.fusion import region_key
from yuantu.kg.store import Store
from yuantu.lexicon.gazetteer import NATION
from yuantu.schema.answer import Source

# As many as can be read on one screen.
MOST_DOCUMENTS, MOST_IN_A_VIEW, MOST_BEHIND_AN_ANSWER = 24, 40, 100
LEVELS, OF_A_NODE = 4, 3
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
    # Every law would have an edge to the nation.
    keys += [row["other"] for row in regions + issuers if row["other"] != region_key(NATION)]
    piece = graph.piece(keys, most=MOST_IN_A_VIEW)
    return replace(piece, is_whole=len(links) <= MOST_DOCUMENTS)


def view_document(store: Store, document: str) -> Piece:
    """A few neighbours of each kind, and what those are joined to."""
    graph = Graph(store)
    graph.node(document)
    bundles = [bundle for bundle in list_bundles(graph, document) if bundle.label not in OUTLINE]
    # A plan's levels lead to the tasks that matter most.
    if any(bundle.label == "Level" for bundle in bundles):
        bundles = [bundle for bundle in bundles if bundle.label != "Task"]
    keys = [document]
    for own in bundles:
        share = LEVELS if own.label == "Level" else max(1, MOST_IN_A_VIEW // 3 // len(bundles))
        asked = {"outgoing": own.outgoing, "label": own.label, "skip": 0, "limit": share}
        keys += [row["key"] for row in graph.read("bundle", [own.type], key=document, **asked)]
    for _round in range(2):
        keys += _companions(graph, keys, [document], never_out={"STARTS_WHEN"})
    return replace(graph.piece(keys, [document], MOST_IN_A_VIEW), is_whole=False)


def view_sources(store: Store, sources: Sequence[Source]) -> Piece:
    """What was extracted from the cited words, with its documents, bodies and levels."""
    graph = Graph(store)
    documents, cited, above = [source.id for source in sources], [], []
    for source in sources:
        found, sections = _find_cited(graph, source)
        cited += found or sections[-1:]
        above += [] if found else sections
    keys = [*documents, *cited, *above]
    keys += _companions(graph, keys[:MOST_BEHIND_AN_ANSWER], documents, never_out={"REQUIRES"})
    return graph.piece(keys, cited, MOST_BEHIND_AN_ANSWER)


def _find_cited(graph: Graph, source: Source) -> tuple[list[str], list[str]]:
    """What the quote states, and the sections that hold it, outermost first."""
    place = {"document": source.id, "start": source.start, "end": source.end}
    rows = graph.read("placed", **place)
    labels = {row["key"]: graph.vocabulary.label_among(row["labels"]) for row in rows}
    found = [key for key, label in labels.items() if label and label not in OUTLINE]
    found += [row["key"] for row in graph.read("stated_links", **place)]
    return found, [key for key, label in labels.items() if label == "Section"]


def _companions(
    graph: Graph, keys: Sequence[str], documents: Sequence[str], never_out: set[str]
) -> list[str]:
    """The first few neighbours by each type, of those nodes that stand in the documents."""
    inside = tuple(f"{document}/" for document in documents)
    own = [key for key in dict.fromkeys(keys) if key.startswith(inside)]
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    for other, edge in step_from(graph, own, UNTELLING | never_out, UNTELLING):
        found[edge.source if edge.target == other else edge.target, edge.type].append(other)
    return [other for others in found.values() for other in others[:OF_A_NODE]]
