"""What a model is asked, in Chinese."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RelationPrompt:
    name: str
    heads: tuple[str, ...]
    tails: tuple[str, ...]


@dataclass(frozen=True)
class Prompts:
    """Entity types to point at, relations between them, and labels that an entity may bear."""

    entities: tuple[str, ...]
    relations: tuple[RelationPrompt, ...] = ()
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Types that count only as the tail of a relation, such as a task's 条件.
    roles: tuple[str, ...] = ()

    def __add__(self, other: "Prompts") -> "Prompts":
        return Prompts(
            self.entities + other.entities,
            self.relations + other.relations,
            {**self.labels, **other.labels},
            self.roles + other.roles,
        )

    @property
    def pointing(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.entities, *self.roles]))

    @property
    def all(self) -> tuple[str, ...]:
        """Each prompt once, those that point at spans first."""
        relations = (relation.name for relation in self.relations)
        labels = (label for labels in self.labels.values() for label in labels)
        return tuple(dict.fromkeys([*self.pointing, *relations, *labels]))

    def unknown_to(self, known: "Prompts") -> tuple[str, ...]:
        """The entity and relation prompts that a model of `known` never learnt."""
        answered = {
            r.name
            for r in known.relations
            for head in r.heads
            for tail in r.tails
            if self.asked_as(head, r.name, tail)
        }
        entities = (name for name in self.entities if name not in known.entities)
        relations = (r.name for r in self.relations if r.name not in answered)
        return tuple(dict.fromkeys([*entities, *relations]))

    def asked_as(self, head: str, relation: str, tail: str) -> str | None:
        """The type that such a relation's tail was asked for under. A role takes any type."""
        for prompt in self.relations:
            if prompt.name == relation and head in prompt.heads:
                if tail in prompt.tails:
                    return tail
                if prompt.tails == (relation,):
                    return relation
        return None
