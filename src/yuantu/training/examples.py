"""A labelled passage, and the ways to cut and join such passages."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from yuantu.schema.extraction import Entity, Extraction, Relation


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

    def sentence_ends(self) -> list[int]:
        return self._outside_spans(found.end() for found in re.finditer("。\n?|\n", self.text))

    def split(self, cuts: Iterable[int]) -> list["Example"]:
        """A relation that crosses a cut is lost."""
        bounds = sorted({0, *cuts, len(self.text)})
        parts: list[tuple[list[Entity], list[Relation]]] = [([], []) for _ in bounds]
        for entity in self.labelled.entities:
            parts[bisect_right(bounds, entity.span.start) - 1][0].append(entity)
        for relation in self.labelled.relations:
            parts[bisect_right(bounds, relation.head.span.start) - 1][1].append(relation)
        return [
            Example(text, Extraction(tuple(entities), tuple(relations)).shift(-start))
            for (start, end), (entities, relations) in zip(pairwise(bounds), parts, strict=False)
            if (text := self.text[start:end].rstrip("\n"))
        ]

    def shorten(self, longest: int) -> list["Example"]:
        """In pieces of about that length at most, cut at sentence ends where there are any."""
        if len(self.text) <= longest:
            return [self]
        cuts, ends = [0], {*self.sentence_ends()}
        for at in self._outside_spans(range(len(self.text))):
            if at - cuts[-1] >= (longest // 2 if at in ends else longest):
                cuts.append(at)
        return self.split(cuts)

    def _outside_spans(self, offsets: Iterable[int]) -> list[int]:
        spans = (entity.span for entity in self.labelled.entities)
        inside = {at for span in spans for at in range(span.start + 1, span.end)}
        return [at for at in offsets if at not in inside]
