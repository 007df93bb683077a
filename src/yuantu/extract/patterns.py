"""Entities that an ontology's patterns add to what a model or a rule found."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

from yuantu.schema.extraction import Entity, Extraction
from yuantu.schema.span import Span

Patterns = Mapping[str, Sequence[re.Pattern[str]]]


def amend(found: Extraction, text: str, patterns: Patterns) -> Extraction:
    """A relation goes with an entity that a match displaces."""
    if not patterns:
        return found
    kept = {*(entities := add_matches(text, found.entities, patterns, overlapping=True))}
    return Extraction(
        tuple(entities), tuple(r for r in found.relations if {r.head, r.tail} <= kept)
    )


def add_matches(
    text: str, entities: Sequence[Entity], patterns: Patterns, *, overlapping: bool
) -> list[Entity]:
    """In text order. A match yields to a whole of its type, and displaces pieces of itself.

    Pieces of another type stay where entities may be `overlapping`.
    """
    found = sorted(entities, key=lambda entity: entity.span.start)
    longest = max((len(entity.span.text) for entity in found), default=0)
    displaced, added = set(), []
    for match in _match(text, patterns):
        start, end = match.span.start, match.span.end
        first = bisect_right(found, start - longest, key=lambda entity: entity.span.start)
        last = bisect_left(found, end, key=lambda entity: entity.span.start)
        touching = [entity for entity in found[first:last] if entity.span.end > start]
        wholes = [e for e in touching if e.span.start <= start and end <= e.span.end]
        if all(whole.type != match.type for whole in wholes):
            added.append(match)
            pieces = (e for e in touching if e not in wholes or e.span.text == match.span.text)
            displaced |= {e for e in pieces if e.type == match.type or not overlapping}
    kept = [entity for entity in found if entity not in displaced]
    return sorted([*kept, *added], key=lambda entity: (entity.span.start, entity.span.end))


def _match(text: str, patterns: Patterns) -> list[Entity]:
    """Where two patterns of one type overlap, the earlier and then the longer match wins."""
    matches: list[Entity] = []
    for kind, group in patterns.items():
        extents = (found.span() for pattern in group for found in pattern.finditer(text))
        reached = 0
        for start, end in sorted(extents, key=lambda extent: (extent[0], -extent[1])):
            if reached <= start < end:
                matches.append(Entity(kind, Span.cut(text, start, end), "pattern"))
                reached = end
    return matches
