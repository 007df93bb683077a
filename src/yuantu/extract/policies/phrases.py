"""A stretch of a sentence, as written and as the grammar sees it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from yuantu.extract.policies.vocabulary import PATTERNS, plain_verbs
from yuantu.schema.span import Span

HIDDEN = "□"
PLAIN_VERB = "▶"


@dataclass(frozen=True, slots=True)
class Phrase:
    """`mask` is as long as `text`, and is what patterns read."""

    text: str
    mask: str
    start: int

    @classmethod
    def read(cls, span: Span) -> "Phrase":
        mask = PATTERNS["enclosed"].sub(_hide_inside, span.text)
        mask = PATTERNS["look_alike"].sub(lambda found: HIDDEN * len(found[0]), mask)
        mask = plain_verbs().sub(lambda found: PLAIN_VERB * len(found[0]), mask)
        return cls(span.text, mask, span.start)

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> "Phrase":
        offset = part.indices(len(self))[0]
        return Phrase(self.text[part], self.mask[part], self.start + offset)

    @property
    def span(self) -> Span:
        return Span(self.text, self.start, self.start + len(self))

    def starts(self, pattern: str) -> re.Match[str] | None:
        return PATTERNS[pattern].match(self.mask)

    def holds(self, pattern: str) -> re.Match[str] | None:
        return PATTERNS[pattern].search(self.mask)

    def skip(self, pattern: str) -> "Phrase":
        found = self.starts(pattern)
        return self[found.end() :] if found else self

    def split(self, pattern: str) -> Iterator["Phrase"]:
        start = 0
        for gap in PATTERNS[pattern].finditer(self.mask):
            yield self[start : gap.start()]
            start = gap.end()
        yield self[start:]


def _hide_inside(enclosed: re.Match[str]) -> str:
    return enclosed[0][0] + HIDDEN * (len(enclosed[0]) - 2) + enclosed[0][-1]
