"""A span found again: in its own document whatever the layout, in another by section and quote."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from yuantu.schema.correction import Anchor
from yuantu.schema.document import Document
from yuantu.schema.section import cite
from yuantu.schema.span import Span, sentence_around
from yuantu.search.patterns import PATTERNS


class Places:
    def __init__(self, document: Document) -> None:
        self._document = document

    def anchor(self, span: Span) -> Anchor:
        own = self._describe(span)
        starts = [alike.start for alike in self._find_alike(own)]
        return replace(own, nth=bisect_left(starts, span.start), of=len(starts))

    def locate(self, anchor: Anchor, made_on: str) -> Span | None:
        """A quote that now stands more or less often in its section could be any of them."""
        if made_on == self._document.key:
            return self._cut(anchor.place, anchor.words)
        alike = list(self._find_alike(anchor))
        return alike[anchor.nth] if len(alike) == anchor.of > anchor.nth else None

    def _describe(self, span: Span) -> Anchor:
        sentence = sentence_around(self._document.text, span)
        place = bisect_left(self._offsets, span.start)
        return Anchor(
            span.start,
            span.end,
            _solid(span.text),
            place,
            cite(self._document.sections, span.start),
            _solid(PATTERNS["item_number"].sub("", sentence.text)),
            bisect_left(self._offsets, sentence.end) - place,
        )

    def _find_alike(self, anchor: Anchor) -> Iterator[Span]:
        at = -1
        while (at := self._text.find(anchor.quote, at + 1)) >= 0:
            place = at + len(anchor.quote) - anchor.from_end
            if place >= 0 and anchor.words and self._text.startswith(anchor.words, place):
                found = self._describe(span := self._cut(place, anchor.words))
                if (found.section, found.quote) == (anchor.section, anchor.quote):
                    yield span

    def _cut(self, place: int, words: str) -> Span:
        first, last = self._offsets[place], self._offsets[place + len(words) - 1]
        return Span.cut(self._document.text, first, last + 1)

    @cached_property
    def _text(self) -> str:
        return _solid(self._document.text)

    @cached_property
    def _offsets(self) -> list[int]:
        return [at for at, character in enumerate(self._document.text) if not character.isspace()]


def _solid(text: str) -> str:
    return "".join(text.split())
