"""A whole document through a prompt model, passage by passage."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

from yuantu.extract.folder import BUNDLED
from yuantu.extract.model import PromptModel
from yuantu.extract.passages import Passage, cut_passages
from yuantu.extract.patterns import Patterns
from yuantu.schema.document import Document
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.section import Section, SectionKind, enclosing

# A pair is linked at even odds. Failing that, a head's best candidate is kept from these odds up.
LIKELY, LAST_RESORT = 0.5, 0.25
# Each worker holds one passage's buffers, so this bounds memory.
MAX_WORKERS = 8


@cache
def bundled_model(name: str) -> PromptModel:
    return PromptModel.open(BUNDLED / name)


def read_document(
    model: PromptModel, document: Document, patterns: Patterns | None = None
) -> Extraction:
    """Entities in text order. A passage is its own batch, so no result depends on another."""
    passages = cut_passages(document, model.habits.longest)
    with ThreadPoolExecutor(min(MAX_WORKERS, os.cpu_count() or 1)) as pool:
        found = Extraction.join(pool.map(partial(_read, model, document, patterns), passages))
    entities = sorted(found.entities, key=lambda entity: (entity.span.start, entity.span.end))
    return Extraction(tuple(entities), found.relations)


def _read(
    model: PromptModel, document: Document, patterns: Patterns | None, passage: Passage
) -> Extraction:
    found = model.find(passage.text, patterns)
    places = {entity.span: passage.locate(entity.span) for entity in found.entities}
    found = found.move({span: place for span, place in places.items() if place})
    # The context has been read before. Here it only lends its actors and conditions.
    own = [entity for entity in found.entities if entity.span.start >= passage.body.start]
    roles = model.habits.prompts.roles
    relations = choose_relations(
        [
            relation
            for relation in found.relations
            if relation.head.span.start >= passage.body.start
            and (relation.tail.type not in roles or _is_in_reach(document.sections, relation))
        ]
    )
    return Extraction((*own, *(relation.tail for relation in relations)), relations)


def _is_in_reach(sections: Sequence[Section], relation: Relation) -> bool:
    """A body or a condition carries on through a list, but never into the next level's section."""
    for section in enclosing(sections, relation.tail.span.start):
        if section.kind is not SectionKind.ITEM:
            return section.start <= relation.head.span.start < section.end
    return True


def choose_relations(candidates: Sequence[Relation]) -> tuple[Relation, ...]:
    rivals: dict[tuple[Entity, str], list[Relation]] = defaultdict(list)
    for relation in candidates:
        rivals[relation.head, relation.type].append(relation)
    return tuple(relation for group in rivals.values() for relation in _choose(group))


def _choose(rivals: Sequence[Relation]) -> Iterator[Relation]:
    """In text order, each name once."""
    chosen: dict[str, Relation] = {}
    for relation in sorted(rivals, key=lambda relation: -relation.confidence):
        if relation.confidence >= (LIKELY if chosen else LAST_RESORT):
            chosen.setdefault(relation.tail.span.text, relation)
    yield from sorted(chosen.values(), key=lambda relation: relation.tail.span.start)
