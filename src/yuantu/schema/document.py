"""A document as it was read, before any model has seen it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from yuantu.schema.level import Level
from yuantu.schema.metadata import Metadata, Reference
from yuantu.schema.record import Record
from yuantu.schema.section import Section


class Kind(StrEnum):
    PLAN = "plan"
    REGULATION = "regulation"
    POLICY = "policy"
    CASE = "case"
    SHEET = "sheet"


@dataclass(frozen=True)
class Document:
    """Every span and section points into `text`: a paragraph a line, table cells split by tabs."""

    text: str
    kind: Kind
    metadata: Metadata
    sections: tuple[Section, ...] = ()
    levels: tuple[Level, ...] = ()
    references: tuple[Reference, ...] = ()
    records: tuple[Record, ...] = ()

    @cached_property
    def key(self) -> str:
        """A document is its content, whatever its name, format or spacing."""
        return hashlib.sha256("".join(self.text.split()).encode()).hexdigest()[:16]

    def outside_wrappers(self) -> Iterator[tuple[int, int]]:
        """The extents of all but a covering notice, a contents page and a footer."""
        start = 0
        for section in self.sections:
            if section.kind.is_wrapper:
                yield start, section.start
                start = section.end
        yield start, len(self.text)
