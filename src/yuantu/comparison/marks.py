"""The words to mark in a sentence, such as those in which it differs from another."""

from dataclasses import replace

import rjieba
from rapidfuzz.distance import Indel

from yuantu.comparison.changes import Side
from yuantu.comparison.pieces import Piece
from yuantu.schema.span import Span

_NUMERALS = str.maketrans("ⅠⅡⅢⅣ", "一二三四")


def mark_differences(old: Piece, new: Piece) -> tuple[Side, Side]:
    before, after = _words(old), _words(new)
    edits = Indel.opcodes(*([word.text for word in words] for words in (before, after)))
    lost = [before[e.src_start : e.src_end] for e in edits if e.tag == "delete"]
    gained = [after[e.dest_start : e.dest_end] for e in edits if e.tag == "insert"]
    return _side(old, lost), _side(new, gained)


def quote_differences(old: Piece, new: Piece) -> tuple[Side, Side]:
    """With whole phrases for values, since the changed words alone do not read."""
    before, after = mark_differences(old, new)
    return replace(before, value=_own_phrases(old, new)), replace(
        after, value=_own_phrases(new, old)
    )


def _own_phrases(sentence: Piece, other: Piece) -> str:
    theirs = {phrase.key for phrase in other.phrases}
    own = (phrase.span.text for phrase in sentence.phrases if phrase.key not in theirs)
    return "，".join(own).rstrip("。；;")


def _words(sentence: Piece) -> list[Span]:
    """With one numeral for a level, so that Ⅰ级 and 一级 are cut and compared alike."""
    tokens = rjieba.tokenize(sentence.span.text.translate(_NUMERALS), "default", False)
    return [Span(*token).shift(sentence.span.start) for token in tokens]


def _side(sentence: Piece, runs: list[list[Span]]) -> Side:
    marks = [Span.cut(sentence.document.text, run[0].start, run[-1].end) for run in runs]
    marks = [mark for mark in marks if any(map(str.isalnum, mark.text))]
    return sentence.side("…".join(mark.text for mark in marks), marks)


def locate(words: str, within: Span) -> list[Span]:
    start = within.text.find(words)
    return [] if start < 0 else [Span(words, start, start + len(words)).shift(within.start)]
