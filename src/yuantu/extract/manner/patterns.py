"""The words of permission, prohibition, haste and command."""

from yuantu.lexicon.patternbook import PatternBook

PATTERNS = PatternBook(__package__, "patterns.yaml")
# How far back a word can govern an action.
REACH = 120


def clause_before(text: str, end: int, floor: int = 0) -> str:
    """Back to the last full stop, semicolon or colon, without spaces."""
    before = text[max(floor, end - REACH) : end]
    return "".join(PATTERNS["stop"].split(before)[-1].split())
