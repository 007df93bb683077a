"""One extraction that a person can judge: a task, an entity or a triple."""

from collections.abc import Callable
from dataclasses import replace

from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.span import Span
from yuantu.schema.task import Task

TASK, BODY = "Task", "Organization"
# Its types are an ontology's labels, and not their prompts.
Item = Task | Entity | Relation
Extent = tuple[int, int]
# The label and the extent of a task or an entity. No two in a document have the same.
Spot = tuple[str, int, int]
Identity = Spot | tuple[str, Spot, Spot]


def extent_of(span: Span) -> Extent:
    return span.start, span.end


def spot_of(item: Task | Entity) -> Spot:
    label, span = (TASK, item.action) if isinstance(item, Task) else (item.type, item.span)
    return label, span.start, span.end


def identity_of(item: Item) -> Identity:
    if isinstance(item, Relation):
        return item.type, spot_of(item.head), spot_of(item.tail)
    return spot_of(item)


def bodies_of(task: Task) -> tuple[Span, ...]:
    return *task.actors, *task.counterparts, *task.directed


def core_of(item: Item) -> tuple[Span, ...]:
    """The spans that make it this item and no other."""
    if isinstance(item, Relation):
        return item.head.span, item.tail.span
    return (item.action if isinstance(item, Task) else item.span,)


def spans_of(item: Item) -> tuple[Span, ...]:
    if isinstance(item, Task):
        return item.action, *bodies_of(item), *filter(None, (item.condition, item.deadline))
    return core_of(item)


def confidence_of(item: Item) -> float:
    """A task is as sure as its least sure part. Rounds as the graph does."""
    if isinstance(item, Relation):
        return round(item.confidence, 3)
    return round(min(span.confidence for span in spans_of(item)), 3)


def with_spans(item: Item, change: Callable[[Span], Span]) -> Item:
    if isinstance(item, Entity):
        return replace(item, span=change(item.span))
    if isinstance(item, Relation):
        head, tail = (replace(end, span=change(end.span)) for end in (item.head, item.tail))
        return replace(item, head=head, tail=tail)
    return replace(
        item,
        action=change(item.action),
        actors=tuple(map(change, item.actors)),
        counterparts=tuple(map(change, item.counterparts)),
        directed=tuple(map(change, item.directed)),
        condition=item.condition and change(item.condition),
        deadline=item.deadline and change(item.deadline),
    )
