"""The stretches of a document that are about one body's duties."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator

from yuantu.search.book import Book
from yuantu.search.clauses import Role
from yuantu.search.patterns import PATTERNS

Extent = tuple[int, int]
LONGEST_OPENING = 40


def find_charges(book: Book, names: Collection[str]) -> list[Extent]:
    """The clauses of each section, sentence or table row that one of the names opens.

    The model finds most of a body's tasks, but not 秩序维护组。由省公安厅牵头…。主要职责：….
    """
    holders = sorted({int(at) for name in names for at in book.holders[book.find(name)]})
    openers = (at for at in holders if _opens(book, at, names))
    charged = {at for first in openers for at in _reach(book, first, names)}
    charges = (_own_phrases(book, at, names) for at in sorted(charged))
    return [charge for charge in charges if not is_overruled(book, charge)]


def is_overruled(book: Book, extent: Extent) -> bool:
    """Where a person has said who does a thing, the graph counts and the wording does not."""
    return any(start < extent[1] and extent[0] < end for start, end in book.overruled)


def confine(book: Book, action: Extent, extents: Iterable[Extent]) -> Iterator[Extent]:
    """The words for an action, less those that a person has rejected or given to another body."""
    extents = list(extents)
    yield from (extent for extent in extents if not is_overruled(book, extent))
    if is_overruled(book, action) or (extents and is_overruled(book, extents[0])):
        clause = book.clauses[book.index_at(action[0])]
        start = max(clause.start, *(book.text.rfind(m, 0, action[0]) + 1 for m in "，,"))
        # An opening such as 必要时 stays, unless it has an actor or a task of its own.
        if not any(clause.start <= at < start for at, _ in (*book.actors, *book.overruled)):
            start = clause.start
        is_shared = any(start < end <= action[0] for _, end in book.overruled)
        yield action[0] if is_shared else start, action[1]


def is_standing(book: Book, at: int) -> bool:
    """It is in the statement of what a body is for, and not in the course of a response."""
    opening = book.clauses[at].paragraph
    lines = (book.lines[other] for other in (opening, *book.ancestors(at)))
    return any(map(PATTERNS["standing"].search, lines))


def widen(book: Book, action: Extent, names: Collection[str]) -> Iterator[Extent]:
    """An action in the document's own words: its clause, less the phrases of other bodies.

    The clauses after it that name nobody go with it, to the end of the sentence.
    """
    at = book.index_at(action[0])
    clause = book.clauses[at]
    own, others = _subjects(book, at, names)
    start = clause.start
    if before := [phrase for phrase in others if phrase < action[0]]:
        if own and max(own) < before[-1]:
            # Another body has taken over, whatever the model thinks.
            return
        start = min((phrase for phrase in own if before[-1] <= phrase <= action[0]), default=start)
    end = min((phrase for phrase in others if phrase >= action[1]), default=clause.end)
    yield start, end
    for later in range(at + 1, book.extent(at, "sentence").stop if end == clause.end else 0):
        if any(_subjects(book, later, names)) or _opens_with_a_body(book, later):
            break
        yield book.clauses[later].start, book.clauses[later].end


def _own_phrases(book: Book, at: int, names: Collection[str]) -> Extent:
    """省民政厅开放避寒场所，省教育厅通知学校停课 is two bodies' clause."""
    clause = book.clauses[at]
    own, others = _subjects(book, at, names)
    is_shared = own == [clause.start] and not _entry(book, at, names)
    return clause.start, min(others) if is_shared and others else clause.end


def _words(book: Book, at: int) -> str:
    return PATTERNS["item_number"].sub("", book.lines[at])


def _opens(book: Book, at: int, names: Collection[str]) -> bool:
    clause, words = book.clauses[at], _words(book, at)
    if clause.in_wrapper or PATTERNS["only_names"].fullmatch(words):
        return False
    follows = PATTERNS["title_end" if clause.role is Role.HEADING else "charges"]
    return any(
        follows.match(after)
        if PATTERNS["before_name"].fullmatch(before)
        else PATTERNS["remit"].match(after)
        or (PATTERNS["sets_up"].search(before) and after.startswith((",", "。")))
        for before, found, after in (words.partition(name) for name in names)
        if found
    )


def _entry(book: Book, at: int, names: Collection[str]) -> re.Match[str] | None:
    words = _words(book, at)
    endings = (words.partition(name)[2] for name in names if name in words[:LONGEST_OPENING])
    return next(filter(None, map(PATTERNS["entry"].match, endings)), None)


def _reach(book: Book, first: int, names: Collection[str]) -> Iterator[int]:
    """To the end of its paragraph and all below it, or until another body takes over."""
    paragraph = book.extent(first, "paragraph")
    if _goes_on(book, paragraph):
        paragraph = range(paragraph.start, book.extent(paragraph.stop, "paragraph").stop)
    end = max(book.extent(at, "below").stop for at in range(first, paragraph.stop))
    # An entry's own paragraph names the bodies that make it up, and is still about the entry.
    entry = range(0)
    heading = _entry(book, first, names)
    if heading or book.is_heading[first]:
        is_title = len(paragraph) == 1 and end > paragraph.stop
        entry = book.extent(first + 1, "paragraph") if is_title else paragraph
    is_own = True
    for at in range(first, end):
        if at > first and at not in entry:
            is_own = _is_own(book, at, names, was_own=is_own)
        is_bare = at == first and heading and heading["bare"] is not None
        if is_own and book.clauses[at].role is not Role.HEADING and not (is_bare and end > at + 1):
            yield at


def _goes_on(book: Book, paragraph: range) -> bool:
    """The next paragraph states its remit, or is the text under its bare title."""
    if paragraph.stop == len(book.clauses) or book.is_heading[paragraph.stop]:
        return False
    following = book.lines[paragraph.stop]
    is_title = len(paragraph) == 1 and PATTERNS["bare_title"].fullmatch(_words(book, paragraph[0]))
    is_bare = is_title and not book.extent(paragraph[0], "below")
    return bool(
        PATTERNS["remit"].match(following)
        or (is_bare and following == _words(book, paragraph.stop))
    )


def _is_own(book: Book, at: int, names: Collection[str], *, was_own: bool) -> bool:
    if book.clauses[at].role is Role.HEADING:
        return _opens(book, at, names) or not PATTERNS["body_ending"].search(book.lines[at])
    own, others = _subjects(book, at, names)
    if own or _opens(book, at, names):
        return True
    is_taken = book.clauses[at].start in others or _opens_with_a_body(book, at)
    return was_own and not is_taken


def _opens_with_a_body(book: Book, at: int) -> bool:
    return bool(PATTERNS["opens_with_a_body"].match(_words(book, at)))


def _subjects(book: Book, at: int, names: Collection[str]) -> tuple[list[int], list[int]]:
    """Where the phrases start whose actors include the body, and those whose actors do not."""
    start, end = book.clauses[at].start, book.clauses[at].end
    within = slice(bisect_left(book.actors, (start, 0)), bisect_left(book.actors, (end, 0)))
    phrases: dict[int, bool] = {}
    for first, last in book.actors[within]:
        phrase = max(start, *(book.text.rfind(mark, start, first) + 1 for mark in "，,"))
        is_own = any(name in book.mentions[book.text[first:last]] for name in names)
        phrases[phrase] = phrases.get(phrase, False) or is_own
    return [at for at in phrases if phrases[at]], [at for at in phrases if not phrases[at]]
