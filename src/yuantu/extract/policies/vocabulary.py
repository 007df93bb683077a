"""The grammar's patterns and word lists."""

import re
from functools import cache

from yuantu.lexicon.patternbook import PatternBook, load_yaml

PATTERNS = PatternBook(__package__, "patterns.yaml")
# No listed word is longer.
LONGEST_WORD = 4


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(load_yaml(__package__, "words.yaml")[name].split())


@cache
def groups(name: str) -> dict[str, str]:
    """Each word of a grouped list, with its group."""
    grouped = load_yaml(__package__, "words.yaml")[name]
    return {word: group for group, listed in grouped.items() for word in listed.split()}


@cache
def plain_verbs() -> re.Pattern[str]:
    """Verbs that are never part of a noun."""
    verbs = groups("verbs").keys() - words("nominal")
    return re.compile("|".join(sorted(verb for verb in verbs if len(verb) == 2)))


def beginnings(phrase: str) -> list[str]:
    """What may be the first word, longest first."""
    return [phrase[:size] for size in range(min(LONGEST_WORD, len(phrase)), 0, -1)]


def endings(phrase: str) -> list[str]:
    """What may be the last word, longest first."""
    return [phrase[-size:] for size in range(min(LONGEST_WORD, len(phrase)), 0, -1)]
