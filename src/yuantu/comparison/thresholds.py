"""Changes in figures, in what they measure, and in the other conditions of a level."""

from collections.abc import Iterator, Sequence
from itertools import product

from yuantu.comparison.changes import Change, ChangeKind
from yuantu.comparison.figures import TIME, Figure
from yuantu.comparison.likeness import likeness
from yuantu.comparison.marks import locate
from yuantu.comparison.names import Names
from yuantu.comparison.patterns import PATTERNS
from yuantu.comparison.pieces import Piece
from yuantu.lexicon.words import cut

FigurePair = tuple[Figure | None, Figure | None]
# A longer run of figures is a table on one line, and is compared in order.
_MOST_FIGURES = 40


def pair_figures(old: Sequence[Figure], new: Sequence[Figure]) -> list[FigurePair]:
    """By what they measure, so that two figures that trade places are both changes."""
    scores = {
        (m, n): _score(old[m], new[n]) - 0.001 * abs(m - n)
        for m, shift in product(range(len(old)), range(-_MOST_FIGURES, _MOST_FIGURES))
        if 0 <= (n := m + shift) < len(new)
    }
    partners: dict[int, int] = {}
    taken: set[int] = set()
    for m, n in sorted(scores, key=lambda pair: -scores[pair]):
        if scores[m, n] > 0.55 and m not in partners and n not in taken:
            partners[m] = n
            taken.add(n)
    pairs: list[FigurePair] = [
        (figure, new[partners[m]] if m in partners else None) for m, figure in enumerate(old)
    ]
    return pairs + [(None, figure) for n, figure in enumerate(new) if n not in taken]


def _score(one: Figure, other: Figure) -> float:
    alike = likeness(one.measure, other.measure) if one.measure and other.measure else 0.5
    return 0.6 * alike + 0.5 * (one.unit == other.unit) + 0.3 * (one.value == other.value)


def compare_figure(pair: FigurePair, old: Piece, new: Piece, names: Names) -> Iterator[Change]:
    one, other = pair
    figures = [figure for figure in pair if figure]
    is_threshold = any(figure.is_threshold for figure in figures)
    if not (one and other and _are_equal(one, other)):
        kind = ChangeKind.TIME_LIMIT if figures[-1].unit == TIME else ChangeKind.FIGURE
        if is_threshold or (old.place.is_criterion and new.place.is_criterion and not new.tasks):
            kind = ChangeKind.THRESHOLD
        before, after = (
            piece.side(figure.span.text.strip(), [figure.span]) if figure else piece.side()
            for figure, piece in zip(pair, (old, new), strict=True)
        )
        yield Change(kind, before, after, figures[-1].measure or figures[0].measure)
    if not (one and other and is_threshold and one.measure and other.measure):
        return
    if differ(one.measure, other.measure, old, new, names):
        before = old.side(one.measure, locate(one.measure, old.span))
        yield Change(
            ChangeKind.MEASURE, before, new.side(other.measure, locate(other.measure, new.span))
        )


def _are_equal(one: Figure, other: Figure) -> bool:
    return one.value == other.value or one.span.text.split() == other.span.text.split()


def differ(one: str, other: str, old: Piece, new: Piece, names: Names) -> bool:
    """Words that only moved between a condition and its lead-in are no difference."""
    before, after = names.encode(one), names.encode(other)
    if before == after:
        return False
    if PATTERNS["connective"].findall(before) != PATTERNS["connective"].findall(after):
        return True
    return _adds_to(before, new, names) or _adds_to(after, old, names)


def _adds_to(words: str, piece: Piece, names: Names) -> bool:
    known = piece.sentence.key + "".join(names.encode(s.text) for s in piece.place.setting[-1:])
    return any(word not in known and not PATTERNS["idle"].fullmatch(word) for word in cut(words))


def without_figures(sentence: Piece, figures: Sequence[Figure]) -> str:
    letters = list(sentence.span.text)
    for figure in figures:
        start = figure.span.start - sentence.span.start
        letters[start : start + len(figure.span.text)] = "，" * len(figure.span.text)
    return "".join(letters)
