"""How far the network is from one labelled passage."""

import random
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from yuantu.extract.encoding import WINDOW, Vocabulary, encode_passage
from yuantu.extract.folder import READER, Habits
from yuantu.extract.linking import Array, Linking, Pairs
from yuantu.extract.pairs import Inputs
from yuantu.extract.pointers import CHANNELS, END, INSIDE, START, decode_entities
from yuantu.schema.extraction import Entity, Extraction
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
        text, labelled = example.text, example.labelled
        logits, *vectors = self._run(READER, self._encode(text))
        guesses = decode_entities(text, logits.detach().cpu().numpy(), self._habits)
        entities = _add_false_finds(labelled.entities, guesses)
        linking = Linking(self._run, self._habits, text, entities, *vectors)
        losses = [
            *(self._label_loss(group, scores) for group, scores in linking.labels()),
            *(_link_loss(pairs, labelled) for pairs in linking.pairs()),
        ]
        return sum(losses, self._pointer_loss(logits, labelled.entities))

    def _run(self, graph: str, inputs: Mapping[str, Array]) -> Sequence[Tensor]:
        device = self.network.reader.encoder.device
        tensors = {name: torch.as_tensor(array, device=device) for name, array in inputs.items()}
        outputs = self.network.graphs[graph](**tensors)
        return outputs if isinstance(outputs, tuple) else [outputs]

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

    def _pointer_loss(self, logits: Tensor, entities: Sequence[Entity]) -> Tensor:
        logits = logits[:, : len(self._prompts.pointing)]
        wanted = np.zeros(logits.shape, np.float32)
        for entity in entities:
            span, column = entity.span, self._prompts.pointing.index(entity.type)
            wanted[span.start, column, START] = wanted[span.end - 1, column, END] = 1
            wanted[span.start : span.end, column, INSIDE] = 1
        return _weigh(logits, wanted, np.where(np.equal(CHANNELS, INSIDE), INSIDE_WEIGHT, 1))

    def _label_loss(self, group: Sequence[Entity], logits: Tensor) -> Tensor:
        wanted = np.array(
            [[e.labels.get(name, np.nan) for name in self._prompts.all] for e in group]
        )
        return _weigh(logits, np.nan_to_num(wanted), ~np.isnan(wanted) * LABEL_WEIGHT)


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


def _link_loss(pairs: Pairs, labelled: Extraction) -> Tensor:
    heads, tails, candidates = pairs.heads, pairs.tails, pairs.candidates
    right, namesake = np.zeros((2, len(heads), len(tails)), bool)
    names = np.array([tail.span.text for tail in tails])
    for link in (link for link in labelled.relations if link.type == pairs.relation):
        row = heads.index(link.head)
        right[row, tails.index(link.tail)] = True
        namesake[row] |= names == link.tail.span.text
    true = {*labelled.entities}
    weights = np.where(namesake & ~right, NAMESAKE_WEIGHT, 1) * [[head in true] for head in heads]
    rows = np.arange(len(heads))[:, None]
    return _weigh(
        pairs.scores, right[rows, candidates], weights[rows, candidates] * (candidates >= 0)
    )
