"""Changes in who does a task, who else it names, and whether it must be done."""

from collections.abc import Iterator, Sequence

from yuantu.comparison.actors import join_words, list_actors, paragraph_up_to
from yuantu.comparison.changes import Change, ChangeKind
from yuantu.comparison.likeness import likeness
from yuantu.comparison.marks import locate
from yuantu.comparison.names import SIGN, Names
from yuantu.comparison.patterns import PATTERNS
from yuantu.comparison.pieces import Piece
from yuantu.comparison.places import REACH
from yuantu.lexicon.typography import squeeze
from yuantu.schema.span import Span
from yuantu.schema.task import Modality

_MODAL_WORDS = {Modality.MUST: "必须", Modality.MAY: "可以", Modality.MUST_NOT: "不得"}


def compare_duties(old: Piece, new: Piece, names: Names) -> Iterator[Change]:
    """Of two phrases that say the same."""
    reassigned = _compare_actors(old, new, names)
    yield from filter(None, [reassigned, _compare_modality(old, new, names)])
    told = {*reassigned.leaves, *reassigned.joins} if reassigned else set()
    yield from filter(None, [_compare_parties(old, new, names, told)])


def _compare_actors(old: Piece, new: Piece, names: Names) -> Change | None:
    before, after = list_actors(old), list_actors(new)
    before, after = before or _stand_ins(old, new, names), after or _stand_ins(new, old, names)
    if not (before and after):
        return None
    if [names.encode(a.text) for a in before] == [names.encode(a.text) for a in after]:
        return None
    is_unchanged = old.sentence.key == new.sentence.key
    lost = _absent(before, new, after, names, is_unchanged)
    gained = _absent(after, old, before, names, is_unchanged)
    if not (lost or gained) and _swaps_lead(old, new, before, after, names):
        lost, gained = before[:1], after[:1]
    if not any(_is_named(actor, names) for actor in (*lost, *gained)):
        return None
    return Change(
        ChangeKind.REASSIGNED,
        old.side(join_words(before), lost),
        new.side(join_words(after), gained),
        join_words((task.action for task in new.tasks or old.tasks), "，"),
        *(tuple(dict.fromkeys(_owner(a, names) for a in actors)) for actors in (lost, gained)),
    )


def _stand_ins(phrase: Piece, other: Piece, names: Names) -> list[Span]:
    """Where the model found no actor: a body that opens the phrase, as one opens the other."""
    if not (list_actors(other) and SIGN.match(phrase.key) and SIGN.match(other.key)):
        return []
    return locate(names.find(phrase.span.text).get(phrase.key[0], "\n"), phrase.span)


def _absent(
    actors: Sequence[Span], other: Piece, theirs: Sequence[Span], names: Names, is_unchanged: bool
) -> list[Span]:
    """Those whose name is nowhere that the other phrase could have taken its actor from."""
    start = other.sentence.span.start
    around = [Span.cut(other.document.text, max(start, other.span.end - REACH), other.span.end)]
    if is_unchanged or any(actor.start < start for actor in theirs):
        around = [
            paragraph_up_to(other),
            *other.place.setting,
            *[other.sentence.span] * is_unchanged,
        ]
    spellings = (squeeze, names.encode, lambda words: _bare(words, names))
    known = [(spell, "|".join(spell(s.text) for s in (*around, *theirs))) for spell in spellings]
    return [a for a in actors if not any(spell(a.text) in words for spell, words in known)]


def _bare(words: str, names: Names) -> str:
    return names.encode(PATTERNS["qualifier"].sub("", words))


def _swaps_lead(
    old: Piece, new: Piece, before: Sequence[Span], after: Sequence[Span], names: Names
) -> bool:
    """A会同B has become B会同A."""
    one, other = ([_bare(actor.text, names) for actor in actors] for actors in (before, after))
    have_leads = all(PATTERNS["jointly"].search(phrase.sentence.key) for phrase in (old, new))
    return have_leads and one[0] != other[0] and set(one) == set(other)


def _is_named(actor: Span, names: Names) -> bool:
    is_body = names.find(actor.text) or PATTERNS["body_or_post"].search(actor.text)
    return bool(is_body) and not PATTERNS["vague"].search(actor.text)


def _owner(actor: Span, names: Names) -> str:
    """民政部门, of 县级人民政府民政部门. A post is its own owner."""
    key = names.encode(actor.text)
    return names.find(actor.text).get(key[-1:], actor.text)


def _compare_modality(old: Piece, new: Piece, names: Names) -> Change | None:
    before, after = ({task.modality for task in phrase.tasks} for phrase in (old, new))
    if len(before) != 1 or len(after) != 1 or before == after:
        return _compare_discretion(old, new)
    if _modal_words(old, names) == _modal_words(new, names):
        return None
    one, other = (
        phrase.side(_MODAL_WORDS[phrase.tasks[0].modality], [phrase.span]) for phrase in (old, new)
    )
    return Change(ChangeKind.MODALITY, one, other, new.tasks[0].action.text)


def _compare_discretion(old: Piece, new: Piece) -> Change | None:
    """视情 has come or gone, which in a lead-in holds for a whole list."""
    words = PATTERNS["discretion"]
    is_lenient = [phrase.sentence.is_lenient for phrase in (old, new)]
    is_same = likeness(old.sentence.gist, new.sentence.gist) > 0.5
    if (
        all(is_lenient)
        or not is_same
        or not (found := words.search(old.key) or words.search(new.key))
    ):
        return None
    one, other = (
        phrase.side(found[0] * lenient, locate(found[0], phrase.span))
        for phrase, lenient in zip((old, new), is_lenient, strict=True)
    )
    return Change(ChangeKind.MODALITY, one, other, words.sub("", new.span.text).rstrip("。；"))


def _modal_words(phrase: Piece, names: Names) -> list[str]:
    lead_in = "".join(names.encode(span.text) for span in phrase.place.setting[-1:])
    return PATTERNS["modal"].findall(lead_in + phrase.sentence.key)


def _compare_parties(old: Piece, new: Piece, names: Names, told: set[str]) -> Change | None:
    """A recipient, a member or a body consulted."""
    lost, gained = _only_in(old, new, names, told), _only_in(new, old, names, told)
    if not (lost or gained):
        return None
    one, other = (
        phrase.side("、".join(found), [at for name in found for at in locate(name, phrase.span)])
        for phrase, found in ((old, lost), (new, gained))
    )
    return Change(ChangeKind.PARTY, one, other, "", tuple(lost), tuple(gained))


def _only_in(phrase: Piece, other: Piece, names: Names, told: set[str]) -> list[str]:
    if not (signs := phrase.bodies - other.sentence.bodies):
        return []
    actors = (a.text for part in (other, *phrase.sentence.phrases) for a in list_actors(part))
    signs -= {sign for name in (*told, *actors) for sign in names.find(name)}
    parties = (
        party.text for task in phrase.tasks for party in (*task.counterparts, *task.directed)
    )
    read = {sign for name in parties for sign in names.find(name)}
    written = names.find(PATTERNS["title"].sub("", phrase.span.text))
    return [n for s, n in written.items() if s in signs and (s in read or not names.is_field(s))]
