"""A document as it is searched: its clauses, the text of each level, and its bodies' names."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yuantu.schema.level import ScaleKind
from yuantu.search.clauses import Clause, Role

Offsets = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Covered:
    """Text that states a level's criteria or its actions."""

    kind: ScaleKind
    scale: str
    level: int
    role: str
    start: int
    end: int
    inherited_from: int | None = None
    optional: bool | None = None


@dataclass(frozen=True, eq=False)
class Book:
    id: str
    title: str
    text: str
    clauses: tuple[Clause, ...]
    # Each clause folded, one a line.
    folded: str
    covered: tuple[Covered, ...] = ()
    # Where the actor of a task is named, in text order.
    actors: tuple[tuple[int, int], ...] = ()
    # Each folded name of a body in the text, with its standard name.
    bodies: dict[str, str] = field(default_factory=dict)
    # Each name as it is written, folded.
    mentions: dict[str, str] = field(default_factory=dict)
    # Pairs of offsets: a violation such as 违反第八条规定的, and the duty that it refers to.
    breaches: tuple[tuple[int, int], ...] = ()
    # The tasks and obligations of which a person has changed who does them, in text order.
    overruled: tuple[tuple[int, int], ...] = ()

    def words(self, index: int) -> str:
        return self.text[self.clauses[index].start : self.clauses[index].end]

    @cached_property
    def lines(self) -> list[str]:
        return self.folded.split("\n")

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self.clauses, offset, key=lambda clause: clause.start) - 1)

    def overlapping(self, start: int, end: int) -> range:
        first = bisect_right(self.clauses, start, key=lambda clause: clause.end)
        return range(first, self.index_at(end - 1) + 1)

    def ancestors(self, index: int) -> Iterator[int]:
        """Nearest first."""
        while (index := self.clauses[index].parent) >= 0:
            yield index

    def leads(self, index: int) -> list[int]:
        """What a list's item depends on below the nearest heading, outermost first."""
        above = self.ancestors(index)
        return [at for at in above if self.clauses[at].role is not Role.HEADING][::-1]

    def extent(self, index: int, unit: str) -> range:
        """The clause's `sentence`, `paragraph` or `part`, or the clauses `below` it."""
        return range(*self.extents[unit][:, index])

    @cached_property
    def extents(self) -> dict[str, Offsets]:
        """For each unit, a row of first clauses and a row of those after the last."""
        own = np.arange(len(self.clauses))
        extents = {"own": np.stack([own, own + 1])}
        for unit in ("sentence", "paragraph", "part"):
            firsts = np.array([getattr(clause, unit) for clause in self.clauses])
            ends = own + 1
            np.maximum.at(ends, firsts, own + 1)
            extents[unit] = np.stack([firsts, ends[firsts]])
        ends = own + 1
        for above in self.lineage:
            np.maximum.at(ends, above[above >= 0], own[above >= 0] + 1)
        return extents | {"below": np.stack([own + 1, ends])}

    @cached_property
    def lineage(self) -> Offsets:
        """A row of every clause's parent, one of its grandparent, and so on; -1 for none."""
        parents = np.array([*(clause.parent for clause in self.clauses), -1])
        rows = [parents[:-1]]
        while (above := parents[rows[-1]]).max(initial=-1) >= 0:
            rows.append(above)
        return np.stack(rows)

    @cached_property
    def referred(self) -> Offsets:
        """A row of clauses that state a violation, and a row of those that state its duty."""
        pairs = {(self.index_at(one), self.index_at(other)) for one, other in self.breaches}
        return np.array(sorted(pairs), np.intp).reshape(-1, 2).T

    @cached_property
    def is_heading(self) -> NDArray[np.bool_]:
        return np.array([clause.role is Role.HEADING for clause in self.clauses])

    def find(self, word: str) -> Offsets:
        """Where the word stands in `folded`."""
        codes, order, in_order = self._characters
        first, *others = _encode(word)
        found = order[in_order.searchsorted(first) : in_order.searchsorted(first, "right")]
        for distance, code in enumerate(others, start=1):
            if not len(found):
                break
            found = found[codes.take(found + distance, mode="clip") == code]
        return found

    def match(self, pattern: re.Pattern[str], *, keep: bool = True) -> Offsets:
        """Where the pattern's matches start in `folded`. A question's own are not worth keeping."""
        if (found := self._matches.get(pattern)) is None:
            found = np.fromiter((match.start() for match in pattern.finditer(self.folded)), np.intp)
        return self._matches.setdefault(pattern, found) if keep else found

    @cached_property
    def holders(self) -> Offsets:
        """The clause of each character of `folded`."""
        return np.cumsum(self._characters[0] == ord("\n"))

    @cached_property
    def _matches(self) -> dict[re.Pattern[str], Offsets]:
        return {}

    @cached_property
    def _characters(self) -> tuple[NDArray[np.uint16], Offsets, NDArray[np.uint16]]:
        codes = _encode(self.folded + "\n")
        order = codes.argsort(kind="stable")
        return codes, order, codes[order]


def _encode(text: str) -> NDArray[np.uint16]:
    """Sixteen bits sort in linear time, and the few rarer characters may as well collide."""
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.uint16)
