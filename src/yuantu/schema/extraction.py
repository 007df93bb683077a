"""Entities and relations found in a text. Types are named by their Chinese prompts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from yuantu.schema.span import Span


@dataclass(frozen=True, slots=True)
class Entity:
    type: str
    span: Span
    # `model`, `pattern` (one of an ontology's) or `rule`.
    method: str = field(default="model", compare=False)
    # The probability of each label that the model was asked about.
    labels: Mapping[str, float] = field(default_factory=dict, compare=False)
    # What a rule adds, under the attribute names of the ontology.
    attributes: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Relation:
    type: str
    head: Entity
    tail: Entity
    confidence: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class Extraction:
    """Every head and tail is among the entities."""

    entities: tuple[Entity, ...] = ()
    relations: tuple[Relation, ...] = ()

    @classmethod
    def join(cls, parts: Iterable["Extraction"]) -> "Extraction":
        entities: list[Entity] = []
        relations: list[Relation] = []
        for part in parts:
            entities += part.entities
            relations += part.relations
        return cls(tuple(dict.fromkeys(entities)), tuple(dict.fromkeys(relations)))

    def by_head(self) -> Mapping[Entity, list[Relation]]:
        """Empty for an entity that heads nothing."""
        relations = defaultdict(list)
        for relation in self.relations:
            relations[relation.head].append(relation)
        return relations

    def move(self, spans: Mapping[Span, Span]) -> "Extraction":
        """With each span in its new place. What has no new place is left out."""
        moved = {e: replace(e, span=spans[e.span]) for e in self.entities if e.span in spans}
        relations = (
            replace(relation, head=moved[relation.head], tail=moved[relation.tail])
            for relation in self.relations
            if relation.head in moved and relation.tail in moved
        )
        return Extraction(tuple(moved.values()), tuple(relations))

    def shift(self, offset: int) -> "Extraction":
        return self.move({entity.span: entity.span.shift(offset) for entity in self.entities})
