"""Who or what the words before a modal name."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, join, opens, part, split, without_fillers
from yuantu.schema.span import Span

# By how many characters a member of a list may be shorter than the first and still stand alone.
MOST_SHORTER = 2


@dataclass
class Setting:
    """All that stands before a modal."""

    party: Span | None = None
    matter: Span | None = None
    circumstances: list[Span] = field(default_factory=list)
    # The subject of a neighbouring clause, which an omitted subject may well be.
    topic: Span | None = None


def read_setting(statement: Span, clauses: list[Span], head: Span) -> Setting:
    """`head` is the modal's own clause up to the modal, and `clauses` are those before it."""
    setting = Setting()
    for phrase in _join_parties(statement, _gather_conditions(statement, clauses)):
        if has("adverbial", phrase) or not opens("coordinated", phrase):
            _read_clause(setting, without_fillers(phrase))
        elif setting.circumstances and setting.circumstances[-1].end + 1 == phrase.start:
            setting.circumstances[-1] = join(statement, [setting.circumstances[-1], phrase])
    if opens("coordinated", head):
        # What 并 or 但 follows on is a statement of its own: 不予批准，并不得开工.
        setting.circumstances = [span for span in setting.circumstances if has("adverbial", span)]
    head = without_fillers(head)
    if (time := PATTERNS["time_phrase"].match(head.text)) and is_party(part(head, time.end())):
        setting.circumstances.append(part(head, 0, time.end()))
        head = part(head, time.end())
    if head.text:
        _read_head(setting, head)
    elif setting.circumstances and not (setting.party or setting.topic):
        # A subject set off by a comma: 修订后的预案，应当重新备案.
        setting.matter = (
            None if has("adverbial", setting.circumstances[-1]) else setting.circumstances.pop()
        )
    return setting


def is_party(phrase: Span) -> bool:
    return has("party", phrase) and not (opens("activity", phrase) or has("takes_object", phrase))


def leading_party(clause: Span) -> Span | None:
    """The 建设单位 of 建设单位发现隐患."""
    match = PATTERNS["leading_party"].match(clause.text)
    return part(clause, 0, match.end()) if match else None


def fits(party: Span, action: Span) -> bool:
    """Whether an omitted subject can be this party: in 申请人…的，应当予以批准 it cannot."""
    return has("official", party) or not has("official_act", action)


def split_parties(names: Span) -> list[Span]:
    """A list stays whole where its members may share words, as in 被检查单位和个人."""
    if has("indivisible", names):
        return [names]
    parties, start = [], 0
    for joint in PATTERNS["list_joint"].finditer(names.text):
        if has("party", member := part(names, start, joint.start())):
            parties.append(member)
            start = joint.end()
    parties.append(part(names, start))
    shortest = min(len(party.text) for party in parties)
    return parties if len(parties[0].text) - shortest <= MOST_SHORTER else [names]


def _gather_conditions(statement: Span, clauses: list[Span]) -> list[Span]:
    """A condition that ends in 的 or 时 takes in the clauses that lead up to it."""
    phrases: list[Span] = []
    start = 0
    for end, clause in enumerate(clauses, 1):
        if has("closes_condition", clause):
            phrases.append(join(statement, clauses[start:end]))
            start = end
    return phrases + clauses[start:]


def _join_parties(statement: Span, phrases: list[Span]) -> Iterator[Span]:
    """A list of parties may run over commas."""
    for are_parties, run in itertools.groupby(phrases, is_party):
        members = list(run)
        yield from [join(statement, members)] if are_parties else members


def _read_clause(setting: Setting, clause: Span) -> None:
    if not clause.text or (opens("purpose", clause) and not has("adverbial", clause)):
        return
    if is_party(clause):
        setting.party = clause
        return
    if not has("passive_condition", clause):
        setting.topic = _actor(clause) or setting.topic
    if has("adverbial", clause) or not has("main_clause", clause):
        setting.circumstances.append(clause)


def _actor(phrase: Span) -> Span | None:
    """The subject of a condition, which may come after a time or a place."""
    rest = itertools.dropwhile(lambda c: opens("adverbial", c), split(phrase, "clause"))
    first = next(rest, phrase)
    return leading_party(phrase) or leading_party(part(phrase, first.start - phrase.start))


def _read_head(setting: Setting, head: Span) -> None:
    party = leading_party(head)
    rest = part(head, len(party.text)) if party else head
    if is_party(head):
        setting.party = head
    elif party and (
        "的" not in rest.text or opens("governing_preposition", rest) or has("adverbial", rest)
    ):
        setting.party = party
        setting.circumstances.append(rest)
    elif has("adverbial", head) and not opens("located_thing", head):
        setting.circumstances.append(head)
    else:
        setting.matter = head
