"""What one edition says and the other does not: the tasks added and removed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from yuantu.comparison.actors import join_words, list_actors
from yuantu.comparison.alignment import Alignment, may_pair
from yuantu.comparison.changes import ChangeKind, Side
from yuantu.comparison.index import Index
from yuantu.comparison.likeness import share_within
from yuantu.comparison.patterns import PATTERNS
from yuantu.comparison.pieces import Piece
from yuantu.schema.section import Part

# So much of a phrase in one other sentence, and it was only merged, split or turned round.
_STILL_SAID = 0.65
# In the sentence that its own became, this much will do.
_HALF = 0.5
_SHORTEST = 3


class Leftovers:
    """The changed sentences of one edition, set against all of the other's."""

    def __init__(self, alignment: Alignment, *, of_old: bool) -> None:
        self._partner = alignment.partner
        self._sentences = alignment.changed_old if of_old else alignment.changed_new
        changed = alignment.changed_new if of_old else alignment.changed_old
        self._index = Index(changed)
        self._equals: dict[str, list[Piece]] = defaultdict(list)
        for sentence in alignment.new if of_old else alignment.old:
            for phrase in sentence.phrases:
                self._equals[phrase.key].append(phrase)
        self._kind = ChangeKind.REMOVED if of_old else ChangeKind.ADDED
        self.phrases = {p for s in self._sentences for p in s.phrases if self._is_own(p)}

    def report(self) -> Iterator[tuple[Piece, tuple[ChangeKind, Side, str]]]:
        """One for each sentence, with the bodies whose tasks they are."""
        for sentence in self._sentences:
            own = [phrase for phrase in sentence.phrases if phrase in self.phrases]
            is_whole = not any(piece in self._partner for piece in (sentence, *sentence.phrases))
            if own and is_whole and sentence.place.is_criterion:
                yield sentence, (ChangeKind.CONDITION, _whole(sentence), "")
            elif tasks := list(filter(lays_down, own)):
                actions = [task.action for phrase in tasks for task in phrase.tasks]
                actors = join_words(actor for phrase in tasks for actor in list_actors(phrase))
                side = sentence.side(join_words(actions, "，"), actions)
                yield sentence, (self._kind, side, actors)
            elif own and is_whole:
                yield sentence, (ChangeKind.WORDING, _whole(sentence), "")

    def _is_own(self, phrase: Piece) -> bool:
        if phrase in self._partner:
            return False
        sentence = self._partner.get(phrase.sentence)
        if sentence and (len(phrase.gist) < _SHORTEST or _says(sentence, phrase, _HALF)):
            return False
        near = (s for s in self._index.near(phrase) if _holds_for(s, phrase))
        if not phrase.place.is_criterion and any(_says(s, phrase, _STILL_SAID) for s in near):
            return False
        return not any(_repeats(other, phrase) for other in self._equals.get(phrase.key, ()))


def lays_down(phrase: Piece) -> bool:
    """A plan's purpose is no task, nor is what a publisher put before the first chapter."""
    if not phrase.tasks or any(map(PATTERNS["purpose"].search, phrase.place.headings)):
        return False
    chapters = (section for section in phrase.document.sections if section.part is Part.GENERAL)
    return phrase.span.start >= next((chapter.start for chapter in chapters), 0)


def _whole(sentence: Piece) -> Side:
    return sentence.side(sentence.span.text.rstrip("。；;"), [sentence.span])


def _says(sentence: Piece, phrase: Piece, least: float) -> bool:
    return share_within(phrase.gist, sentence.gist) >= least


def _holds_for(other: Piece, phrase: Piece) -> bool:
    if not may_pair(other, phrase.sentence):
        return False
    return phrase.place.agrees_with(other.place) or bool(phrase.place.levels & other.place.holds_at)


def _repeats(other: Piece, phrase: Piece) -> bool:
    """The level still has the very same task, perhaps by inheriting it."""
    levels = phrase.place.levels
    is_covered = bool(levels) and levels <= other.place.holds_at
    return is_covered and _actors(other) == _actors(phrase) and _same_bodies(other, phrase)


def _actors(phrase: Piece) -> Sequence[str]:
    return [actor.text for actor in list_actors(phrase)]


def _same_bodies(one: Piece, other: Piece) -> bool:
    return one.sentence.bodies == other.sentence.bodies
