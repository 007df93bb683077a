"""Fresh variants of labelled passages for each epoch, so that few labels go a long way."""

import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from yuantu.schema.span import Span
from yuantu.training.examples import Example

CUT_SHARE, SWAPPED_SHARE, INVENTED_SHARE = 0.2, 0.15, 0.3
# The chances of cutting after a sentence, one of which is drawn for each passage.
CUT_CHANCES = (0.15, 0.4, 0.9)
# Shorter passages than this are mostly joined: each would carry all the prompts for little text.
SHORT, ALONE_SHARE = 150, 0.05


class Variation:
    """Swaps mentions for others of their type, cuts some passages short and joins short ones."""

    def __init__(
        self, examples: Sequence[Example], swapped: Collection[str], names: Collection[str] = ()
    ) -> None:
        """Mentions of the types in `names` are also made up, as unknown bodies' names."""
        self._examples, self._names = examples, names
        self._mentions: dict[str, list[str]] = defaultdict(list)
        for entity in (entity for example in examples for entity in example.labelled.entities):
            if entity.type in swapped:
                self._mentions[entity.type].append(entity.span.text)
        self._words = [word for e in examples for word in re.findall("[一-鿿]{2}", e.text)]

    def __iter__(self) -> Iterator[Example]:
        short: list[Example] = []
        for example in map(self._swap, random.sample(self._examples, len(self._examples))):
            if len(example.text) >= SHORT or random.random() < ALONE_SHARE:
                yield from _cut(example) if random.random() < CUT_SHARE else [example]
                continue
            short.append(example)
            if sum(len(part.text) for part in short) >= SHORT:
                yield Example.join(short)
                short = []
        if short:
            yield Example.join(short)

    def _swap(self, example: Example) -> Example:
        """The same mention is swapped in the same way throughout the passage."""
        entities = sorted(example.labelled.entities, key=lambda entity: entity.span.start)
        new = {
            entity.span.text: self._invent(entity.type)
            for entity in entities
            if entity.type in self._mentions and random.random() < SWAPPED_SHARE
        }
        spans = [entity.span for entity in entities]
        edges = {at for span in spans for at in (span.start, span.end)}
        text, shifts, done = "", [], 0
        for span in spans:
            is_whole = edges.isdisjoint(range(span.start + 1, span.end))
            if span.text in new and span.start >= done and is_whole:
                text += example.text[done : span.start] + new[span.text]
                shifts.append((span.end, len(text) - span.end))
                done = span.end
        text += example.text[done:]

        def move(at: int) -> int:
            return at + next((shift for end, shift in reversed(shifts) if end <= at), 0)

        moved = {span: Span.cut(text, move(span.start), move(span.end)) for span in spans}
        return Example(text, example.labelled.move(moved))

    def _invent(self, kind: str) -> str:
        mention = random.choice(self._mentions[kind])
        if kind in self._names and self._words and random.random() < INVENTED_SHARE:
            return "".join(random.choices(self._words, k=random.randint(1, 2))) + mention[-2:]
        return mention


def _cut(example: Example) -> list[Example]:
    chance = random.choice(CUT_CHANCES)
    return example.split([at for at in example.sentence_ends() if random.random() < chance])
