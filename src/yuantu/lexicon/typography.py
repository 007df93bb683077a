"""Spaces, quotes, tabs and control characters in a document's text."""

import re
from collections.abc import Iterator

from yuantu.schema.span import Span

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def squeeze(words: str) -> str:
    """`总 则` and `Ⅳ 级响应` lose their spaces; `Plan B` keeps its own."""
    return re.sub(r"(?<![A-Za-z])\s+|\s+(?![A-Za-z])", "", words)


def clip(words: str, most: int) -> str:
    """At most so many characters, of which the last is … where some were cut off."""
    return words if len(words) <= most else words[: most - 1] + "…"


def fit_for_xml(text: str) -> str:
    """XML cannot hold some characters even as references."""
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)


def ends_inside_quotes(words: str) -> bool:
    """A quotation that is never closed ends with its line."""
    return words.rfind("“") > max(words.rfind("”"), words.rfind("\n"))


def ends_inside_title(words: str) -> bool:
    return words.count("《") > words.count("》")


def split_cells(row: Span) -> Iterator[Span]:
    start = row.start
    for text in row.text.split("\t"):
        yield Span(text, start, start + len(text))
        start += len(text) + 1
