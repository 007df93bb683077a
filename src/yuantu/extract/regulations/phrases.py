"""Cutting spans into statements and clauses, without looking inside brackets and quotes."""

from collections.abc import Sequence

from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.schema.span import Span

# Inside an aside, the signs that the grammar reads are swapped for Unicode's noncharacters.
_SIGNS = "，,；;：:。应须得禁可权准指罚"
_STAND_INS = "".join(chr(0xFDD0 + n) for n in range(len(_SIGNS)))
_MASK, _UNMASK = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


def mask_asides(text: str) -> str:
    """Also reads the `.` of a text in Latin punctuation as a full stop."""
    text = PATTERNS["latin_stop"].sub("。", text)
    return PATTERNS["aside"].sub(lambda aside: aside[0].translate(_MASK), text)


def unmask(words: str) -> str:
    return words.translate(_UNMASK)


def part(span: Span, start: int = 0, end: int | None = None) -> Span:
    """`span.text[start:end]`, stripped."""
    words = span.text[start:end]
    start += span.start + len(words) - len(words.lstrip())
    return Span(words.strip(), start, start + len(words.strip()))


def split(span: Span, unit: str) -> list[Span]:
    """Into each `sentence`, `statement` or `clause`."""
    return [part(span, *match.span()) for match in PATTERNS[unit].finditer(span.text)]


def join(whole: Span, pieces: Sequence[Span]) -> Span:
    """From the first piece of `whole` to the last."""
    return part(whole, pieces[0].start - whole.start, pieces[-1].end - whole.start)


def has(name: str, span: Span) -> bool:
    return PATTERNS[name].search(span.text) is not None


def opens(name: str, span: Span) -> bool:
    return PATTERNS[name].match(span.text) is not None


def without_fillers(span: Span) -> Span:
    """`但是施工单位还` is `施工单位`."""
    opening = next(PATTERNS["opening_filler"].finditer(span.text))
    closing = next(PATTERNS["closing_filler"].finditer(span.text, opening.end()))
    return part(span, opening.end(), closing.start())


def without_item_end(span: Span) -> Span:
    end = PATTERNS["item_end"].search(span.text)
    return part(span, 0, end.start()) if end else span
