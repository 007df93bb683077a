"""Labelled sentences in, a classifier's folder out."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from pathlib import Path

import torch

from yuantu.extract.new_folder import check_free, new_folder
from yuantu.policy.classes import encode_sentence
from yuantu.training.classes.export import export
from yuantu.training.classes.fit import fit
from yuantu.training.classes.labels import Labelled
from yuantu.training.classes.network import BertReader, Classifier, GramReader, Tokens
from yuantu.training.encoder import load_encoder
from yuantu.training.narrowing import check_width, narrow_encoder
from yuantu.training.recipe import Recipe

# The text that the narrow encoder is fitted on, in rows about as long as a sentence.
SAMPLE_ROWS, ROW = 300, 64


def train(sentences: Sequence[Labelled], recipe: Recipe, output: Path) -> Iterator[float]:
    """Yields each epoch's loss. Narrowing comes first, which makes an epoch five times as fast."""
    check_free(output)
    random.seed(0)
    torch.manual_seed(0)
    encoder, vocabulary = load_encoder(recipe.encoder, recipe.layers, [])
    check_width(encoder, recipe.width)
    tokens = [encode_sentence(sentence.text, vocabulary) for sentence in sentences]
    pairs = [sentence.pair for sentence in sentences]
    if recipe.width:
        sample = _sample_rows(tokens)
        encoder = narrow_encoder(encoder.eval(), recipe.width, sample, torch.zeros_like(sample))
    reader, epochs = BertReader(encoder), recipe.count_epochs(sum(map(len, tokens)))
    yield from fit(reader, list(zip(tokens, pairs, strict=True)), epochs, vocabulary.ids["[MASK]"])
    with new_folder(output) as folder:
        export(Classifier(reader, GramReader(tokens, pairs)), vocabulary, folder)


def _sample_rows(sentences: Sequence[Tokens]) -> torch.Tensor:
    stream = cycle(chain.from_iterable(random.sample(sentences, len(sentences))))
    return torch.tensor(list(islice(stream, SAMPLE_ROWS * ROW))).view(SAMPLE_ROWS, ROW)
