"""How far the network is from one labelled passage."""

import random
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from yuantu.extract.encoding import WINDOW, Vocabulary, encode_passage
from yuantu.extract.folder import Habits
from yuantu.extract.pairs import Inputs, Layout
from yuantu.extract.pointers import CHANNELS, END, INSIDE, START, decode_entities
from yuantu.schema.extraction import Entity, Relation
from yuantu.training.examples import Example
from yuantu.training.network import Network

MASKED_SHARE = 0.08
# A span has many inside characters and two edges; this keeps the edges in charge.
INSIDE_WEIGHT = 0.3
# A span has one score for a label, and dozens for its edges and links.
LABEL_WEIGHT = 3.0
# Linking another mention of the right name is hardly a mistake.
NAMESAKE_WEIGHT = 0.1


class Loss:
    def __init__(self, network: Network, vocabulary: Vocabulary, habits: Habits) -> None:
        self.network, self._vocabulary, self._habits = network, vocabulary, habits
        self._prompts = habits.prompts

    def __call__(self, example: Example) -> Tensor:
        logits, *vectors = self.network.reader(**self._tensors(self._encode(example.text)))
        pointers = logits[:, : len(self._prompts.pointing)]
        guesses = decode_entities(example.text, logits.detach().cpu().numpy(), self._habits)
        entities = _add_false_finds(example.labelled.entities, guesses)
        pointing = self._pointer_loss(pointers, example.labelled.entities)
        return sum(self._span_losses(example, entities, *vectors), pointing)

    def _encode(self, text: str) -> Inputs:
        """With fresh windows, masks and order of prompts, so that none of them is learnt."""
        prompts = self._prompts.all
        order = random.sample(prompts, len(prompts))
        size = random.randint(WINDOW * 3 // 4, WINDOW)
        inputs = encode_passage(text, order, self._vocabulary, size)
        inputs["pooling"] = inputs["pooling"][[order.index(prompt) for prompt in prompts]]
        masked = [
            at
            for at, character in zip(inputs["characters"], text, strict=True)
            if character.isalpha() and random.random() < MASKED_SHARE
        ]
        inputs["tokens"].flat[masked] = self._vocabulary.ids["[MASK]"]
        return inputs

    def _tensors(self, arrays: Inputs) -> dict[str, Tensor]:
        device = self.network.reader.encoder.device
        return {name: torch.from_numpy(array).to(device) for name, array in arrays.items()}

    def _pointer_loss(self, logits: Tensor, entities: Sequence[Entity]) -> Tensor:
        wanted = np.zeros(logits.shape, np.float32)
        for entity in entities:
            span, column = entity.span, self._prompts.pointing.index(entity.type)
            wanted[span.start, column, START] = wanted[span.end - 1, column, END] = 1
            wanted[span.start : span.end, column, INSIDE] = 1
        return _weigh(logits, wanted, np.where(np.equal(CHANNELS, INSIDE), INSIDE_WEIGHT, 1))

    def _span_losses(
        self, example: Example, entities: Sequence[Entity], vectors: Tensor, prompts: Tensor
    ) -> Iterator[Tensor]:
        layout, names = Layout(example.text, entities), self._prompts.all

        @cache
        def read(*types: str) -> tuple[list[Entity], Tensor, Tensor]:
            run = [entity for entity in entities if entity.type in types]
            inputs = self._tensors(layout.encode_spans(run, names))
            spans, labels = self.network.spans(vectors, prompts, **inputs)
            return run, spans, labels

        present = {entity.type for entity in entities}
        for kind in sorted(present & self._prompts.labels.keys()):
            run, _, logits = read(kind)
            wanted = np.array([[e.labels.get(name, np.nan) for name in names] for e in run])
            yield _weigh(logits, np.nan_to_num(wanted), ~np.isnan(wanted) * LABEL_WEIGHT)
        for prompt in self._prompts.relations:
            if present & {*prompt.heads} and present & {*prompt.tails}:
                heads, head_vectors, _ = read(*prompt.heads)
                tails, tail_vectors, _ = read(*prompt.tails)
                pairs = layout.encode_pairs(heads, tails, self._habits.reach)
                relation = prompts[names.index(prompt.name)]
                scores = self.network.linker(
                    relation, head_vectors, tail_vectors, **self._tensors(pairs)
                )
                links = [r for r in example.labelled.relations if r.type == prompt.name]
                true = {*example.labelled.entities}
                counted = np.array([head in true for head in heads])[:, None]
                wanted, weights = _judge_pairs(heads, tails, pairs["candidates"], links)
                yield _weigh(scores, wanted, weights * counted)


def _weigh(logits: Tensor, wanted: NDArray[np.generic], weights: NDArray[np.generic]) -> Tensor:
    targets = (logits.new_tensor(array.astype(np.float32)) for array in (wanted, weights))
    return cross_entropy(logits, *targets, reduction="sum")


def _add_false_finds(labelled: Sequence[Entity], guesses: Sequence[Entity]) -> list[Entity]:
    """The linker meets the reader's mistakes in use, so it must meet them in training."""
    taken = {(e.type, at) for e in labelled for at in range(e.span.start, e.span.end)}
    false = [
        guess
        for guess in guesses
        if not any((guess.type, at) in taken for at in range(guess.span.start, guess.span.end))
    ]
    return sorted([*labelled, *false], key=lambda entity: (entity.span.start, entity.span.end))


def _judge_pairs(
    heads: Sequence[Entity],
    tails: Sequence[Entity],
    candidates: NDArray[np.int64],
    links: Sequence[Relation],
) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Which candidates are right, and how much each counts."""
    right, namesake = np.zeros((2, len(heads), len(tails)), bool)
    names = np.array([tail.span.text for tail in tails])
    for link in links:
        row = heads.index(link.head)
        right[row, tails.index(link.tail)] = True
        namesake[row] |= names == link.tail.span.text
    weights = np.where(namesake & ~right, NAMESAKE_WEIGHT, 1)
    rows = np.arange(len(heads))[:, None]
    return right[rows, candidates], weights[rows, candidates] * (candidates >= 0)
