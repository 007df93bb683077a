"""Bodies that have a new name. A body whose work goes to another has none."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from yuantu.comparison.alignment import Alignment
from yuantu.comparison.changes import Change, ChangeKind, Side
from yuantu.comparison.likeness import likeness
from yuantu.comparison.marks import locate
from yuantu.comparison.names import Names
from yuantu.comparison.pieces import Piece
from yuantu.comparison.spellings import list_mentions
from yuantu.lexicon.bodies.parsing import Parts, split_prefix
from yuantu.lexicon.bodies.patterns import PATTERNS as BODY_PATTERNS
from yuantu.lexicon.bodies.vocabulary import is_known, kin_of, vocabulary
from yuantu.lexicon.patternbook import load_yaml
from yuantu.schema.findings import Findings

Rename = tuple[str, str]
# The share of a name's uses that a writer may have forgotten to change.
_OVERLOOKED = 0.2


def find_renames(
    old: Findings, new: Findings, alignment: Alignment, names: Names
) -> dict[Rename, Change]:
    """By the signs of a name that has gone, and of a new one that stands where it stood."""
    uses, after = _count_uses(old, alignment.old, names), _count_uses(new, alignment.new, names)
    gone = {sign for sign in uses if after[sign] <= _OVERLOOKED * uses[sign]}
    come = after.keys() - uses.keys()
    votes: Counter[Rename] = Counter()
    evidence: dict[Rename, tuple[Piece, Piece]] = {}
    for one, other in alignment.pairs(alignment.changed_old):
        for pair in product(sorted(one.bodies & gone), sorted(other.bodies & come)):
            votes[pair] += 1
            evidence.setdefault(pair, (one, other))
    first_old, first_new = _first_uses(alignment.old), _first_uses(alignment.new)
    # A successor's sentences may all be new.
    for old_sign, new_sign in product(*(_listed(signs, names) for signs in (gone, come))):
        evidence.setdefault((old_sign, new_sign), (first_old[old_sign], first_new[new_sign]))
    ranked = {pair: _rank(pair, votes[pair], uses[pair[0]], names) for pair in evidence}
    for pair in _redefined(old, new, names):
        if pair[0] in gone and pair[1] in first_new:
            evidence[pair], ranked[pair] = (first_old[pair[0]], first_new[pair[1]]), math.inf
    return {
        pair: Change(ChangeKind.RENAMED, *_sides(pair, evidence[pair], names))
        for pair in _choose(sorted(filter(ranked.get, ranked), key=lambda pair: -ranked[pair]))
    }


def _redefined(old: Findings, new: Findings, names: Names) -> Iterator[Rename]:
    """What one short form stands for in each edition."""
    for short in sorted(old.short_forms.keys() & new.short_forms.keys()):
        one, other = (names.encode(edition.short_forms[short]) for edition in (old, new))
        if one[:1] != other[:1]:
            yield one[:1], other[:1]


def _first_uses(sentences: Sequence[Piece]) -> dict[str, Piece]:
    return {sign: sentence for sentence in reversed(sentences) for sign in sentence.bodies}


def _listed(signs: set[str], names: Names) -> list[str]:
    cores = {s: split_prefix(names.standard[s], names.region).core for s in sorted(signs)}
    return [sign for sign, core in cores.items() if _is_listed(core) and not names.is_field(sign)]


def _count_uses(findings: Findings, sentences: Sequence[Piece], names: Names) -> Counter[str]:
    """A bare field counts only where it was read as a body."""
    written = (sign for sentence in sentences for sign in sentence.bodies)
    mentioned = {sign for name in list_mentions(findings) for sign in names.find(name)}
    return Counter(s for s in written if s in mentioned or not names.is_field(s))


def _rank(pair: Rename, votes: int, uses: int, names: Names) -> float:
    """Zero where the two are different bodies."""
    old, new = (names.standard[sign] for sign in pair)
    one, other = (split_prefix(name, names.region) for name in (old, new))
    if one.place and other.place and one.place != other.place:
        return 0
    fields = _field(one.core), _field(other.core)
    if _are_kin(*fields) or (old, new) in _successions():
        return 2 + votes if _tier(one) == _tier(other) else 0
    if _is_listed(one.core) and _is_listed(other.core):
        return 0
    is_throughout = votes > 1 and votes >= (1 - _OVERLOOKED) * uses
    is_alike = fields[0] in fields[1] or fields[1] in fields[0] or likeness(*fields) >= 0.6
    return votes / uses if is_throughout or is_alike else 0


def _tier(name: Parts) -> tuple[object, ...]:
    """A ministry, a province's department and the class of them all are three bodies."""
    return name.place, name.core.endswith("部门"), _field(name.core) == name.core, bool(name.prefix)


def _is_listed(core: str) -> bool:
    return is_known(core.removeprefix("国家")) or core in vocabulary().national


def _field(core: str) -> str:
    """国家粮食局 -> 粮食."""
    name = BODY_PATTERNS["headquarters"].sub("", BODY_PATTERNS["national_prefix"].sub("", core))
    return BODY_PATTERNS["department"].sub("", name) or core


def _are_kin(old: str, new: str) -> bool:
    return kin_of(old) == kin_of(new) or (old, new) in _successions()


@cache
def _successions() -> set[tuple[str, str]]:
    lines = map(str.split, load_yaml(__package__, "successors.yaml"))
    return {(old, new) for old, *successors in lines for new in successors}


def _choose(best_first: Iterable[Rename]) -> Iterator[Rename]:
    taken: set[str] = set()
    for pair in best_first:
        if taken.isdisjoint(pair):
            taken.update(pair)
            yield pair


def _sides(pair: Rename, sentences: tuple[Piece, Piece], names: Names) -> tuple[Side, Side]:
    old, new = (
        sentence.side(name := names.find(sentence.span.text)[sign], locate(name, sentence.span))
        for sign, sentence in zip(pair, sentences, strict=True)
    )
    return old, new
