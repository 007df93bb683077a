"""Reviewed sentences as training data.

A model learns that whatever a passage does not mark is nothing. So a sentence is given only with
all that was extracted from it, and by default only once all of that has been reviewed.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from scipy.cluster.hierarchy import DisjointSet

from yuantu.cypher import statement
from yuantu.kg.store import Store
from yuantu.review.desk import Desk
from yuantu.review.shapes import Dataset
from yuantu.schema.declarations import Ontology
from yuantu.schema.document import Kind
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.item import Item, core_of, spans_of, spot_of, with_spans
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import to_plain
from yuantu.schema.section import cite
from yuantu.schema.span import Span, sentence_around
from yuantu.schema.task import Link, Task
from yuantu.training import task_labels

# The plans' tasks with their kind and order, which doccano has no place for.
TASKS = "tasks"
Line = dict[str, Any]


@dataclass(frozen=True)
class _Passage:
    text: str
    items: list[Item]
    unreviewed: int
    source: Line


def build_datasets(store: Store, document: str | None, *, unreviewed: bool) -> list[Dataset]:
    """One for each ontology, since a model is trained on one."""
    found: dict[str, list[tuple[_Passage, Line]]] = defaultdict(list)
    ids = (
        [document]
        if document
        else [r["id"] for r in store.read(statement("corrections/corrected"))]
    )
    for desk in (Desk(store.read, id) for id in ids):
        for name, ontology in _ontologies(desk).items():
            for passage in _cut_passages(desk, ontology):
                for dataset, line in _as_lines(name, ontology, passage):
                    found[dataset].append((passage, line))
    return [_gather(name, own, unreviewed) for name, own in sorted(found.items())]


def _gather(name: str, found: Sequence[tuple[_Passage, Line]], unreviewed: bool) -> Dataset:
    kept = [(passage, line) for passage, line in found if unreviewed or not passage.unreviewed]
    lines = (
        json.dumps(line | own.source | {"unreviewed": own.unreviewed}, ensure_ascii=False)
        for own, line in kept
    )
    return Dataset(name, (*lines,), len(found) - len(kept), sum(own.unreviewed for own, _ in kept))


def _ontologies(desk: Desk) -> dict[str, Ontology]:
    kind, own = desk.document.kind, desk.baseline.findings.supplement
    bundled = {} if kind is Kind.SHEET else {kind.value: bundled_ontology(kind)}
    return bundled | ({own.name: own.ontology} if own else {})


def _cut_passages(desk: Desk, ontology: Ontology) -> Iterator[_Passage]:
    """The sentences that a person has touched, each with those that its items reach into."""
    text, declares = desk.document.text, _declared_by(ontology)
    items = list(filter(declares, desk.items))
    touched = [core_of(item)[0] for item in filter(declares, desk.corrected.touched)]
    sentences = _Sentences(text, [*touched, *(s for item in items for s in spans_of(item))])
    groups = DisjointSet(sentences.all)
    for item in items:
        for pair in pairwise(map(sentences.of, spans_of(item))):
            groups.merge(*pair)
    members, held = defaultdict(list), defaultdict(list)
    for sentence in sentences.all:
        members[groups[sentence]].append(sentence)
    for item in items:
        held[groups[sentences.of(core_of(item)[0])]].append(item)
    wanted = {groups[sentences.of(span)] for span in touched}
    for group in (group for group in members if group in wanted):
        yield _join(desk, members[group], held[group])


class _Sentences:
    """Those that hold the spans. Where a span runs over a full stop, two sentences are one."""

    def __init__(self, text: str, spans: Sequence[Span]) -> None:
        self.all: list[Span] = []
        around = ((span, sentence_around(text, span)) for span in spans)
        extents = {(min(a.start, b.start), max(a.end, b.end)) for a, b in around}
        for own in (Span.cut(text, *extent) for extent in sorted(extents)):
            if self.all and own.start < self.all[-1].end:
                last = self.all.pop()
                own = Span.cut(text, last.start, max(last.end, own.end))
            self.all.append(own)

    def of(self, span: Span) -> Span:
        return self.all[_index_of(self.all, span)]


def _index_of(sentences: Sequence[Span], span: Span) -> int:
    return bisect_right(sentences, span.start, key=lambda sentence: sentence.end)


def _join(desk: Desk, sentences: Sequence[Span], items: Sequence[Item]) -> _Passage:
    """A line each, as a lead-in and its list are written."""
    offsets = list(accumulate((len(own.text) + 1 for own in sentences), initial=0))

    def move(span: Span) -> Span:
        at = _index_of(sentences, span)
        return span.shift(offsets[at] - sentences[at].start)

    section = cite(desk.document.sections, sentences[0].start)
    return _Passage(
        "\n".join(own.text for own in sentences),
        [with_spans(item, move) for item in items],
        sum(not desk.is_reviewed(item) for item in items),
        {"document": desk.id, "title": desk.title, "section": section},
    )


def _declared_by(ontology: Ontology) -> Callable[[Item], bool]:
    types = ontology.extracted

    def declares(item: Item) -> bool:
        if isinstance(item, Relation):
            return item.type in ontology.relations and declares(item.head) and declares(item.tail)
        return item.type in types if isinstance(item, Entity) else not types

    return declares


def _as_lines(name: str, ontology: Ontology, passage: _Passage) -> Iterator[tuple[str, Line]]:
    if name != Kind.PLAN:
        yield name, _as_doccano(passage.text, _by_prompt(passage.items, ontology))
        return
    tasks = [to_plain(item) for item in passage.items if isinstance(item, Task)]
    # The task that the first one follows is not in the passage.
    tasks[:1] = [first | {"link": Link.START} for first in tasks[:1]]
    line = {"text": passage.text, "tasks": tasks}
    yield TASKS, line
    yield name, _as_doccano(passage.text, task_labels.as_example(line).labelled)


def _by_prompt(items: Sequence[Item], ontology: Ontology) -> Extraction:
    entities = {
        spot_of(item): Entity(ontology.entities[item.type].title, item.span)
        for item in items
        if isinstance(item, Entity)
    }
    titles = {name: relation.title for name, relation in ontology.relations.items()}
    relations = (
        Relation(titles[item.type], entities[spot_of(item.head)], entities[spot_of(item.tail)])
        for item in items
        if isinstance(item, Relation)
    )
    return Extraction(tuple(entities.values()), tuple(relations))


def _as_doccano(text: str, labelled: Extraction) -> Line:
    ids = {entity: id for id, entity in enumerate(labelled.entities, 1)}
    return {
        "text": text,
        "entities": [
            {"id": id, "label": e.type, "start_offset": e.span.start, "end_offset": e.span.end}
            for e, id in ids.items()
        ],
        "relations": [
            {"id": id, "from_id": ids[r.head], "to_id": ids[r.tail], "type": r.type}
            for id, r in enumerate(labelled.relations, 1)
        ],
    }
