"""What a sentence says, as terms: its words, their pairs and its entities, less boilerplate."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise

from yuantu.lexicon.gazetteer import ordinary_names, regions_by_name
from yuantu.lexicon.patternbook import PatternBook, load_yaml
from yuantu.lexicon.vectors import is_known, rarity
from yuantu.lexicon.words import cut, fold_tightly

BOILERPLATE = PatternBook(__package__, "boilerplate.yaml")
CLAUSE_END, PAUSE = re.compile("[,;:。]"), re.compile(r"\W+")
NUMBER = re.compile(r"[\d.第一二三四五六七八九十百千万亿两]+[条元个年月日倍]?")
# The vectors take any unknown word for the rarest, and most are only uncommon.
UNKNOWN = 0.55
STOCK_WEIGHT, PAIR_WEIGHT = 0.6, 0.7
WORDS_IN_MEMORY = 50_000


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    weight: float
    # Whether it names something, as 算力 does and 监督管理 does not.
    is_subject: bool


def list_runs(text: str) -> list[list[str]]:
    """The runs of words that say something. Boilerplate has none."""
    folded = fold_tightly(text)
    if BOILERPLATE["sentence"].search(folded):
        return []
    clauses = CLAUSE_END.split(BOILERPLATE["name"].sub(" ", folded))
    kept = " ".join(clause for clause in clauses if not BOILERPLATE["clause"].search(clause))
    return cut_runs(kept)


def cut_runs(folded: str) -> list[list[str]]:
    return [run for phrase in PAUSE.split(folded) for run in _split_at_empty(_cut_finely(phrase))]


def list_terms(runs: list[list[str]]) -> list[Term]:
    """A single character counts only in a pair: jieba cuts 算力 and 云计算 in two."""
    weighed = [[*map(weigh, run)] for run in runs]
    words = (word for run in weighed for word in run if len(word.text) > 1)
    pairs = (_pair(one, other) for run in weighed for one, other in pairwise(run))
    return list({term.text: term for term in (*pairs, *words)}.values())


def find_shared_phrases(one: str, other: str) -> list[str]:
    """The longest runs of words that both have, and that name something."""
    theirs = " ".join(map("".join, list_runs(other)))
    phrases = []
    for run in list_runs(one):
        while run:
            length = next((n for n in range(len(run), 1, -1) if "".join(run[:n]) in theirs), 1)
            phrase, run = run[:length], run[length:]
            if "".join(phrase) in theirs and any(t.is_subject for t in list_terms([phrase])):
                phrases.append("".join(phrase))
    return list(dict.fromkeys(phrases))


@lru_cache(WORDS_IN_MEMORY)
def weigh(word: str) -> Term:
    is_stock = word in _listed("stock")
    return Term(
        word,
        (rarity(word) if is_known(word) else UNKNOWN) * (STOCK_WEIGHT if is_stock else 1),
        not is_stock,
    )


def _pair(one: Term, other: Term) -> Term:
    text = one.text + other.text
    # 个人信息 names something, though neither of its halves does.
    if is_known(text):
        return weigh(text)
    weight = PAIR_WEIGHT * (one.weight + other.weight) / 2
    return Term(text, weight, one.is_subject or other.is_subject or text in _listed("named"))


def _cut_finely(phrase: str) -> list[str]:
    """jieba has 个人/信息处理 beside 个人信息/保护. Halves and their pairs agree on both."""
    return [half for word in cut(phrase) for half in _halve(word)]


@lru_cache(WORDS_IN_MEMORY)
def _halve(word: str) -> tuple[str, ...]:
    halves = word[:2], word[2:]
    is_compound = len(word) >= 4 and not word.isascii() and all(map(is_known, halves))
    return halves if is_compound and not _is_empty(word) else (word,)


def _split_at_empty(words: list[str]) -> Iterator[list[str]]:
    return (list(run) for is_empty, run in groupby(words, _is_empty) if not is_empty)


@lru_cache(WORDS_IN_MEMORY)
def _is_empty(word: str) -> bool:
    """Two policies of one city have its name in common, whatever they are about."""
    is_place = word in regions_by_name() and word not in ordinary_names()
    return is_place or word in _listed("empty") or bool(NUMBER.fullmatch(word))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(load_yaml(__package__, "words.yaml")[name].split())
