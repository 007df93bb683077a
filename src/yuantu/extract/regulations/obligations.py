"""The obligations of a paragraph and of the list that it leads in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from yuantu.extract.regulations import names
from yuantu.extract.regulations.duties import Duty, opening_act, read_duties
from yuantu.extract.regulations.paragraphs import Paragraph, Place
from yuantu.extract.regulations.parties import leading_party, split_parties
from yuantu.extract.regulations.phrases import has, opens, part, unmask, without_item_end
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.span import Span


@dataclass(frozen=True)
class Obligation:
    entity: Entity
    place: Place
    relations: tuple[Relation, ...]


def find_obligations(paragraph: Paragraph, lead: Duty | None = None) -> Iterator[Obligation]:
    duties: list[Duty] = []
    before = lead
    for sentence in paragraph.sentences:
        yield from (_describe(duty, paragraph.place) for duty in duties)
        duties = [] if opens("definition", sentence) else read_duties(sentence, before)
        duties = [duty for duty in duties if not _is_discretion_to_punish(duty)]
        before = Duty("", sentence, duties[-1].party) if duties else lead
    if paragraph.items:
        yield from _with_list(paragraph, duties)
    else:
        yield from (_describe(duty, paragraph.place) for duty in duties)


def _is_discretion_to_punish(duty: Duty) -> bool:
    return duty.modality == "may" and has("punishing", duty.action)


def _with_list(paragraph: Paragraph, duties: list[Duty]) -> Iterator[Obligation]:
    """The items stand for the phrase that says 下列: a condition, a subject, or else the action."""
    phrases = [without_item_end(item.sentences[0]) for item in paragraph.items]
    leading = None
    for duty in duties:
        if has("listed", duty.action) or (duty is duties[-1] and not _is_listed(duties)):
            leading = duty
        else:
            yield _describe(duty, paragraph.place, phrases)
    if leading:
        yield from _itemise(paragraph, leading)
    elif not _is_listed(duties) and not has("list_of_cases", paragraph.sentences[-1]):
        sentence = paragraph.sentences[-1]
        party = leading_party(sentence) if has("list_of_acts", sentence) else None
        for item in paragraph.items:
            yield from find_obligations(item, Duty("", sentence, party))


def _is_listed(duties: list[Duty]) -> bool:
    spans = (s for d in duties for s in (d.action, d.party, d.matter, *d.circumstances) if s)
    return any(has("listed", span) for span in spans)


def _itemise(paragraph: Paragraph, lead: Duty) -> Iterator[Obligation]:
    """An item with a modal of its own keeps it. Any other takes the lead-in's."""
    yield _describe(lead, paragraph.place)
    for item in paragraph.items:
        first, *others = item.sentences
        act = opening_act(first) if read_duties(first) else without_item_end(first)
        if act and act.text and has("list_of_acts", lead.action):
            yield _describe(replace(lead, action=act), item.place, lead_in=lead.action.text)
            rest = replace(item, sentences=[part(first, act.end - first.start), *others])
        else:
            rest = item
        yield from (_narrow(o, lead) for o in find_obligations(rest, lead))


def _narrow(obligation: Obligation, lead: Duty) -> Obligation:
    """The conditions of a lead-in hold for its items."""
    conditions = (
        Relation(names.APPLIES_WHEN, obligation.entity, names.entity(names.CIRCUMSTANCE, span))
        for span in lead.circumstances
    )
    return replace(obligation, relations=(*conditions, *obligation.relations))


def _describe(
    duty: Duty, place: Place, items: list[Span] | None = None, lead_in: str = ""
) -> Obligation:
    head = names.entity(
        names.OBLIGATION, duty.action, modality=duty.modality, lead_in=unmask(lead_in)
    )
    relations = (Relation(title, head, tail) for title, tail in _tails(duty, items or []))
    return Obligation(head, place, tuple(relations))


def _tails(duty: Duty, items: list[Span]) -> Iterator[tuple[str, Entity]]:
    for subject, relation, title in (
        (duty.party, names.BINDS, names.PARTY),
        (duty.matter, names.GOVERNS, names.MATTER),
    ):
        if subject:
            members = split_parties(subject) if subject is duty.party else [subject]
            for span in items if items and has("listed", subject) else members:
                yield relation, names.entity(title, span)
    for span in duty.circumstances:
        yield names.APPLIES_WHEN, names.entity(names.CIRCUMSTANCE, span)
        for item in items if has("listed", span) else ():
            lead_in = unmask(span.text)
            yield names.APPLIES_WHEN, names.entity(names.CIRCUMSTANCE, item, lead_in=lead_in)
