"""PaddleNLP's `ErnieTokenizer`: BERT's word pieces, except that a symbol is a word of its own."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

IDEOGRAPH = re.compile(
    "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
    "\U00020000-\U0002a6df\U0002a700-\U0002ceaf\U0002f800-\U0002fa1f]"
)
ALSO_SYMBOLS = "²º〇µØŋƱ"
LONGEST_WORD = 100


class Token(NamedTuple):
    id: int
    start: int
    end: int


class Tokenizer:
    def __init__(self, entries: Sequence[str], *, lower_case: bool) -> None:
        self.entries, self.lower_case = entries, lower_case
        self._ids = {entry: number for number, entry in enumerate(entries)}
        self.opener, self.separator = self._ids["[CLS]"], self._ids["[SEP]"]
        self._unknown = self._ids["[UNK]"]

    def encode(self, text: str) -> list[Token]:
        return [token for word in self._words(text) for token in self._pieces(*word)]

    def _words(self, text: str) -> Iterator[tuple[str, list[int]]]:
        """Each word as the vocabulary spells it, with the offset of each of its letters."""
        spellings = [_spell(character, self.lower_case) for character in text]
        offsets = [at for at, spelling in enumerate(spellings) for _letter in spelling]
        for word in re.finditer(r"\S+", "".join(spellings)):
            yield word[0], offsets[word.start() : word.end()]

    def _pieces(self, word: str, offsets: Sequence[int]) -> list[Token]:
        """The longest known pieces from the left. One gap makes the whole word unknown."""
        pieces, start = [], 0
        while start < len(word) <= LONGEST_WORD:
            prefix = "##" if start else ""
            ends = range(len(word), start, -1)
            end = next((end for end in ends if prefix + word[start:end] in self._ids), None)
            if end is None:
                break
            number = self._ids[prefix + word[start:end]]
            pieces.append(Token(number, offsets[start], offsets[end - 1] + 1))
            start = end
        return pieces if start == len(word) else [Token(self._unknown, offsets[0], offsets[-1] + 1)]


@lru_cache(maxsize=16384)
def _spell(character: str, lower_case: bool) -> str:
    """Without controls, perhaps without case and accents, and in spaces if it stands alone."""
    is_control = unicodedata.category(character)[0] == "C" and character not in "\t\n\r"
    if is_control or character == "\ufffd":
        return ""
    letters = character
    if lower_case:
        parts = unicodedata.normalize("NFD", character.lower())
        letters = "".join(part for part in parts if unicodedata.category(part) != "Mn")
    return "".join(f" {letter} " if _stands_alone(letter) else letter for letter in letters)


def _stands_alone(letter: str) -> bool:
    is_mark = unicodedata.category(letter)[0] in "PS" or letter in ALSO_SYMBOLS
    return is_mark or IDEOGRAPH.match(letter) is not None
