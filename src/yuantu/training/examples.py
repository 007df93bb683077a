"""A labelled passage, and the ways to cut and join such passages."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from yuantu.schema.extraction import Extraction


@dataclass(frozen=True)
class Example:
    text: str
    labelled: Extraction

    @classmethod
    def join(cls, examples: Sequence["Example"]) -> "Example":
        """A line break apart."""
        offsets = accumulate((len(example.text) + 1 for example in examples), initial=0)
        parts = (e.labelled.shift(offset) for e, offset in zip(examples, offsets, strict=False))
        return cls("\n".join(example.text for example in examples), Extraction.join(parts))

    def slice(self, start: int, end: int) -> "Example":
        """A relation whose other end lies outside is lost."""
        spans = (entity.span for entity in self.labelled.entities)
        inside = {s: s.shift(-start) for s in spans if start <= s.start and s.end <= end}
        return Example(self.text[start:end], self.labelled.move(inside))
