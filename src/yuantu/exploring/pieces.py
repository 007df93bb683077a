"""Nodes by their keys, named for people, and the edges among them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from yuantu.cypher import statement
from yuantu.errors import QueryError
from yuantu.exploring.shapes import Edge, Node, Piece
from yuantu.exploring.vocabulary import CONTAINING, read_vocabulary
from yuantu.i18n import _
from yuantu.kg.catalogue import list_documents
from yuantu.kg.store import Row, Store
from yuantu.schema.stored import Standing, StoredDocument
from yuantu.schema.task import Modality

MOST_NODES, LONGEST_NAME = 300, 120
# The first of these that a node has is its name, unless its label joins several.
NAMES = ("name", "action", "title", "text", "clause", "number")
JOINED_NAMES = {
    "Section": ("section", "title"),
    "Level": ("scale", "name"),
    "Attribute": ("name", "value"),
    "Threshold": ("quantity", "figure"),
    "ShortForm": ("short", "full"),
}
BLOCKS = {
    "sequence": "顺序",
    "parallel": "并行",
    "synchronous": "同步",
    "choice": "选择",
    "skip": "跳过",
}


class Graph:
    """The store as the explorer sees it, for the span of one request."""

    def __init__(self, store: Store) -> None:
        self.store, self.vocabulary = store, read_vocabulary(store)

    @cached_property
    def documents(self) -> Mapping[str, StoredDocument]:
        return {document.id: document for document in list_documents(self.store)}

    def read(self, name: str, names: Iterable[str] = (), /, **parameters: object) -> list[Row]:
        """`names` are the label or the types that the statement matches."""
        return self.store.read(statement(f"explore/{name}", "`|`".join(names)), **parameters)

    def nodes(self, keys: Iterable[str]) -> tuple[Node, ...]:
        """In the order given, without those that are gone or are not drawn."""
        keys = [*dict.fromkeys(keys)]
        rows = {row["key"]: row for row in self.read("nodes", keys=keys, longest=LONGEST_NAME + 1)}
        return tuple(
            self._name(key, label, rows[key]["facts"])
            for key in keys
            if key in rows and (label := self.vocabulary.label_among(rows[key]["labels"]))
        )

    def node(self, key: str) -> Node:
        for node in self.nodes([key]):
            return node
        raise QueryError(_("This node is no longer in the graph. Search for it again."))

    def edge(self, source: str, type: str, target: str) -> Edge:
        return Edge(source, type, target, self.vocabulary.types.get(type, type))

    def piece(
        self, keys: Sequence[str], focus: Iterable[str] = (), most: int = MOST_NODES
    ) -> Piece:
        keys = [*dict.fromkeys(keys)]
        nodes = self.nodes(keys[:most])
        kept = [node.key for node in nodes]
        edges = [self.edge(**row) for row in self.read("edges_among", keys=kept)]
        focus = tuple(key for key in dict.fromkeys(focus) if key in kept)
        return Piece(nodes, _thin(edges), focus, len(keys) <= most)

    def _name(self, key: str, label: str, facts: Row) -> Node:
        title = self.vocabulary.labels[label]
        document = self.documents.get(facts["document"] or facts["local_to"])
        if document is None:
            return Node(key, label, title, _shorten(_find_name(label, facts)), _find_place(facts))
        notice = "" if document.standing is Standing.NO_REPEAL_FOUND else document.status
        if label == "Document":
            edition = document.full_title.rpartition("》")[2].strip("（）")
            return Node(key, label, title, document.title, edition, notice)
        place = f"《{document.title}》{facts['section'] or ''}"
        return Node(key, label, title, _shorten(_find_name(label, facts)) or title, place, notice)


def _find_name(label: str, facts: Row) -> str:
    joined = " ".join(str(facts[field]) for field in JOINED_NAMES.get(label, ()) if facts[field])
    first = next((str(facts[field]) for field in NAMES if facts[field]), "")
    name = joined or first or BLOCKS.get(facts["relation"], "")
    # Unmarked, what is forbidden would read as what must be done.
    return Modality(facts["modality"]).mark(name) if facts["modality"] in tuple(Modality) else name


def _find_place(facts: Row) -> str:
    region = facts["region"] or (facts["path"] or [])[:-1]
    return "".join(region[1:] or region) or facts["number"] or ""


def _shorten(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME] + "…"


def _thin(edges: Sequence[Edge]) -> tuple[Edge, ...]:
    """Edges that say little are kept only where nothing else joins their ends."""
    clusters: dict[str, set[str]] = {}
    kept = []
    for edge in sorted(edges, key=_says_little):
        one, other = (clusters.setdefault(key, {key}) for key in (edge.source, edge.target))
        if one is not other or not _says_little(edge):
            kept.append(edge)
        if one is not other:
            one |= other
            clusters.update(dict.fromkeys(other, one))
    return tuple(kept)


def _says_little(edge: Edge) -> bool:
    is_region_of_body = edge.type == "IN_REGION" and edge.source.startswith("Organization/")
    return is_region_of_body or edge.type in CONTAINING


def read_piece(store: Store, keys: Sequence[str]) -> Piece:
    return Graph(store).piece(keys)
