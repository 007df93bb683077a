"""What the extractor found, before any correction. It is kept, so that none needs the model."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from yuantu.i18n import _
from yuantu.kg.corrections.anchors import Places
from yuantu.kg.subgraph import NO_ATTRIBUTES
from yuantu.kg.supplements import findable_relations, ontology_of
from yuantu.schema.declarations import EntityType, Ontology, RelationType
from yuantu.schema.document import Document
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.findings import Findings
from yuantu.schema.item import TASK, Extent, Item, Spot, extent_of, spot_of
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_plain
from yuantu.schema.span import Span
from yuantu.schema.task import Task


@dataclass(frozen=True)
class _Packed:
    tasks: tuple[Task, ...] = ()
    entities: tuple[Entity, ...] = ()
    # Each has its type, the indexes of its head and its tail, and its confidence.
    relations: tuple[tuple[str, int, int, float], ...] = ()
    sentences: tuple[Extent, ...] = ()


@dataclass(frozen=True, eq=False)
class Baseline:
    findings: Findings
    # Those of a policy or a regulation.
    sentences: Sequence[Extent]

    @classmethod
    def of(cls, findings: Findings) -> "Baseline":
        sentences = findings.profile.sentences if findings.profile else ()
        return cls(findings, [extent_of(sentence.span) for sentence in sentences])

    @classmethod
    def unpack(cls, packed: str, bare: Findings) -> "Baseline":
        """`bare` has all but the tasks and the entities."""

        def as_span(fields: dict[str, Any]) -> Any:
            return Span.cut(bare.document.text, *fields["@"]) if "@" in fields else fields

        found = from_plain(_Packed, json.loads(packed, object_hook=as_span))
        relations = (
            Relation(name, found.entities[head], found.entities[tail], confidence)
            for name, head, tail, confidence in found.relations
        )
        extraction = Extraction(found.entities, tuple(relations))
        return cls(replace(bare, tasks=found.tasks, extraction=extraction), found.sentences)

    def pack(self) -> str:
        """As JSON, in which a span is its place alone."""
        found = self.findings.extraction
        at = {entity: index for index, entity in enumerate(found.entities)}
        links = ((r.type, at[r.head], at[r.tail], round(r.confidence, 3)) for r in found.relations)
        packed = _Packed(self.findings.tasks, found.entities, (*links,), (*self.sentences,))
        return json.dumps(packed, default=_as_json, ensure_ascii=False, separators=(",", ":"))

    @property
    def document(self) -> Document:
        return self.findings.document

    @cached_property
    def ontology(self) -> Ontology:
        return ontology_of(self.findings)

    @cached_property
    def places(self) -> Places:
        return Places(self.document)

    @cached_property
    def extraction(self) -> Extraction:
        """Under the ontology's labels, with what a user's own ontology found."""
        found, own = self.findings.extraction, self.findings.supplement
        if found.entities:
            found = _by_label(found, bundled_ontology(self.document.kind))
        return Extraction.join([found, own.extraction]) if own else found

    @cached_property
    def by_rule(self) -> set[Spot]:
        return {spot_of(entity) for entity in self.extraction.entities if entity.method == "rule"}

    def allows(self, relation: str, head: Spot, tail: Spot) -> bool:
        declared = self._relations.get(relation)
        ends = declared and head[0] in declared.domain and tail[0] in declared.range
        return bool(ends) and head != tail

    def find_fault(self, item: Item) -> str | None:
        """Why the document's ontology has no place for it."""
        if isinstance(item, Task):
            task = self.ontology.entities.get(TASK)
            return None if task and task.prompts else _("Only a plan has tasks.")
        if isinstance(item, Entity):
            return self._find_entity_fault(item)
        if fault := self._find_entity_fault(item.head) or self._find_entity_fault(item.tail):
            return fault
        if self.allows(item.type, spot_of(item.head), spot_of(item.tail)):
            return None
        message = _("The ontology has no relation {name} from a {head} to another {tail}.")
        return message.format(name=item.type, head=item.head.type, tail=item.tail.type)

    def _find_entity_fault(self, entity: Entity) -> str | None:
        if not (declared := self._types.get(entity.type)):
            message = _("The ontology has no entity type {name}. It has: {known}.")
            return message.format(name=entity.type, known=", ".join(self._types) or "-")
        if unknown := entity.attributes.keys() - (declared.attributes - NO_ATTRIBUTES):
            message = _("The ontology gives {name} no attribute {attribute}.")
            return message.format(name=entity.type, attribute=min(unknown))
        return None

    @cached_property
    def _types(self) -> Mapping[str, EntityType]:
        return self.ontology.extracted

    @cached_property
    def _relations(self) -> Mapping[str, RelationType]:
        return findable_relations(self.ontology)


def _by_label(extraction: Extraction, ontology: Ontology) -> Extraction:
    """A type that the ontology lacks keeps its prompt, under which it is rejected."""
    labels = {entity.title: label for label, entity in ontology.extracted.items()}
    types = {relation.title: name for name, relation in ontology.relations.items()}
    entities = {e: replace(e, type=labels.get(e.type, e.type)) for e in extraction.entities}
    relations = (
        replace(r, type=types.get(r.type, r.type), head=entities[r.head], tail=entities[r.tail])
        for r in extraction.relations
    )
    return Extraction(tuple(entities.values()), tuple(relations))


def _as_json(value: Any) -> object:
    if isinstance(value, Span):
        return {"@": [value.start, value.end, round(value.confidence, 3)]}
    held = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
    return {f.name: own for f, own in held if own not in (f.default, {}) and f.name != "labels"}
