"""The network on ONNX Runtime: a prompt and a passage in, the spans that it points at out."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yuantu.errors import ModelError
from yuantu.extract.folder import VOCABULARY
from yuantu.extract.paddle.tokenizer import Token, Tokenizer
from yuantu.extract.paddle.windows import cut_at_breaks
from yuantu.extract.runtime import open_graph, start_workers
from yuantu.i18n import _
from yuantu.schema.span import Span

NETWORK = "network.onnx"
INPUTS = ("tokens", "segments", "positions")
LONGEST_INPUT = 512
# The tokens that a prompt and a text share in `[CLS] prompt [SEP] text [SEP]`.
ROOM = LONGEST_INPUT - 3
THRESHOLD = 0.5
# Taskflow narrows the full-width ASCII of a prompt, and leaves that of the text.
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
OPTIONS = re.compile(r"\[[^\[\]]+\]$")


class Question(NamedTuple):
    prompt: str
    passage: Span


def is_classification(prompt: str) -> bool:
    """Whether it ends in its own answers, as `情感倾向[正向，负向]` does."""
    return OPTIONS.search(prompt.translate(NARROW)) is not None


class Pointer:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer(**json.loads((folder / VOCABULARY).read_bytes()))
            self._session = open_graph(folder / NETWORK)
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            message = _("The model in {folder} cannot be opened. Import it again. ({reason})")
            raise ModelError(message.format(folder=folder, reason=error)) from error
        self._encode = lru_cache(maxsize=64)(self._tokenizer.encode)

    def answer(self, questions: Iterable[Question]) -> list[list[Span]]:
        """The spans for each question. A classification's are options, with offsets of zero."""
        with start_workers() as pool:
            return list(pool.map(self._answer, questions))

    def can_ask(self, prompt: str) -> bool:
        """Whether it leaves enough room for a text."""
        return len(self._encode(prompt.translate(NARROW))) <= ROOM * 3 // 4

    def _answer(self, question: Question) -> list[Span]:
        prompt = question.prompt.translate(NARROW)
        asking, spans = self._encode(prompt), []
        for window, reading in self._fit(question.passage, ROOM - len(asking)):
            pairs = list(_pair(self._run(asking, reading)))
            if is_classification(prompt):
                options = _cut(prompt, asking, 1, pairs)
                spans += [Span(option.text, 0, 0, option.confidence) for option in options]
            else:
                found = _cut(window.text, reading, len(asking) + 2, pairs)
                spans += [span.shift(window.start) for span in found]
        return spans

    def _fit(self, passage: Span, room: int) -> Iterator[tuple[Span, list[Token]]]:
        tokens = self._encode(passage.text)
        if len(tokens) > room:
            for part in cut_at_breaks(passage, len(passage.text) * room // len(tokens)):
                yield from self._fit(part, room)
        elif tokens:
            yield passage, tokens

    def _run(self, asking: Sequence[Token], reading: Sequence[Token]) -> NDArray[np.float32]:
        first = [self._tokenizer.opener, *(token.id for token in asking), self._tokenizer.separator]
        second = [*(token.id for token in reading), self._tokenizer.separator]
        tokens = first + second
        rows = np.array(
            [tokens, [0] * len(first) + [1] * len(second), range(len(tokens))], np.int64
        )
        return np.asarray(self._session.run(None, dict(zip(INPUTS, rows, strict=True)))[0])


def _pair(chances: NDArray[np.float32]) -> Iterator[tuple[int, int, float]]:
    """Each end takes the nearest start at or before it, unless an earlier end stands between."""
    first = None
    for at in np.flatnonzero((chances > THRESHOLD).any(axis=1)).tolist():
        if chances[at, 0] > THRESHOLD:
            first = at
        if chances[at, 1] > THRESHOLD and first is not None:
            yield first, at, float(chances[first, 0]) * float(chances[at, 1])
            first = None


def _cut(
    text: str, tokens: Sequence[Token], position: int, pairs: Iterable[tuple[int, int, float]]
) -> list[Span]:
    """The pairs that lie wholly in a text, whose tokens stand from `position` of the input."""
    return [
        Span.cut(text, tokens[first - position].start, tokens[last - position].end, chance)
        for first, last, chance in pairs
        if position <= first and last < position + len(tokens)
    ]
