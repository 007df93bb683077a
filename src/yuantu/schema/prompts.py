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

    @property
    def pointing(self) -> tuple[str, ...]:
        return (*self.entities, *self.roles)

    @property
    def all(self) -> tuple[str, ...]:
        """Each prompt once, those that point at spans first."""
        relations = (relation.name for relation in self.relations)
        labels = (label for labels in self.labels.values() for label in labels)
        return tuple(dict.fromkeys([*self.pointing, *relations, *labels]))
