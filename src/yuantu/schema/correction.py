"""What a person has said of an extraction or of a name."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from yuantu.schema.item import Item, core_of, spans_of
from yuantu.schema.span import Span

# Raise this, with a migration, when stored corrections would be read in another way.
FORMAT = 1
# The `method` of whatever a person has accepted, fixed or added.
PERSON = "person"


class Verdict(StrEnum):
    ACCEPT = "accept"
    FIX = "fix"
    REJECT = "reject"
    ADD = "add"
    MERGE = "merge"
    SPLIT = "split"


@dataclass(frozen=True, slots=True)
class Anchor:
    """Finds a span again. All but `start` and `end` count no blanks, so that layout may change."""

    # In the text that was corrected.
    start: int
    end: int
    words: str
    # How many characters come before it.
    place: int
    section: str
    # Its sentence without an item's number, and how far before the end of that it starts.
    quote: str
    from_end: int
    # A section may say the same thing twice: this is the `nth` from 0, `of` so many.
    nth: int = 0
    of: int = 1


@dataclass(frozen=True, slots=True)
class Renaming:
    """A merge reads every `source` as `target`, and a split reads just its `mentions` so."""

    label: str
    source: str
    target: str
    mentions: tuple[Span, ...] = ()
    # Of a body that documents share. Its merge holds in them all, and any other in one.
    region: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Correction:
    id: str
    verdict: Verdict
    author: str
    time: datetime.datetime
    # The id and the title of the document that it was made on.
    made_on: str
    title: str
    # They take effect in this order.
    number: int = 0
    before: Item | None = None
    after: Item | None = None
    renaming: Renaming | None = None
    anchors: tuple[Anchor, ...] = ()
    # The correction that had made `before` what it was.
    follows: str | None = None
    undone_by: str | None = None
    undone_at: datetime.datetime | None = None

    @property
    def spans(self) -> tuple[Span, ...]:
        """Those that it needs to find, the telling one first."""
        return (
            *(spans_of(self.after) if self.after else ()),
            *(core_of(self.before) if self.before else ()),
            *(self.renaming.mentions if self.renaming else ()),
        )

    @property
    def is_shared(self) -> bool:
        return bool(self.renaming and self.renaming.region is not None)
