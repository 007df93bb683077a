"""Violations, their penalties, and who imposes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from yuantu.extract.regulations import names
from yuantu.extract.regulations.paragraphs import Paragraph
from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import (
    has,
    join,
    opens,
    part,
    split,
    unmask,
    without_item_end,
)
from yuantu.lexicon.quantities import find_quantities
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.span import Span

# These are for the courts, the police or an employer, not for the authority named before them.
_IMPOSED_ELSEWHERE = {"criminal", "detention", "public_security", "discipline", "compensation"}


@dataclass(frozen=True)
class _Charge:
    """What holds for the penalties that follow."""

    violation: Span | None = None
    aggravation: Span | None = None
    authority: Span | None = None


def find_penalties(paragraph: Paragraph) -> Iterator[Relation]:
    return _read_paragraph(paragraph, _Charge())


def _read_paragraph(paragraph: Paragraph, charge: _Charge) -> Iterator[Relation]:
    for sentence in paragraph.sentences:
        for statement in split(sentence, "statement"):
            charges, charge = _read_statement(statement, charge)
            for penalty, held in charges:
                yield from _relate(penalty, held, paragraph)
    if has("powers", paragraph.sentences[-1]):
        return
    for item in paragraph.items:
        # An item such as 发生较大事故的 grades the violation of its lead-in.
        is_listed = charge.violation and has("list_of_cases", charge.violation)
        grades = opens("aggravation", item.sentences[0]) and not is_listed
        yield from _read_paragraph(item, charge if grades else _Charge(authority=charge.authority))


def _read_statement(
    statement: Span, charge: _Charge
) -> tuple[list[tuple[Entity, _Charge]], _Charge]:
    penalties: list[tuple[Entity, _Charge]] = []
    pending: list[Span] = []
    named = None
    for clause in split(statement, "clause"):
        agent = PATTERNS["agent"].search(clause.text) or PATTERNS["punisher"].match(clause.text)
        kind = _kind(clause)
        if not kind:
            pending.append(clause)
        elif accusing := _accusing(pending):
            charge = _accuse(charge, statement, accusing)
        if has("conditional", clause):
            named = None
        elif agent:
            named = part(clause, *agent.span("name"))
        if kind:
            pending = []
            # The body in 责令停业直至由发证机关吊销许可证 has this one penalty to decide.
            is_apart = _is_imposed_elsewhere(kind, charge) or bool(agent and "直至" in clause.text)
            if named and not is_apart:
                charge = replace(charge, authority=named)
            words = _without_agent(clause, agent)
            held = replace(charge, authority=named) if is_apart else charge
            penalties.append((names.entity(names.PENALTY, words, kind=kind, **_fine(words)), held))
            named = None
    if not penalties and named:
        # A sanction of no known kind still names the violation for those that follow.
        accusing = _accusing(pending)
        charge = _accuse(charge, statement, accusing) if accusing else charge
        charge = replace(charge, authority=named)
    return penalties, charge


def _is_imposed_elsewhere(kind: str, charge: _Charge) -> bool:
    by_superior = kind == "discipline" and charge.authority and has("superior", charge.authority)
    return kind in _IMPOSED_ELSEWHERE and not by_superior


def _without_agent(clause: Span, agent: re.Match[str] | None) -> Span:
    """Unless the words before the agent say whom it punishes, or how."""
    if not agent or "对" in (before := part(clause, 0, agent.start())).text or _kind(before):
        return clause
    return part(clause, agent.end())


def _kind(clause: Span) -> str:
    penalty = PATTERNS["penalty"].match(clause.text)
    if not penalty or has("conditional", clause) or has("unsafe_penalty", clause):
        return ""
    return str(penalty.lastgroup)


def _accusing(clauses: list[Span]) -> list[Span]:
    """The clauses up to the last that describes a wrong."""
    ends = [end for end, clause in enumerate(clauses, 1) if has("accusation", clause)]
    if ends and not has("conditional", clauses[ends[-1] - 1]):
        return [clause for clause in clauses if not opens("agent", clause)]
    return clauses[: max(ends, default=0)]


def _accuse(charge: _Charge, statement: Span, clauses: list[Span]) -> _Charge:
    words = join(statement, clauses)
    if charge.violation and opens("aggravation", words):
        return replace(charge, aggravation=words)
    authority = None if charge.violation else charge.authority
    if (found := PATTERNS["inspector"].match(words.text)) and words.text[found.end() : -1]:
        return _Charge(part(words, found.end()), None, part(words, *found.span("name")))
    if clauses[:-1] and opens("gravity", clauses[-1]):
        return _Charge(join(statement, clauses[:-1]), clauses[-1], authority)
    return _Charge(words, None, authority)


def _fine(words: Span) -> dict[str, str]:
    amount = PATTERNS["fine_amount"].search(words.text)
    found = find_quantities(amount["amount"]) if amount else []
    if len(found) != 1 or found[0].unit != "元":
        return {}
    bounds = {"least_yuan": found[0].lower, "most_yuan": found[0].upper}
    return {name: f"{bound.value:.12g}" for name, bound in bounds.items() if bound}


def _relate(penalty: Entity, charge: _Charge, paragraph: Paragraph) -> Iterator[Relation]:
    if not charge.violation or opens("sequel", charge.violation):
        return
    for violation in _violations(charge.violation, paragraph):
        yield Relation(names.PUNISHED_BY, violation, penalty)
    if charge.aggravation:
        circumstance = names.entity(names.CIRCUMSTANCE, charge.aggravation)
        yield Relation(names.APPLIES_WHEN, penalty, circumstance)
    if charge.authority and penalty.attributes["kind"] != "compensation":
        yield Relation(names.IMPOSED_BY, penalty, names.entity(names.AUTHORITY, charge.authority))


def _violations(words: Span, paragraph: Paragraph) -> list[Entity]:
    if not (paragraph.items and has("list_of_cases", words)):
        return [names.entity(names.VIOLATION, words)]
    return [
        names.entity(names.VIOLATION, _wrong(item.sentences[0]), lead_in=unmask(words.text))
        for item in paragraph.items
    ]


def _wrong(item: Span) -> Span:
    """An item without the penalty that it may set for itself."""
    clauses = split(item, "clause")
    end = next((at for at, clause in enumerate(clauses) if _kind(clause)), 0)
    accusing = _accusing(clauses[:end])
    return without_item_end(join(item, accusing) if accusing else item)
