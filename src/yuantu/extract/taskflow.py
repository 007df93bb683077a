"""An extraction in the shape that PaddleNLP's Taskflow gives for one text."""

from collections.abc import Iterable
from typing import Any

from yuantu.schema.extraction import Entity, Extraction
from yuantu.schema.prompts import Prompts

Result = dict[str, list[dict[str, Any]]]


def as_taskflow(extraction: Extraction, prompts: Prompts) -> Result:
    """Only what was asked for. A prompt that found nothing has no key."""
    links = extraction.by_head()

    def describe(entity: Entity, chance: float, asked: str, seen: set[Entity]) -> Any:
        # An entity has its relations where it is listed in its own right, or else first named.
        is_opened = not seen or not (asked in prompts.entities or entity in seen)
        seen.add(entity)
        relations = _group(
            (link.type, describe(link.tail, link.confidence, tail, seen))
            for link in (links[entity] if is_opened else [])
            if (tail := prompts.asked_as(asked, link.type, link.tail.type))
        )
        return _describe(entity, chance) | ({"relations": relations} if relations else {})

    return _group(
        (entity.type, describe(entity, entity.span.confidence, entity.type, set()))
        for entity in extraction.entities
        if entity.type in prompts.entities
    )


def _describe(entity: Entity, chance: float) -> dict[str, Any]:
    span = entity.span
    # A classification's answer is no part of the text.
    extent = {"start": span.start, "end": span.end} if span.end else {}
    extras = {"attributes": dict(entity.attributes), "labels": _held(entity)}
    fields = {"text": span.text, **extent, "probability": round(chance, 6)}
    return fields | {name: value for name, value in extras.items() if value}


def _held(entity: Entity) -> list[str]:
    return [label for label, chance in entity.labels.items() if chance > 0.5]


def _group(items: Iterable[tuple[str, dict[str, Any]]]) -> Result:
    groups: Result = {}
    for name, item in items:
        groups.setdefault(name, []).append(item)
    return groups
