"""The labels and types that a graph may hold: the bundled ontologies', and its users' own."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from yuantu.cypher import statement
from yuantu.errors import QueryError
from yuantu.exploring.shapes import Edge, Node, Piece
from yuantu.i18n import _
from yuantu.kg.store import Store
from yuantu.kg.subgraph import PROVENANCE
from yuantu.kg.supplements import BUNDLED, find_supplement, widen
from yuantu.schema.declarations import EntityType, Ontology, RelationType
from yuantu.schema.ontology import bundled_ontology

DRAWN = ("document", "plan", "regulation", "policy", "case")
# The graph's own bookkeeping, which only Cypher shows.
HIDDEN = frozenset({"Text", "File", "Reference", "Citation", "Ontology", "Findings"})
# These only say where something stands, so they join everything to everything.
CONTAINING = frozenset({"MENTIONS", "STATES", "HAS_SENTENCE"})

# By the name and stamp under which the graph holds them.
_own: WeakKeyDictionary[Store, dict[tuple[str, str], Ontology]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    title: str
    properties: tuple[str, ...]
    is_drawn: bool = True


@dataclass(frozen=True)
class Terms:
    labels: tuple[Term, ...]
    types: tuple[Term, ...]
    ontologies: tuple[Term, ...]


@dataclass(frozen=True)
class Vocabulary:
    ontologies: dict[str, Ontology]

    @cached_property
    def labels(self) -> dict[str, str]:
        """The title of each that is drawn."""
        declared = (item for own in self.ontologies.values() for item in own.entities.items())
        return {label: entity.title for label, entity in declared if label not in HIDDEN}

    @cached_property
    def types(self) -> dict[str, str]:
        """The title of each that joins labels which are drawn."""
        return {
            name: relation.title
            for own in self.ontologies.values()
            for name, relation in own.relations.items()
            if {*relation.domain} - HIDDEN and {*relation.range} - HIDDEN
        }

    def label_among(self, labels: Iterable[str]) -> str | None:
        return next((label for label in labels if label in self.labels), None)

    def require(self, name: str, known: Iterable[str]) -> None:
        if name not in known:
            message = _("There is no {name} in this workspace's ontologies. Choose from {known}.")
            raise QueryError(message.format(name=name[:50], known=", ".join(known)))


def read_vocabulary(store: Store) -> Vocabulary:
    before, own = _own.get(store, {}), {}
    for row in store.read(statement("explore/ontologies")):
        identity = row["name"], row["stamp"]
        if identity in before:
            own[identity] = before[identity]
        elif found := find_supplement(store, row["document"]):
            widened = widen(bundled_ontology("document"), found)
            own[identity] = widened.model_copy(update={"title": found.ontology.title})
    _own[store] = own
    ontologies = {name: bundled_ontology(name) for name in DRAWN}
    for (name, stamp), ontology in own.items():
        # Documents may have been read with two editions of one file.
        ontologies[f"{name} ({stamp[:6]})" if name in ontologies else name] = ontology
    return Vocabulary(ontologies)


def list_terms(store: Store) -> Terms:
    vocabulary = read_vocabulary(store)
    ontologies = vocabulary.ontologies
    everything = [*ontologies.values(), *map(bundled_ontology, BUNDLED)]
    entities = (item for own in everything for item in own.entities.items())
    relations = (item for own in everything for item in own.relations.items())
    return Terms(
        _merge(entities, vocabulary.labels, PROVENANCE | {"key"}),
        _merge(relations, vocabulary.types, PROVENANCE),
        tuple(Term(name, own.title or name, ()) for name, own in ontologies.items()),
    )


def _merge(
    declared: Iterable[tuple[str, EntityType | RelationType]],
    drawn: Iterable[str],
    common: frozenset[str],
) -> tuple[Term, ...]:
    terms: dict[str, Term] = {}
    for name, own in declared:
        known = terms[name].properties if name in terms else common
        properties = tuple(sorted({*known, *own.attributes}))
        terms[name] = Term(name, own.title, properties, name in drawn)
    return tuple(terms.values())


def draw_ontology(store: Store, name: str) -> Piece:
    """What it adds to the `document` ontology. A node's key and name are its label."""
    vocabulary = read_vocabulary(store)
    vocabulary.require(name, vocabulary.ontologies)
    ontology = vocabulary.ontologies[name]
    base = None if name == "document" else bundled_ontology("document")
    own = [label for label in ontology.entities if not base or label not in base.entities]
    edges = tuple(
        Edge(source, type, target, relation.title)
        for type, relation in ontology.relations.items()
        # These lead to every label, and would hide the rest.
        if type not in ("MENTIONS", "HAS_ENTITY") and not (base and type in base.relations)
        for source in dict.fromkeys(relation.domain)
        for target in dict.fromkeys(relation.range)
    )
    labels = dict.fromkeys([*own, *(end for edge in edges for end in (edge.source, edge.target))])
    nodes = (Node(label, label, ontology.entities[label].title, label) for label in labels)
    return Piece(tuple(nodes), edges)
