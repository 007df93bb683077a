"""An ontology: the entity types, relations and prompts that a graph may be built from."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from yuantu.i18n import _
from yuantu.schema.prompts import Prompts, RelationPrompt

# Cypher takes no parameter for a label or a type, so these patterns are what keeps them safe.
TypeName = Annotated[str, Field(pattern=r"^[A-Za-z一-鿿][A-Za-z0-9_一-鿿]*$")]
AttributeName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


def listed(names: Any) -> Any:
    return [names] if isinstance(names, str) else names


TypeNames = Annotated[
    tuple[TypeName, ...],
    BeforeValidator(listed),
    Field(min_length=1),
]


class Declaration(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Pattern(Declaration):
    pattern: re.Pattern[str]
    example: str

    @model_validator(mode="after")
    def _check_example(self) -> Self:
        if not self.pattern.search(self.example):
            raise ValueError(_("the pattern does not match its own example"))
        return self


class Frame(Declaration):
    """The prompts of a type whose parts are found with it. Each maps a field to its prompt."""

    subject: str
    roles: dict[str, str]
    labels: dict[str, str]

    @property
    def prompts(self) -> Prompts:
        roles = tuple(self.roles.values())
        relations = tuple(RelationPrompt(role, (self.subject,), (role,)) for role in roles)
        return Prompts((self.subject,), relations, {self.subject: (*self.labels.values(),)}, roles)


class EntityType(Declaration):
    # Also its prompt.
    title: str = Field(min_length=1)
    attributes: frozenset[AttributeName] = frozenset()
    # A shared node belongs to no document, and lives while something points at it.
    shared: bool = False
    # Part of a document's make-up, which is read and not prompted for.
    structural: bool = False
    # Found only as the tail of a relation.
    role: bool = False
    patterns: dict[str, Pattern] = {}
    prompts: Frame | None = None


class RelationType(Declaration):
    title: str = Field(min_length=1)
    domain: TypeNames
    range: TypeNames
    attributes: frozenset[AttributeName] = frozenset()


class Ontology(Declaration):
    title: str = ""
    entities: dict[TypeName, EntityType] = Field(min_length=1)
    relations: dict[TypeName, RelationType] = {}

    @model_validator(mode="after")
    def _check_relations(self) -> Self:
        for name, relation in self.relations.items():
            if unknown := sorted({*relation.domain, *relation.range} - self.entities.keys()):
                message = _("the relation {relation} names the unknown entity type {entity}")
                raise ValueError(message.format(relation=name, entity=unknown[0]))
            if name in self.entities:
                raise ValueError(
                    _("{name} is both an entity type and a relation").format(name=name)
                )
        return self

    @property
    def extracted(self) -> dict[str, EntityType]:
        return {name: entity for name, entity in self.entities.items() if not entity.structural}

    @property
    def prompts(self) -> Prompts:
        types = self.extracted

        def titles(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(types[name].title for name in names if name in types)

        relations = (
            RelationPrompt(relation.title, titles(relation.domain), titles(relation.range))
            for relation in self.relations.values()
        )
        own = Prompts(
            tuple(entity.title for entity in types.values() if not entity.role),
            tuple(relation for relation in relations if relation.heads and relation.tails),
            roles=tuple(entity.title for entity in types.values() if entity.role),
        )
        frames = (entity.prompts for entity in self.entities.values())
        return sum((frame.prompts for frame in frames if frame), own)

    @property
    def patterns(self) -> Mapping[str, list[re.Pattern[str]]]:
        """By the title of the type that they find."""
        by_title: dict[str, list[re.Pattern[str]]] = {}
        for entity in self.entities.values():
            for named in entity.patterns.values():
                by_title.setdefault(entity.title, []).append(named.pattern)
        return by_title
