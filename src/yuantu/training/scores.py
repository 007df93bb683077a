"""How well found entities and relations match labelled ones: same type, same edges."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from yuantu.schema.extraction import Entity, Extraction


@dataclass(frozen=True)
class Score:
    labelled: int
    found: int
    right: int

    @property
    def precision(self) -> float:
        return self.right / max(1, self.found)

    @property
    def recall(self) -> float:
        return self.right / max(1, self.labelled)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(1, self.labelled + self.found)


def score(pairs: Iterable[tuple[Extraction, Extraction]]) -> dict[tuple[str, str], Score]:
    """Of (labelled, found) pairs, by (`entities` or `relations`, type). The type "" is all."""
    counts: list[Counter[tuple[str, str]]] = [Counter(), Counter(), Counter()]
    for pair in pairs:
        labelled, found = (set(_facts(extraction)) for extraction in pair)
        for counter, facts in zip(counts, (labelled, found, labelled & found), strict=True):
            counter.update(key for part, kind, _ in facts for key in ((part, kind), (part, "")))
    return {key: Score(*(c[key] for c in counts)) for key in sorted(counts[0] | counts[1])}


def _facts(extraction: Extraction) -> Iterator[tuple[str, str, object]]:
    def place(entity: Entity) -> tuple[str, int, int]:
        return entity.type, entity.span.start, entity.span.end

    for entity in extraction.entities:
        yield "entities", entity.type, place(entity)
    for relation in extraction.relations:
        yield "relations", relation.type, (place(relation.head), place(relation.tail))
