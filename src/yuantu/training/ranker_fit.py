"""Fitting the clause ranker to examples, and writing it as ONNX."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from yuantu.search.features import Features
from yuantu.search.query import Term
from yuantu.search.ranker import NETWORK, WORDS, network_inputs
from yuantu.training.ranker_network import NEVER, Jury, Ranker, log_chances
from yuantu.training.tracing import write_graph

JURY, EPOCHS, BATCH, RATE, DECAY = 5, 7, 32, 4e-3, 0.05
# A word gets a vector of its own if this many questions have it.
FREQUENT = 8
AXES = {
    "words": {1: "terms"},
    "terms": {1: "terms"},
    "clauses": {1: "clauses"},
    "pairs": {1: "clauses", 2: "terms"},
}


@dataclass(frozen=True)
class Example:
    question: str
    terms: Sequence[Term]
    features: Features
    # For each candidate, whether it answers. None does where the document has no answer.
    answers: Sequence[bool]


def fit_ranker(
    examples: Sequence[Example], folder: Path, *, jury: int = JURY, epochs: int = EPOCHS
) -> None:
    asked = {(e.question, term.span.text) for e in examples for term in e.terms}
    counts = Counter(word for _, word in asked)
    words = sorted(word for word, count in counts.items() if count >= FREQUENT)
    batches = _batches(examples, {word: id for id, word in enumerate(words, start=2)})
    rankers = [_fit(batches, len(words) + 2, epochs, seed) for seed in range(jury)]

    folder.mkdir(parents=True, exist_ok=True)
    (folder / WORDS).write_text(json.dumps(words, ensure_ascii=False), "utf-8")
    example = {name: tensor[:1] for name, tensor in zip(AXES, batches[-1], strict=False)}
    write_graph(Jury(rankers), example, folder / NETWORK, axes=AXES)


def _batches(examples: Sequence[Example], words: dict[str, int]) -> list[list[Tensor]]:
    """Questions of like length go together, so that little is padding."""
    shuffled = Random(0).sample(examples, len(examples))
    ordered = sorted(shuffled, key=lambda example: len(example.terms))
    return [_batch(ordered[at : at + BATCH], words) for at in range(0, len(ordered), BATCH)]


def _batch(examples: Sequence[Example], words: dict[str, int]) -> list[Tensor]:
    most, rows = max(len(example.terms) for example in examples), []
    for example in examples:
        inputs = {
            k: v[0] for k, v in network_inputs(example.features, example.terms, words).items()
        }
        inputs["pairs"] = np.pad(inputs["pairs"], [(0, 0), (0, most - len(example.terms)), (0, 0)])
        right = np.array([not any(example.answers), *example.answers])
        rows.append([*inputs.values(), right])
    columns = zip(*rows, strict=True)
    return [pad_sequence([*map(torch.from_numpy, column)], batch_first=True) for column in columns]


def _fit(batches: list[list[Tensor]], words: int, epochs: int, seed: int) -> Ranker:
    torch.manual_seed(seed)
    ranker = Ranker(words, *(tensor.shape[-1] for tensor in batches[0][1:4]))
    optimiser = torch.optim.AdamW(ranker.parameters(), RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, epochs * len(batches))
    order = Random(seed)
    for _ in range(epochs):
        for *inputs, right in order.sample(batches, len(batches)):
            chances = log_chances(ranker(*inputs))
            loss = -chances.masked_fill(~right, NEVER).logsumexp(1).mean()
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(ranker.parameters(), 1)
            optimiser.step()
            schedule.step()
    return ranker
