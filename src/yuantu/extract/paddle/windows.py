"""A text cut where no answer is likely to cross."""

import re
from collections.abc import Iterator

from yuantu.schema.span import Span

# The last sentence end, or failing that the last of a weaker kind of break.
BREAKS = tuple(
    re.compile(f"(?s).*(?:{marks})")
    for marks in ("[。！？!?][”’）》]?|\n", "[；;]", "[，：]", r"[、\s]", r"\W", ".")
)


def cut_at_breaks(passage: Span, size: int) -> Iterator[Span]:
    """Pieces of at most `size` characters, which together are the passage."""
    text, start = passage.text, 0
    while start < len(text):
        end = len(text)
        if end - start > size:
            found = (pattern.match(text, start, start + size) for pattern in BREAKS)
            end = next(filter(None, found)).end()
        yield Span.cut(text, start, end).shift(passage.start)
        start = end
