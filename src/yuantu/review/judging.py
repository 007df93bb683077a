"""Accepting, fixing, rejecting and adding one item."""

from dataclasses import replace

from yuantu.errors import CorrectionError, StaleItemError
from yuantu.i18n import _
from yuantu.kg.corrections.log import append
from yuantu.kg.documents import correcting
from yuantu.kg.store import Run, Store
from yuantu.review.desk import Desk
from yuantu.review.signing import Signature, check_name, record
from yuantu.schema.correction import PERSON, Correction, Verdict
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.item import Item, core_of, identity_of, spans_of, with_spans
from yuantu.schema.span import Span
from yuantu.schema.task import Task, TaskKind

LONGEST_SPAN, MOST_SPANS, LONGEST_ATTRIBUTE = 1000, 100, 1000


def judge(
    store: Store,
    signature: Signature,
    document: str,
    verdict: Verdict,
    id: str | None,
    given: Item | None,
) -> Correction:
    def work(run: Run) -> Correction:
        desk = Desk(run, document)
        before = None if id is None else _require(desk, id)
        after = before if verdict is Verdict.ACCEPT else given and _check(desk, given, before)
        correction = signature.sign(
            run,
            desk,
            verdict,
            before=before and with_spans(before, lambda span: _trim(span, span.confidence)),
            after=after and _vouch_for(after),
            follows=before and desk.corrected.reviewed.get(identity_of(before)),
        )
        with correcting(run, [document]):
            append(run, correction)
        return correction

    return record(store, signature, work)


def check_span(desk: Desk, span: Span) -> Span:
    text = desk.document.text
    if not (0 <= span.start < span.end <= len(text)) or text[span.start : span.end] != span.text:
        message = _("The text does not have these words from {start} to {end}. Select them again.")
        raise CorrectionError(message.format(start=span.start, end=span.end))
    if not span.text.strip() or len(span.text) > LONGEST_SPAN:
        message = _("A span needs from 1 to {limit} characters. Select other words.")
        raise CorrectionError(message.format(limit=LONGEST_SPAN))
    return _trim(span)


def _require(desk: Desk, id: str) -> Item:
    if item := desk.find(id):
        return item
    start = id.partition(".")[0]
    for other in reversed(desk.corrections):
        if start in (str(span.start) for span in other.spans):
            raise _came_first(other)
    raise StaleItemError(_("The document has no such extraction now. Load it again."))


def _came_first(other: Correction) -> StaleItemError:
    message = _("{author} has corrected this meanwhile. Look at it again before you change it.")
    return StaleItemError(message.format(author=other.author))


def _check(desk: Desk, given: Item, before: Item | None) -> Item:
    if before and type(before) is not type(given):
        raise CorrectionError(
            _("A fix keeps a task a task, and so on. Reject it, and add another.")
        )
    if len(spans_of(given)) > MOST_SPANS:
        raise CorrectionError(_("A task may have up to {limit} parts.").format(limit=MOST_SPANS))
    item = with_spans(given, lambda span: check_span(desk, span))
    if fault := desk.baseline.find_fault(item):
        raise CorrectionError(fault)
    if isinstance(item, Task) and item.counterparts and item.kind is TaskKind.NORMAL:
        raise CorrectionError(_("Only a task that sends or receives has counterparts."))
    for entity in _entities(item):
        for value in entity.attributes.values():
            check_name(value, LONGEST_ATTRIBUTE)
    _check_room(desk, item, before)
    return item


def _check_room(desk: Desk, item: Item, before: Item | None) -> None:
    """Nothing may take the place of an item that the person has not looked at."""
    for other in desk.items:
        if _collide(item, other) and not (before and identity_of(before) == identity_of(other)):
            message = _("“{words}” is there already. Accept, fix or reject that one.")
            raise StaleItemError(message.format(words=" → ".join(s.text for s in core_of(other))))


def _collide(one: Item, other: Item) -> bool:
    if isinstance(one, Task) and isinstance(other, Task):
        return one.action.start < other.action.end and other.action.start < one.action.end
    return type(one) is type(other) and identity_of(one) == identity_of(other)


def _entities(item: Item) -> tuple[Entity, ...]:
    if isinstance(item, Relation):
        return item.head, item.tail
    return (item,) if isinstance(item, Entity) else ()


def _vouch_for(item: Item) -> Item:
    """With confidence 1, and nothing left of the model's own opinion."""
    match item := with_spans(item, _trim):
        case Entity():
            return _as_persons(item)
        case Relation():
            return Relation(item.type, _as_persons(item.head), _as_persons(item.tail))
    actors, counterparts, directed = (
        tuple(dict.fromkeys(spans)) for spans in (item.actors, item.counterparts, item.directed)
    )
    either = item.either and len(actors) > 1
    return replace(item, actors=actors, either=either, counterparts=counterparts, directed=directed)


def _as_persons(entity: Entity) -> Entity:
    return Entity(entity.type, entity.span, PERSON, attributes=dict(entity.attributes))


def _trim(span: Span, confidence: float = 1.0) -> Span:
    """Without the blanks that a mouse picks up at either edge."""
    words = span.text.strip()
    start = span.start + span.text.index(words)
    return Span(words, start, start + len(words), confidence)
