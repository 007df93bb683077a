"""A change in words, for the terminal and the page."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Prefix

from yuantu.comparison.changes import Change, ChangeKind, Side
from yuantu.i18n import _
from yuantu.lexicon.typography import clip

_LONGEST = 50
_CONTEXT = 12


def name_kind(kind: ChangeKind) -> str:
    return {
        ChangeKind.THRESHOLD: _("threshold"),
        ChangeKind.MEASURE: _("what is counted"),
        ChangeKind.TIME_LIMIT: _("time limit"),
        ChangeKind.REASSIGNED: _("reassigned"),
        ChangeKind.RENAMED: _("renamed"),
        ChangeKind.CONDITION: _("starting condition"),
        ChangeKind.INHERITANCE: _("inherited tasks"),
        ChangeKind.MODALITY: _("must or may"),
        ChangeKind.FIGURE: _("other figure"),
        ChangeKind.MOVED: _("moved"),
        ChangeKind.REMOVED: _("task removed"),
        ChangeKind.ADDED: _("task added"),
        ChangeKind.REWRITTEN: _("task rewritten"),
        ChangeKind.PARTY: _("other body named"),
        ChangeKind.WORDING: _("wording"),
    }[kind]


def describe(change: Change) -> str:
    """`死亡：10人以上 → 20人以上`, without its kind or its place."""
    before, after = map(shorten, _from_difference(*change.values))
    if change.kind in (ChangeKind.ADDED, ChangeKind.REMOVED):
        what = before or after
    elif before and after:
        what = f"{before} → {after}"
    elif before or after:
        what = (_("new: {words}") if after else _("dropped: {words}")).format(words=before or after)
    else:
        what = ""
    return "：".join(filter(None, [shorten(change.subject), what]))


def _from_difference(one: str, other: str) -> tuple[str, str]:
    """So that two long values are not cut off before they differ."""
    start = Prefix.similarity(one, other) - _CONTEXT
    if start <= 0 or max(len(one), len(other)) <= _LONGEST:
        return one, other
    return "…" + one[start:], "…" + other[start:]


def shorten(words: str, most: int = _LONGEST) -> str:
    return clip(" ".join(words.split()), most)


def name_place(side: Side) -> str:
    return " ".join(filter(None, ["、".join(side.levels), side.section]))


def by_place(changes: Sequence[Change]) -> Iterator[tuple[str, list[tuple[int, Change]]]]:
    """Runs of changes under one level and section, each with its index."""
    runs = groupby(enumerate(changes), lambda entry: _heading(entry[1]))
    return ((heading, list(run)) for heading, run in runs)


def _heading(change: Change) -> str:
    place = f"{name_place(change.side)} {shorten(change.side.heading, 30)}".strip() or _("Opening")
    return place if change.new else _("{place} (old edition)").format(place=place)


def split_marks(side: Side) -> Iterator[tuple[str, bool]]:
    """The clause in runs, each with whether it is marked."""
    at = 0
    for start, end in side.marks:
        first, last = max(at, start - side.start), max(at, end - side.start)
        yield side.clause[at:first], False
        yield side.clause[first:last], True
        at = last
    yield side.clause[at:], False
