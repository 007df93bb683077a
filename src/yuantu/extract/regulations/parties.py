"""Who or what the words before a modal name."""

from dataclasses import dataclass, field

from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, join, opens, part, without_fillers
from yuantu.schema.span import Span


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
    for phrase in _gather_conditions(statement, clauses):
        _read_clause(setting, without_fillers(phrase))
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
    return not has("private_act" if has("official", party) else "official_act", action)


def split_parties(names: Span) -> list[Span]:
    """A list stays whole where its members may share words, as in 学校、医院的负责人."""
    if has("indivisible", names):
        return [names]
    parties, start = [], 0
    for joint in PATTERNS["list_joint"].finditer(names.text):
        if has("party", member := part(names, start, joint.start())):
            parties.append(member)
            start = joint.end()
    return [*parties, part(names, start)]


def _gather_conditions(statement: Span, clauses: list[Span]) -> list[Span]:
    """A condition that ends in 的 or 时 takes in the clauses that lead up to it."""
    phrases: list[Span] = []
    start = 0
    for end, clause in enumerate(clauses, 1):
        if has("closes_condition", clause):
            phrases.append(join(statement, clauses[start:end]))
            start = end
    return phrases + clauses[start:]


def _read_clause(setting: Setting, clause: Span) -> None:
    if not clause.text or (opens("purpose", clause) and not has("adverbial", clause)):
        return
    if is_party(clause):
        setting.party = clause
        return
    if not has("unwilling", clause):
        setting.topic = leading_party(clause) or setting.topic
    if has("adverbial", clause) or not has("main_clause", clause):
        setting.circumstances.append(clause)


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
    elif has("adverbial", head):
        setting.circumstances.append(head)
    else:
        setting.matter = head
