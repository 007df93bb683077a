"""What the library finds, and what the reader shows beside a text."""

import datetime
from dataclasses import dataclass

from yuantu.schema.document import Kind
from yuantu.schema.metadata import Bearing
from yuantu.schema.stored import Standing, StoredDocument


@dataclass(frozen=True, kw_only=True)
class Filters:
    kind: Kind | None = None
    # A place's name, or several from the province down. Its cities and counties count too.
    region: str = ""
    # A part of an issuer's name.
    issuer: str = ""
    # Of the 成文日期, both included. A document without one is left out.
    since: datetime.date | None = None
    until: datetime.date | None = None
    status: Standing | None = None


@dataclass(frozen=True, slots=True)
class Excerpt:
    section: str
    quote: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Hit:
    document: StoredDocument
    excerpts: tuple[Excerpt, ...] = ()


@dataclass(frozen=True, slots=True)
class Hits:
    total: int
    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class Highlight:
    """An extracted span, with the Chinese title of its type."""

    title: str
    start: int
    end: int
    method: str
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Tie:
    """A link with another document, and the place in `stated_in` that states it."""

    bearing: Bearing
    stated_in: str
    # None for a document that is named, but is not in the workspace.
    id: str | None
    title: str | None
    number: str | None
    section: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Milestone:
    """A document in a chain of amendment and repeal, and what it does to earlier ones there."""

    id: str | None
    title: str | None
    number: str | None
    date: datetime.date | None = None
    changes: tuple[Tie, ...] = ()
