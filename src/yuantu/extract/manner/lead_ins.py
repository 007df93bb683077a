"""The lead-in that governs each item of a list: 可以采取下列措施：."""

from bisect import bisect_left
from collections.abc import Sequence

from yuantu.extract.manner.patterns import PATTERNS, clause_before

# No list of measures is longer, and the bound keeps the time linear.
LONGEST_LIST = 4000


def find_lead_ins(text: str, offsets: Sequence[int]) -> list[str]:
    """For each of the sorted offsets, the innermost lead-in that sets a manner, or ''."""
    lead_ins = [""] * len(offsets)
    for colon in PATTERNS["colon"].finditer(text):
        words = clause_before(text, colon.start())
        if PATTERNS["telling_lead_in"].search(words):
            end = colon.end() + _list_length(text[colon.end() : colon.end() + LONGEST_LIST])
            for n in range(bisect_left(offsets, colon.end()), bisect_left(offsets, end)):
                lead_ins[n] = words
    return lead_ins


def _list_length(after: str) -> int:
    if not PATTERNS["item"].match(after.lstrip()):
        return next(PATTERNS["plain_list_end"].finditer(after)).end()
    length, styles = 0, list[str]()
    for line in after.splitlines(keepends=True):
        if line.strip() and not _continues(styles, line.strip()):
            break
        length += len(line)
    return length


def _continues(styles: list[str], line: str) -> bool:
    """`styles` gathers the list's ways of numbering. A new one opens an inner list, at 1."""
    if not (item := PATTERNS["item"].match(line)):
        return False
    style = PATTERNS["arabic"].sub("1", PATTERNS["chinese"].sub("一", item[0]))
    style = PATTERNS["circled"].sub("①", style)
    if style != item[0]:
        return style in styles
    styles.append(style)
    return style != styles[0] or len(styles) == 1
