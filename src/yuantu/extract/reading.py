"""A whole document through a prompt model, passage by passage."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from yuantu.extract.model import PromptModel
from yuantu.extract.passages import Passage, cut_passages
from yuantu.extract.patterns import Patterns, amend
from yuantu.extract.runtime import start_workers
from yuantu.schema.document import Document
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.section import Section, SectionKind, enclosing

# A pair is linked at even odds. A role is seldom empty, so its best candidate needs only these.
LIKELY, LAST_RESORT = 0.5, 0.25


def read_document(
    model: PromptModel, document: Document, patterns: Patterns, *, whole: bool = False
) -> Extraction:
    """Entities in text order, from outside the wrappers unless the `whole` is wanted.

    A passage is its own batch, so no result depends on what else is read.
    """
    passages = cut_passages(document, model.habits.longest, whole=whole)
    with start_workers() as pool:
        found = _merge(pool.map(partial(_read, model, document, patterns), passages))
    # Once more over all of the text, for a match that a cut has parted.
    return amend(found, document.text, patterns)


def _read(
    model: PromptModel, document: Document, patterns: Patterns, passage: Passage
) -> Extraction:
    found = model.find(passage.text, patterns)
    places = {entity.span: passage.locate(entity.span) for entity in found.entities}
    found = found.move({span: place for span, place in places.items() if place})
    # The context has been read before. Here it only lends the far end of a relation.
    own = dict.fromkeys(e for e in found.entities if e.span.end > passage.body.start)

    roles = model.habits.prompts.roles

    def is_wanted(relation: Relation) -> bool:
        if relation.tail.type in roles:
            return relation.head in own and _is_in_reach(document.sections, relation)
        return relation.head in own or relation.tail in own

    relations = _choose_relations([*filter(is_wanted, found.relations)], roles)
    return Extraction((*own, *(end for r in relations for end in (r.head, r.tail))), relations)


def _merge(parts: Iterable[Extraction]) -> Extraction:
    """An entity that two passages found, with at least one edge alike, is the first of them."""
    by_edge: dict[tuple[str, str, int], Entity] = {}

    def first(entity: Entity) -> Entity:
        edges = [(entity.type, "start", entity.span.start), (entity.type, "end", entity.span.end)]
        known = next((by_edge[edge] for edge in edges if edge in by_edge), entity)
        by_edge.update(dict.fromkeys(edges, known))
        return known

    found = Extraction.join(parts)
    entities = sorted(
        {*map(first, found.entities)}, key=lambda e: (e.span.start, e.span.end, e.type)
    )
    relations = (replace(r, head=first(r.head), tail=first(r.tail)) for r in found.relations)
    return Extraction(tuple(entities), tuple(dict.fromkeys(relations)))


def _is_in_reach(sections: Sequence[Section], relation: Relation) -> bool:
    """A body or a condition carries on through a list, but never into the next level's section."""
    for section in enclosing(sections, relation.tail.span.start):
        if section.kind is not SectionKind.ITEM:
            return section.start <= relation.head.span.start < section.end
    return True


def _choose_relations(candidates: Sequence[Relation], roles: Sequence[str]) -> tuple[Relation, ...]:
    rivals: dict[tuple[Entity, str], list[Relation]] = defaultdict(list)
    for relation in candidates:
        rivals[relation.head, relation.type].append(relation)
    return tuple(relation for group in rivals.values() for relation in _choose(group, roles))


def _choose(rivals: Sequence[Relation], roles: Sequence[str]) -> Iterator[Relation]:
    """In text order, each name once."""
    chosen: dict[str, Relation] = {}
    for relation in sorted(rivals, key=lambda relation: -relation.confidence):
        if relation.confidence >= (
            LIKELY if chosen or relation.tail.type not in roles else LAST_RESORT
        ):
            chosen.setdefault(relation.tail.span.text, relation)
    yield from sorted(chosen.values(), key=lambda relation: relation.tail.span.start)
