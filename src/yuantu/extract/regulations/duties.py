"""The duties, bans and permissions of one sentence."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from yuantu.extract.regulations.parties import Setting, fits, leading_party, read_setting
from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, join, opens, part, split
from yuantu.schema.span import Span


@dataclass(frozen=True)
class Duty:
    modality: str
    action: Span
    party: Span | None = None
    matter: Span | None = None
    circumstances: tuple[Span, ...] = ()


def read_duties(sentence: Span, lead: Duty | None = None) -> list[Duty]:
    """`lead` is what a subject that the sentence omits may be taken from."""
    duties: list[Duty] = []
    for statement in split(sentence, "statement"):
        clauses = list(_clauses(statement))
        for count, (modal, setting, action) in enumerate(_parse(statement, clauses)):
            before = duties[-1] if duties else lead
            duty = _complete(modal, setting, action, before)
            shares = duties and (count or not (setting.party or setting.matter))
            if before and shares and not duty.circumstances:
                duty = replace(duty, circumstances=before.circumstances)
            duties.append(_with_cause(duty, sentence) if has("barring", statement) else duty)
        if duties and has("exception", statement) and (proviso := _proviso(statement, clauses)):
            duties[-1] = replace(duties[-1], circumstances=(*duties[-1].circumstances, proviso))
    return duties


def _with_cause(duty: Duty, sentence: Span) -> Duty:
    """三年内不得申请 follows from the wrong that an earlier statement describes."""
    if any(has("conditional", span) for span in duty.circumstances):
        return duty
    for statement in reversed(
        split(part(sentence, 0, duty.action.start - sentence.start), "statement")
    ):
        clauses = split(statement, "clause")
        if ends := [end for end, clause in enumerate(clauses, 1) if has("conditional", clause)]:
            cause = join(statement, clauses[: ends[-1]])
            return replace(duty, circumstances=(cause, *duty.circumstances))
    return duty


def opening_act(item: Span) -> Span | None:
    """What an item prescribes before a duty of its own: 巡查大坝 in 巡查大坝，遇险应当报告."""
    statement = next(iter(split(item, "statement")), item)
    clauses = split(statement, "clause")
    plain = list(itertools.takewhile(_is_bare_act, clauses))
    runs_on = any(
        opens("continuation", c) and has("adverbial", c) for c in clauses[len(plain) :][:1]
    )
    return join(statement, plain) if plain and not runs_on else None


def _is_bare_act(clause: Span) -> bool:
    return not (any(has(name, clause) for name in ("modal", "adverbial")) or leading_party(clause))


def _clauses(statement: Span) -> Iterator[Span]:
    """应当撤离且不得返回 is two clauses."""
    for clause in split(statement, "clause"):
        first = PATTERNS["modal"].search(clause.text)
        joints = PATTERNS["next_modal"].finditer(clause.text, first.end()) if first else ()
        start = 0
        for joint in joints:
            yield part(clause, start, joint.start())
            start = joint.end()
        yield part(clause, start)


def _find_modal(clause: Span) -> re.Match[str] | None:
    """Not one inside a condition or a noun phrase, as in 依法应当审批的."""
    modal = PATTERNS["modal"].search(clause.text)
    if not modal:
        return None
    head, rest = part(clause, 0, modal.start()), part(clause, modal.end())
    is_embedded = has("before_embedded_modal", head) or has("after_embedded_modal", rest)
    return None if is_embedded or len(rest.text) == 1 else modal


def _parse(statement: Span, clauses: list[Span]) -> Iterator[tuple[re.Match[str], Setting, Span]]:
    modals = {at: modal for at, clause in enumerate(clauses) if (modal := _find_modal(clause))}
    start = 0
    for at, following in zip(modals, [*modals, len(clauses)][1:], strict=False):
        modal, clause = modals[at], clauses[at]
        end = _action_end(clauses, at, following, is_ban=modal.lastgroup == "must_not")
        setting = read_setting(statement, clauses[start:at], part(clause, 0, modal.start()))
        action = join(statement, [part(clause, modal.end()), *clauses[at + 1 : end]])
        if clause.text[: modal.start()].endswith("除") and action.text.endswith("外"):
            action = part(action, 0, -1)
        yield modal, setting, action
        start = end


def _action_end(clauses: list[Span], at: int, following: int, *, is_ban: bool) -> int:
    """An action runs on over commas, until another condition, subject or modal starts."""
    for end in range(at + 1, following):
        clause = clauses[end]
        if has("conditional", clause) or has("exception", clause) or opens("contrast", clause):
            return end
        if following < len(clauses) and has("adverbial", clause):
            return end
        # In 不得设障，确保行洪 the second clause is not what is banned.
        if opens("own_subject", clause) or (is_ban and opens("aim", clause)):
            return end
    return following


def _proviso(statement: Span, clauses: list[Span]) -> Span | None:
    start = next((at for at, c in enumerate(clauses) if opens("contrast", c)), len(clauses) - 1)
    return None if any(map(_find_modal, clauses[start:])) else join(statement, clauses[start:])


def _complete(modal: re.Match[str], setting: Setting, action: Span, before: Duty | None) -> Duty:
    duty = Duty(
        str(modal.lastgroup), action, setting.party, setting.matter, tuple(setting.circumstances)
    )
    if PATTERNS["ban"].match(modal[0]):
        return _address_ban(duty)
    if agent := PATTERNS["agent"].match(action.text):
        party = part(action, *agent.span("name"))
        return replace(duty, party=party, matter=duty.matter or duty.party)
    if duty.party or duty.matter:
        return duty
    return _supply_subject(duty, setting.topic, before)


def _supply_subject(duty: Duty, topic: Span | None, before: Duty | None) -> Duty:
    """A new condition may bring in a new subject, so then the action has to suit the party."""
    if topic:
        return replace(duty, party=topic) if fits(topic, duty.action) else duty
    if not before:
        return duty
    if not duty.circumstances:
        return replace(duty, party=before.party, matter=None if before.party else before.matter)
    if not before.party or (has("official", before.party) and has("private_act", duty.action)):
        return duty
    return replace(duty, party=before.party) if fits(before.party, duty.action) else duty


def _address_ban(duty: Duty) -> Duty:
    """禁止 binds everybody unless it says whom, and in 国家禁止… the subject is who bans."""
    named = PATTERNS["banned_party"].match(duty.action.text)
    if named and named.end() < len(duty.action.text):
        party, action = part(duty.action, 0, named.end()), part(duty.action, named.end())
        return replace(duty, party=party, action=action)
    if duty.party and (duty.party.text == "国家" or has("official", duty.party)):
        return replace(duty, party=None)
    return duty
