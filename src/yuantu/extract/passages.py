"""A document cut into the passages that a model reads one at a time."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from yuantu.schema.document import Document
from yuantu.schema.section import Section, SectionKind, enclosing, find_depths
from yuantu.schema.span import Span

# A heading, a lead-in or a sentence carries at most this much into the next passage.
CONTEXT = 120
LEAD_IN = re.compile(r"[^\n。]*[：:]\n")


@dataclass(frozen=True)
class Passage:
    """A stretch of the document, after the lines from further up that it hangs on."""

    context: tuple[Span, ...]
    body: Span

    @cached_property
    def text(self) -> str:
        return "".join(piece.text for piece in (*self.context, self.body))

    def locate(self, span: Span) -> Span | None:
        """A span of this passage's text in the document, unless text was left out inside it."""
        start, last = self._offset(span.start), self._offset(span.end - 1)
        return span.shift(start - span.start) if last - start == len(span.text) - 1 else None

    def _offset(self, at: int) -> int:
        for piece in self.context:
            if at < len(piece.text):
                return piece.start + at
            at -= len(piece.text)
        return self.body.start + at


def cut_passages(document: Document, longest: int, *, whole: bool = False) -> Iterator[Passage]:
    """Cut at the highest heading in reach. Skips wrappers, unless the `whole` is wanted."""
    depths = find_depths(document.sections)
    starts = [section.start for section in document.sections]

    for start, end in [(0, len(document.text))] if whole else document.outside_wrappers():
        while start < end:
            cut = end
            if end - start > longest:
                reach = range(
                    bisect_right(starts, start + longest // 10),
                    bisect_right(starts, start + longest),
                )
                best = min(reach, key=lambda n: (depths[n], -n), default=None)
                cut = _cut_prose(document.text, start, longest) if best is None else starts[best]
            if document.text[start:cut].strip():
                yield Passage(_context(document, start), Span.cut(document.text, start, cut))
            start = cut


def _cut_prose(text: str, start: int, longest: int) -> int:
    ahead = text[start : start + longest + 1]
    for marks in ("\n", "。！？!?", "；;", "，,", "、 \t"):
        if end := max(ahead.rfind(mark, longest // 3, longest) for mark in marks) + 1:
            return start + end
    return start + longest


def _context(document: Document, start: int) -> tuple[Span, ...]:
    """What a cut has parted the passage from, where it falls inside a list, table or paragraph."""
    text, around = document.text, list(enclosing(document.sections, start))
    if around and around[0].start == start and around[0].kind is not SectionKind.ITEM:
        return ()
    extents = [*_openings(text, around, start)]
    if start and text[start - 1] != "\n":
        earliest = max(0, start - CONTEXT)
        extents.append((max(earliest, text.rfind("\n", earliest, start) + 1), start))
    pieces: list[Span] = []
    for first, last in sorted(extents):
        if (first := max(first, pieces[-1].end if pieces else 0)) < last:
            pieces.append(Span.cut(text, first, last))
    return tuple(pieces)


def _openings(text: str, around: Sequence[Section], start: int) -> Iterator[tuple[int, int]]:
    """The first line and the lead-in of each open section, out to the first numbered one."""
    for section in around:
        if section.start < start:
            line_end = text.find("\n", section.start, min(start, section.start + CONTEXT)) + 1
            yield section.start, line_end
            top = text[section.start : min(start, section.start + 10 * CONTEXT)]
            if lead_in := LEAD_IN.search(top):
                end = section.start + lead_in.end()
                yield max(end - CONTEXT, section.start + lead_in.start()), end
        if section.kind not in (SectionKind.ITEM, SectionKind.TABLE):
            return
