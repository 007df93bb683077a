"""A task that stays in its sentence, and now asks for something else: 调度水库 → 关闭水库."""

from collections.abc import Sequence

from yuantu.comparison.actors import join_words, list_actors
from yuantu.comparison.changes import Change, ChangeKind
from yuantu.comparison.names import Names
from yuantu.comparison.patterns import PATTERNS
from yuantu.comparison.pieces import Piece
from yuantu.lexicon.patternbook import load_yaml
from yuantu.lexicon.words import cut
from yuantu.schema.span import Span

# Its action, and its place among the action's words.
Word = tuple[Span, int]


def compare_actions(old: Sequence[Piece], new: Sequence[Piece], names: Names) -> Change | None:
    """Of two sentences' phrases. Words that only come, or only go, add or spare detail."""
    if not (old and new):
        return None
    one, other = old[0].sentence, new[0].sentence
    lost, gained = _swapped(_own_words(old, other, names), _own_words(new, one, names))
    if not (lost and gained):
        lost, gained = _reversed(old, other), _reversed(new, one)
        if not (lost or gained):
            return None
        lost, gained = lost or _actions(old), gained or _actions(new)
    changed = (phrase for phrase in new if set(_actions([phrase])) & set(gained))
    actors = join_words(actor for phrase in changed for actor in list_actors(phrase))
    before, after = (
        one.side(join_words(lost, "，"), lost),
        other.side(join_words(gained, "，"), gained),
    )
    return Change(ChangeKind.REWRITTEN, before, after, actors)


def _actions(phrases: Sequence[Piece]) -> list[Span]:
    """The whole phrase, where the model found its task in the other edition only."""
    return [span for p in phrases for span in [task.action for task in p.tasks] or [p.span]]


def _own_words(phrases: Sequence[Piece], other: Piece, names: Names) -> list[Word]:
    """Those for which the other sentence has neither the word nor a synonym."""
    return [
        (action, place)
        for action in _actions(phrases)
        for place, word in enumerate(_words(action, names))
        if not _says(other.key, word)
    ]


def _words(action: Span, names: Names) -> list[str]:
    words = cut(PATTERNS["no_deed"].sub(" ", names.encode(action.text)))
    return list(filter(str.strip, words))


def _swapped(old: Sequence[Word], new: Sequence[Word]) -> tuple[list[Span], list[Span]]:
    """The actions whose opening verb, or whose sentence's only other word, was replaced."""
    is_single = len(old) == len(new) == 1
    lost, gained = ([action for action, at in words if is_single or not at] for words in (old, new))
    return lost, gained


def _says(sentence: str, word: str) -> bool:
    groups: list[list[str]] = load_yaml(__package__, "synonyms.yaml")
    alike = (synonym for group in groups if word in group for synonym in group)
    return word in sentence or any(synonym in sentence for synonym in alike)


def _reversed(phrases: Sequence[Piece], other: Piece) -> list[Span]:
    """开放 has become 暂停开放."""
    if PATTERNS["reversal"].search(other.key):
        return []
    return [action for action in _actions(phrases) if PATTERNS["reversal"].search(action.text)]
