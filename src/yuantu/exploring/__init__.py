"""`Workspace.explorer`: pieces of the graph, small enough to be drawn."""

from collections.abc import Sequence

from yuantu.exploring.evidence import prove_edge
from yuantu.exploring.finding import find_nodes
from yuantu.exploring.neighbours import PAGE, describe_node, expand_node
from yuantu.exploring.paths import find_path
from yuantu.exploring.pieces import read_piece
from yuantu.exploring.shapes import Details, Evidence, Piece
from yuantu.exploring.views import view_document, view_sources, view_workspace
from yuantu.exploring.vocabulary import Terms, draw_ontology, list_terms
from yuantu.kg.access import Access
from yuantu.schema.answer import Answer


class Explorer:
    """A node is named by its `key`. A document's key is its id."""

    def __init__(self, graph: Access) -> None:
        self._graph = graph

    def overview(self) -> Piece:
        """The documents that are most linked to others, with their regions and issuers."""
        return self._graph.call(view_workspace)

    def document(self, id: str) -> Piece:
        """A few of each kind of thing in a document and around it."""
        return self._graph.call(view_document, id)

    def behind(self, answer: Answer) -> Piece:
        """What the graph holds of the clauses that the answer cites."""
        return self._graph.call(view_sources, answer.sources)

    def search(self, text: str, label: str | None = None) -> Piece:
        """Nodes whose name has each word of the text."""
        return self._graph.call(find_nodes, text, label)

    def node(self, key: str) -> Details:
        """Its properties, its clause, and how many neighbours it has of each kind."""
        return self._graph.call(describe_node, key)

    def expand(
        self, key: str, type: str, outgoing: bool, label: str, *, skip: int = 0, limit: int = PAGE
    ) -> Piece:
        """The node, and a page of one of its bundles in the order of the text."""
        return self._graph.call(expand_node, key, type, outgoing, label, skip, limit)

    def among(self, keys: Sequence[str]) -> Piece:
        """These nodes, and the edges that join them."""
        return self._graph.call(read_piece, keys)

    def path(self, source: str, target: str) -> Piece:
        """From one node to another, by what the texts state where that is possible."""
        return self._graph.call(find_path, source, target)

    def evidence(self, source: str, type: str, target: str) -> list[Evidence]:
        """The words that an edge rests on, for each time that it is stated."""
        return self._graph.call(prove_edge, source, type, target)

    def terms(self) -> Terms:
        """All labels, types and ontologies, your own included."""
        return self._graph.call(list_terms)

    def ontology(self, name: str) -> Piece:
        """Its labels as nodes, and its relations as edges."""
        return self._graph.call(draw_ontology, name)
