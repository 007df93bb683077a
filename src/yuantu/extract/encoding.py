"""Prompts and a passage as the encoder's input: `[CLS] prompt [SEP] prompt [SEP] … text [SEP]`."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

WINDOW = 256
# BERT's Chinese vocabulary has no entry for these.
STAND_INS = {"\n": "[SEP]", " ": "[unused1]", "“": '"', "”": '"', "‘": "'", "’": "'", "—": "-"}


class Vocabulary:
    """One token a character, so that a token's position is its offset in the text."""

    def __init__(self, ids: Mapping[str, int]) -> None:
        self.ids = ids

    def encode(self, text: str) -> list[int]:
        return [self.ids.get(character) or self._substitute(character) for character in text]

    def encode_prompt(self, prompt: str) -> list[int]:
        """A prompt has no offsets to keep, so an English word may be one token."""
        return [self.ids[prompt.lower()]] if prompt.lower() in self.ids else self.encode(prompt)

    def _substitute(self, character: str) -> int:
        folded = " " if character != "\n" and character.isspace() else character.lower()
        forms = (STAND_INS.get(folded, folded), unicodedata.normalize("NFKC", folded), "[UNK]")
        return next(self.ids[form] for form in forms if form in self.ids)


def cut_windows(text: str, size: int = WINDOW) -> list[tuple[int, int]]:
    """Cut into windows of nearly equal length, at the strongest punctuation close by.

    Windows need no overlap: the layers above the encoder read the passage whole.
    """
    count = math.ceil(len(text) / size)
    cuts = [_nearest_break(text, len(text) * n // count, size // 10) for n in range(1, count)]
    return list(pairwise([0, *cuts, len(text)]))


def _nearest_break(text: str, position: int, reach: int) -> int:
    nearby = sorted(range(position - reach, position + reach), key=lambda at: abs(at - position))
    for marks in ("\n。", "；：", "，", "、"):
        for at in nearby:
            if text[at - 1] in marks:
                return at
    return position


def encode_passage(
    text: str, prompts: Sequence[str], vocabulary: Vocabulary, size: int = WINDOW
) -> dict[str, NDArray[Any]]:
    """The encoder's named inputs: one row of tokens a window, each opening with every prompt."""
    separator = vocabulary.ids["[SEP]"]
    opening, extents = [vocabulary.ids["[CLS]"]], []
    for prompt in prompts:
        ids = vocabulary.encode_prompt(prompt)
        extents.append((len(opening), len(opening) + len(ids)))
        opening += [*ids, separator]

    windows = cut_windows(text, size)
    longest = len(opening) + max(end - start for start, end in windows) + 1
    # Few distinct shapes let the runtimes reuse their kernels and buffers.
    width = math.ceil(longest / 16) * 16
    tokens = np.zeros((len(windows), width), np.int64)
    characters = []
    for row, (start, end) in enumerate(windows):
        ids = [*opening, *vocabulary.encode(text[start:end]), separator]
        tokens[row, : len(ids)] = ids
        characters.append(row * width + len(opening) + np.arange(end - start))

    segments = np.ones_like(tokens)
    segments[:, : len(opening)] = 0
    pooling = np.zeros((len(prompts), width), np.float32)
    for row, (start, end) in enumerate(extents):
        pooling[row, start:end] = 1 / (end - start)
    return {
        "tokens": tokens,
        "segments": segments,
        "pooling": pooling,
        "characters": np.concatenate(characters).astype(np.int64),
    }
