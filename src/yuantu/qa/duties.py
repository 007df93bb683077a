"""From the rows of tasks to the document's own words for them, each labelled with its manner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from yuantu.kg.store import Row
from yuantu.qa.inquiry import Inquiry
from yuantu.qa.listing import label_levels
from yuantu.qa.wording import tag
from yuantu.schema.task import Modality
from yuantu.search.book import Book
from yuantu.search.charges import confine, is_standing, widen
from yuantu.search.levels import Fit
from yuantu.search.rosters import find_roster

LONGEST_LINE = 200


class Tier(IntEnum):
    """The order in which duties are given."""

    STANDING = 0
    OWN = 1
    # Inherited, or stated for some level where the question names none.
    SECONDARY = 2
    DIRECTED = 3


@dataclass(frozen=True, order=True, slots=True)
class Statement:
    tier: Tier
    start: int
    end: int
    label: str


def state_duties(inquiry: Inquiry, rows: Sequence[Row], *, whole: bool = False) -> list[Row]:
    """A row is a task, or one of `$charges`. `whole` keeps other bodies' phrases in a clause."""
    book, names = inquiry.book, () if whole else inquiry.subject_names
    roster = find_roster(book)
    rows = [row for row in rows if book.index_at(row["start"]) not in roster]
    found = [statement for row in rows for statement in _state(inquiry, row, names)]
    own = {book.index_at(s.start) for s in found if s.tier is not Tier.DIRECTED}
    kept = [s for s in found if s.tier is not Tier.DIRECTED or book.index_at(s.start) not in own]
    statements = _narrow(inquiry, _merge(book, kept))
    return [{"start": s.start, "end": s.end, "label": s.label} for s in statements]


def _state(inquiry: Inquiry, row: Row, names: Sequence[str]) -> Iterator[Statement]:
    book = inquiry.book
    at = book.index_at(row["start"])
    fit, clause = inquiry.fits[at], book.clauses[at]
    if fit <= Fit.OTHER_SCALE or (inquiry.level and fit == Fit.ANY_LEVEL):
        return
    tier = Tier.STANDING if fit == Fit.ANY_LEVEL and is_standing(book, at) else Tier.OWN
    tier = Tier.SECONDARY if fit in (Fit.INHERITED, Fit.SOME_LEVEL) else tier
    extents: Iterable[tuple[int, int]] = [(clause.start, clause.end)]
    if row.get("is_directed"):
        tier = Tier.DIRECTED
    elif not row.get("modality"):
        extents = [(row["start"], row["end"])]
    elif names:
        extents = widen(book, (row["start"], row["end"]), names)
    if row.get("modality"):
        extents = confine(book, (row["start"], row["end"]), extents)
    notes = (
        "受调度" * (tier is Tier.DIRECTED),
        "经人工校正" * ((row["start"], row["end"]) in book.overruled),
    )
    label = tag(label_levels(inquiry, row["start"]), *notes)
    label += Modality(row.get("modality") or "must").mark("")
    yield from (Statement(tier, start, end, label) for start, end in extents)


def _merge(book: Book, statements: Iterable[Statement]) -> list[Statement]:
    """Neighbours become one line. The label of a task outweighs that of a charge around it."""
    merged: list[Statement] = []
    for own in sorted(statements):
        if merged and merged[-1].tier is own.tier and _runs_on(book, merged[-1], own):
            last = merged.pop()
            own = replace(
                last, end=max(last.end, own.end), label=max(last.label, own.label, key=len)
            )
        merged.append(own)
    return merged


def _runs_on(book: Book, last: Statement, own: Statement) -> bool:
    is_next = last.label == own.label and not book.text[last.end : own.start].strip(" ")
    return own.start < last.end or (is_next and own.end - last.start <= LONGEST_LINE)


def _narrow(inquiry: Inquiry, statements: list[Statement]) -> list[Statement]:
    """高温 and 红色预警 pick the duties that stand under those words, before the standing ones."""
    book = inquiry.book

    def fit(statement: Statement) -> int:
        at = book.index_at(statement.start)
        above = "\n".join(
            book.lines[own] for own in (book.clauses[at].paragraph, *book.ancestors(at))
        )
        return sum(any(word in above for word in words) for words in inquiry.situations)

    fits = [fit(statement) for statement in statements]
    if not any(fits):
        return statements
    best = [own for own, count in zip(statements, fits, strict=True) if count == max(fits)]
    return best + [own for own in statements if own.tier is Tier.STANDING and own not in best]
