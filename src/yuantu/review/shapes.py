"""What a reviewer is shown."""

from dataclasses import dataclass
from enum import StrEnum

from yuantu.schema.correction import Correction
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.span import Span
from yuantu.schema.task import Task


@dataclass(frozen=True)
class Extracted:
    """Has one of `task`, `entity` and `triple`."""

    # Changes with the item, so that nobody corrects what somebody else has changed meanwhile.
    id: str
    document: str
    title: str
    section: str
    clause: Span
    method: str
    confidence: float
    task: Task | None = None
    entity: Entity | None = None
    triple: Relation | None = None


@dataclass(frozen=True)
class Passage:
    """Some paragraphs, and everything that was extracted from them."""

    document: str
    title: str
    text: Span
    # Of the document's whole text.
    length: int
    items: tuple[Extracted, ...]


@dataclass(frozen=True)
class EntityKind:
    label: str
    title: str
    attributes: tuple[str, ...]


@dataclass(frozen=True)
class RelationKind:
    name: str
    title: str
    domain: tuple[str, ...]
    range: tuple[str, ...]


@dataclass(frozen=True)
class Allowed:
    """What may be added to a document."""

    tasks: bool
    entities: tuple[EntityKind, ...]
    relations: tuple[RelationKind, ...]


@dataclass(frozen=True)
class Mention:
    span: Span
    section: str
    clause: Span


@dataclass(frozen=True)
class Name:
    """A body or another entity, and where one document mentions it."""

    label: str
    title: str
    name: str
    # Whether other documents can have the same node, so that a merge holds in them too.
    is_shared: bool
    mentions: tuple[Mention, ...]


class State(StrEnum):
    APPLIED = "applied"
    UNDONE = "undone"
    # Its words are not in the edition that it was carried to, or the ontology has changed.
    UNMATCHED = "unmatched"
    # Its document has been removed, and gets it back if it is imported again.
    WAITING = "waiting"


@dataclass(frozen=True)
class Entry:
    correction: Correction
    state: State
    # The id of a document in the workspace that has it in its log.
    document: str | None


@dataclass(frozen=True)
class Dataset:
    """One JSON object a line, for `yuantu train`."""

    name: str
    lines: tuple[str, ...]
    # Passages that were left out, since some of their extractions are not yet reviewed.
    unfinished: int
    # Extractions in `lines` that nobody has reviewed.
    unreviewed: int

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    @property
    def content(self) -> bytes:
        return "".join(f"{line}\n" for line in self.lines).encode()
