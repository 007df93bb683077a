"""A user's ontology in the graph: the names that it may use, and what it found."""

from collections.abc import Iterator

from yuantu.cypher import statement
from yuantu.errors import OntologyError
from yuantu.i18n import _
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.store import Run, Store
from yuantu.schema.declarations import EntityType, Ontology, RelationType
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_json, to_json
from yuantu.schema.supplement import Supplement

# Every node has the first label, and the node with the format has the second.
RESERVED = ("Yuantu", "Graph")
BUNDLED = (*(kind for kind in Kind if kind is not Kind.SHEET), "board", "review")


def check_names(store: Store, ontology: Ontology) -> None:
    _check(store.read, ontology)


def claim_names(run: Run, ontology: Ontology) -> None:
    """The embedded store never forgets whether a name was a label or a type, so nor do we."""
    labels, types = _check(run, ontology)
    labels, types = labels | {*ontology.extracted}, types | {*findable_relations(ontology)}
    run(statement("graph/claim_names"), labels=sorted(labels), types=sorted(types))


def find_supplement(store: Store, document: str) -> Supplement | None:
    return read_supplement(store.read, document)


def read_supplement(run: Run, document: str) -> Supplement | None:
    rows = run(statement("read/supplement"), document=document)
    return from_json(Supplement, rows[0]["found"].encode()) if rows else None


def map_supplement(graph: DocumentGraph, supplement: Supplement) -> None:
    """Kept whole, so that the document can be read again without the ontology or its model."""
    facts = {"name": supplement.name, "stamp": supplement.stamp}
    node = graph.node("Ontology", 0)
    graph.add(graph.root, "READ_WITH", node, **facts, found=to_json(supplement).decode())


def ontology_of(findings: Findings) -> Ontology:
    kind, own = findings.document.kind, findings.supplement
    base = bundled_ontology("document" if kind is Kind.SHEET else kind)
    return widen(base, own) if own else base


def widen(base: Ontology, supplement: Supplement) -> Ontology:
    """What the document's kind allows, and what the user's ontology does."""
    entities, relations = dict(base.entities), dict(base.relations)
    found = {name for entity in supplement.extraction.entities for name in entity.attributes}
    for label, entity in supplement.ontology.extracted.items():
        attributes = entities.get(label, entity).attributes | found | {"name", "clause"}
        entities[label] = EntityType(title=entity.title, attributes=attributes)
    mentions = RelationType(title="提到", domain=("Document",), range=tuple(entities))
    for name, relation in (
        findable_relations(supplement.ontology) | {"MENTIONS": mentions}
    ).items():
        old = relations.get(name, relation)
        ends = {"domain": old.domain + relation.domain, "range": old.range + relation.range}
        relations[name] = old.model_copy(update=ends)
    return Ontology(entities=entities, relations=relations)


def findable_relations(ontology: Ontology) -> dict[str, RelationType]:
    labels = ontology.extracted.keys()
    return {
        name: relation
        for name, relation in ontology.relations.items()
        if labels & {*relation.domain} and labels & {*relation.range} and name != "MENTIONS"
    }


def _declarations(ontology: Ontology) -> Iterator[tuple[str, str, bool]]:
    """The name and the title of each type that is extracted, and whether it is a label."""
    yield from ((name, entity.title, True) for name, entity in ontology.extracted.items())
    yield from ((name, own.title, False) for name, own in findable_relations(ontology).items())


def _check(run: Run, ontology: Ontology) -> tuple[set[str], set[str]]:
    """The labels and the types that users' ontologies have taken so far.

    Case does not tell names apart, since the embedded store names files after them.
    """
    _check_against_bundled(ontology)
    (claimed,) = run(statement("graph/claimed_names"))
    labels, types = set(claimed["labels"] or ()), set(claimed["types"] or ())
    taken = {name.lower(): (name, name in labels) for name in labels | types}
    for name, _title, is_label in _declarations(ontology):
        if taken.setdefault(name.lower(), (name, is_label)) != (name, is_label):
            message = _(
                "The ontology's {name} clashes with {other}, which this workspace has used for "
                "another entity type or relation. Rename it, and keep its prompt as its title."
            )
            raise OntologyError(message.format(name=name, other=taken[name.lower()][0]))
    return labels, types


def _check_against_bundled(ontology: Ontology) -> None:
    """A bundled type under its own label and title is no clash: it is that type."""
    bundled = [bundled_ontology(name) for name in BUNDLED]
    names = [*RESERVED, *(name for own in bundled for name in (*own.entities, *own.relations))]
    shared = {declaration for own in bundled for declaration in _declarations(own)}
    declared = {name for name, *_rest in {*_declarations(ontology)} - shared}
    if "MENTIONS" in ontology.relations and "Document" not in ontology.entities:
        declared.add("MENTIONS")
    for name in sorted(declared):
        if name.lower() in map(str.lower, names):
            message = _(
                "The ontology's {name} is a name that Yuantu's own graph uses. "
                "Rename it, and keep its prompt as its title."
            )
            raise OntologyError(message.format(name=name))
