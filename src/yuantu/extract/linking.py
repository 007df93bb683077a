"""The layers above the reader, applied to one passage's entities. Training does this too."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yuantu.extract.folder import LINKER, SPANS, Habits
from yuantu.extract.pairs import Layout
from yuantu.schema.extraction import Entity

# NumPy's in use, and torch's in training.
Array = Any
# Runs one of a model's graphs, by its file name, on named inputs.
Run = Callable[[str, Mapping[str, Array]], Sequence[Array]]


@dataclass(frozen=True)
class Pairs:
    """`scores` and `candidates` have a row for each head. A candidate is an index into `tails`."""

    relation: str
    heads: list[Entity]
    tails: list[Entity]
    candidates: NDArray[np.int64]
    scores: Array


class Linking:
    def __init__(
        self, run: Run, habits: Habits, text: str, entities: Sequence[Entity], *vectors: Array
    ) -> None:
        """`vectors` are the reader's: those of the characters, and those of the prompts."""
        self._run, self._habits, self._entities = run, habits, entities
        self._vectors = dict(zip(("vectors", "prompts"), vectors, strict=True))
        self._layout, self._names = Layout(text, entities), habits.prompts.all
        self._present = {entity.type for entity in entities}
        self._groups: dict[tuple[str, ...], tuple[list[Entity], Array, Array]] = {}

    def labels(self) -> Iterator[tuple[list[Entity], Array]]:
        """The entities of each labelled type, with logits shaped (entities, prompts)."""
        for kind in sorted(self._present & self._habits.prompts.labels.keys()):
            group, _, logits = self._read((kind,))
            yield group, logits

    def pairs(self) -> Iterator[Pairs]:
        for prompt in self._habits.prompts.relations:
            if self._present & {*prompt.heads} and self._present & {*prompt.tails}:
                heads, head_vectors, _ = self._read(prompt.heads)
                tails, tail_vectors, _ = self._read(prompt.tails)
                pairs = self._layout.encode_pairs(heads, tails, self._habits.reach)
                relation = self._vectors["prompts"][self._names.index(prompt.name)]
                ends = {"relation": relation, "heads": head_vectors, "tails": tail_vectors}
                (scores,) = self._run(LINKER, ends | pairs)
                yield Pairs(prompt.name, heads, tails, pairs["candidates"], scores)

    def _read(self, types: tuple[str, ...]) -> tuple[list[Entity], Array, Array]:
        if types not in self._groups:
            group = [entity for entity in self._entities if entity.type in types]
            inputs = self._vectors | self._layout.encode_spans(group, self._names)
            spans, labels = self._run(SPANS, inputs)
            self._groups[types] = group, spans, labels
        return self._groups[types]
