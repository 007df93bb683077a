"""What was found in a document, with people's corrections laid over it.

A correction says what is true of some words, and not how to edit one model's output. So it holds
whether a newer model finds the same there, something a little different, or nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from yuantu.kg.corrections.baseline import Baseline
from yuantu.schema.correction import PERSON, Correction, Renaming
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.item import (
    BODY,
    Extent,
    Identity,
    Item,
    Spot,
    bodies_of,
    confidence_of,
    extent_of,
    identity_of,
    spot_of,
    with_spans,
)
from yuantu.schema.span import Span
from yuantu.schema.task import Link, Task


class Corrected:
    def __init__(self, baseline: Baseline, corrections: Sequence[Correction]) -> None:
        """Takes those in force, in their order."""
        self._baseline = baseline
        self._tasks = {spot_of(task): task for task in baseline.findings.tasks}
        self._entities: dict[Spot, Entity] = {}
        for entity in baseline.extraction.entities:
            self._entities.setdefault(spot_of(entity), entity)
        self._triples = {
            (r.type, spot_of(r.head), spot_of(r.tail)): r.confidence
            for r in baseline.extraction.relations
        }
        self._merged: dict[tuple[str, str], str] = {}
        # The id of the correction that last spoke for each item.
        self.reviewed: dict[Identity, str] = {}
        # Each item that a person has judged, as it was and as it became.
        self.touched: list[Item] = []
        # The name that a split gives to a mention.
        self.meant: dict[Spot, str] = {}
        own = [correction for correction in corrections if not correction.is_shared]
        located = {correction.id: self._locate(correction) for correction in own}
        # What was later overruled must not come back because only the later word is lost.
        for correction in reversed(own):
            if not located[correction.id] and correction.follows in located:
                located[correction.follows] = None
        self.unmatched = [id for id, found in located.items() if not (found and self._apply(found))]

    @property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(self._tasks[spot] for spot in sorted(self._tasks))

    @property
    def entities(self) -> list[Entity]:
        return list(self._entities.values())

    @property
    def triples(self) -> list[Relation]:
        return [
            Relation(name, self._entities[head], self._entities[tail], confidence)
            for (name, head, tail), confidence in self._triples.items()
        ]

    @property
    def items(self) -> list[Item]:
        return [*self.tasks, *self.entities, *self.triples]

    @property
    def least_confidence(self) -> float | None:
        """Of what nobody has reviewed."""
        items: dict[Spot, Item] = {**self._tasks, **self._entities}
        own = [confidence_of(item) for spot, item in items.items() if spot not in self.reviewed]
        own += [round(c, 3) for triple, c in self._triples.items() if triple not in self.reviewed]
        return min(own, default=None)

    def method(self, item: Item) -> str:
        if identity_of(item) in self.reviewed:
            return PERSON
        if isinstance(item, Relation):
            return "rule" if spot_of(item.tail) in self._baseline.by_rule else "model"
        return item.method if isinstance(item, Entity) else "model"

    def name(self, entity: Entity) -> str:
        return self.merged(entity.type, self.meant.get(spot_of(entity), entity.span.text))

    def merged(self, label: str, name: str) -> str:
        seen = set()
        while (label, name) in self._merged and name not in seen:
            seen.add(name)
            name = self._merged[label, name]
        return name

    def meaning(self, body: Span) -> str | None:
        return self.meant.get((BODY, *extent_of(body)))

    def find_alike(self, other: "Corrected") -> set[Identity]:
        """The items that both have just as the extractor found them."""
        if (self.meant, self._merged) != (other.meant, other._merged):
            return set()
        tasks = (spot for spot, task in self._tasks.items() if other._tasks.get(spot) is task)
        entities = self._entities.keys() & other._entities.keys()
        triples = (triple for triple, _ in self._triples.items() & other._triples.items())
        alike: set[Identity] = {*tasks, *entities, *triples}
        return alike - {*self.reviewed, *other.reviewed}

    def find_overruled(self) -> list[Extent]:
        """The tasks and obligations of which a person has changed who does them."""
        changed = {*self._doers()} ^ {*Corrected(self._baseline, ())._doers()}
        return sorted({extent for extent, *_doer in changed})

    def _doers(self) -> Iterator[tuple[Extent, str, str | None]]:
        for task in self._tasks.values():
            yield extent_of(task.action), "", None
            for body in (*task.actors, *task.directed):
                yield extent_of(task.action), body.text, self.meaning(body)
        for name, head, tail in self._triples:
            if name == "BINDS":
                yield head[1:], self._entities[tail].span.text, self.meant.get(tail)

    def _locate(self, correction: Correction) -> Correction | None:
        """With its spans in this text, if they are all here and the ontology allows it."""
        find, made_on = self._baseline.places.locate, correction.made_on
        places = {(own.start, own.end): find(own, made_on) for own in correction.anchors}
        items = filter(None, (correction.before, correction.after))
        if not all(places.values()) or any(map(self._baseline.find_fault, items)):
            return None

        def move(span: Span) -> Span:
            return places.get(extent_of(span)) or span

        before, after, renaming = correction.before, correction.after, correction.renaming
        return replace(
            correction,
            before=before and with_spans(before, move),
            after=after and with_spans(after, move),
            renaming=renaming and replace(renaming, mentions=(*map(move, renaming.mentions),)),
        )

    def _apply(self, correction: Correction) -> bool:
        before, after = correction.before, correction.after
        if renaming := correction.renaming:
            return self._split(renaming) if renaming.mentions else self._merge(renaming)
        self.touched += filter(None, (before, after))
        if isinstance(before, Relation):
            self._drop_triple(before)
        if isinstance(before, Task):
            self._drop_task(before, passes_start=after is None)
        if isinstance(before, Entity) and not after:
            self._move_entity(self._find_twin(before), None)
        match after:
            case Task():
                self._drop_task(after, passes_start=False)
                self._tasks[spot_of(after)] = after
            case Entity():
                twin = self._find_twin(before) if isinstance(before, Entity) else None
                self._move_entity(twin or self._find_twin(after), after)
            case Relation():
                ends = (self._confirm(end, correction.id) for end in (after.head, after.tail))
                self._triples[after.type, next(ends), next(ends)] = 1.0
        if after:
            self.reviewed[identity_of(after)] = correction.id
        return True

    def _drop_task(self, task: Task, *, passes_start: bool) -> None:
        """The task at these words, or else those of the model's that lie mostly in them."""
        own = spot_of(task)
        covered = (
            spot
            for spot in self._tasks
            if spot[1] == own[1]
            or (spot not in self.reviewed and 2 * _shared(spot, own) > spot[2] - spot[1])
        )
        for spot in [own] if own in self._tasks else sorted(covered):
            self.reviewed.pop(spot, None)
            was_first = self._tasks.pop(spot).link is Link.START
            if passes_start and was_first and (later := [s for s in self._tasks if s > spot]):
                self._tasks[min(later)] = replace(self._tasks[min(later)], link=Link.START)

    def _drop_triple(self, triple: Relation) -> None:
        if (head := self._find_twin(triple.head)) and (tail := self._find_twin(triple.tail)):
            self._triples.pop((triple.type, head, tail), None)
            self.reviewed.pop((triple.type, head, tail), None)

    def _confirm(self, end: Entity, correction: str) -> Spot:
        """Whoever vouches for a triple vouches for its ends, which keep their attributes."""
        twin = self._find_twin(end)
        attributes = (self._entities[twin] if twin else end).attributes
        self._move_entity(twin, replace(end, attributes=attributes))
        self.reviewed.setdefault(spot_of(end), correction)
        return spot_of(end)

    def _find_twin(self, entity: Entity) -> Spot | None:
        """The entity itself, or else the model's that is most like it."""
        if (own := spot_of(entity)) in self._entities:
            return own
        return _likest(own, (spot for spot in self._entities if spot not in self.reviewed))

    def _move_entity(self, old: Spot | None, new: Entity | None) -> None:
        """Its triples go with it, as far as the ontology allows."""
        place = new and spot_of(new)
        if old and old != place:
            del self._entities[old]
            self.reviewed.pop(old, None)
            for name, head, tail in [triple for triple in self._triples if old in triple]:
                confidence = self._triples.pop((name, head, tail))
                by = self.reviewed.pop((name, head, tail), None)
                first, second = (place if end == old else end for end in (head, tail))
                if first and second and self._baseline.allows(name, first, second):
                    self._triples[name, first, second] = confidence
                    self.reviewed.update({(name, first, second): by} if by else {})
        if new:
            self._entities[spot_of(new)] = replace(new, method=PERSON)

    def _split(self, renaming: Renaming) -> bool:
        bodies = (span for task in self._tasks.values() for span in bodies_of(task))
        present = {*self._entities, *((BODY, *extent_of(span)) for span in bodies)}
        chosen = [(renaming.label, *extent_of(mention)) for mention in renaming.mentions]
        found = [own if own in present else _likest(own, present) for own in chosen]
        self.meant |= {spot: renaming.target for spot in (*chosen, *found) if spot}
        return any(found)

    def _merge(self, renaming: Renaming) -> bool:
        """Whether a merge of bodies finds its name is for fusion to say."""
        label = renaming.label
        names = {self.name(entity) for entity in self._entities.values() if entity.type == label}
        self._merged[label, renaming.source] = renaming.target
        return label == BODY or renaming.source in names


def _likest(own: Spot, others: Iterable[Spot]) -> Spot | None:
    """Of the same type, and sharing more than half of the shorter one's words."""
    alike = (
        spot
        for spot in others
        if spot[0] == own[0] and 2 * _shared(spot, own) > min(spot[2] - spot[1], own[2] - own[1])
    )
    return max(alike, key=lambda spot: (_shared(spot, own), spot), default=None)


def _shared(one: Spot, other: Spot) -> int:
    return min(one[2], other[2]) - max(one[1], other[1])
