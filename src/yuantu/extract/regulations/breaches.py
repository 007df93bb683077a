"""Which obligation a violation breaks: by the place that it cites, or by the very same words."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator

from yuantu.extract.regulations.obligations import Obligation
from yuantu.extract.regulations.paragraphs import Place
from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has
from yuantu.lexicon.numerals import read_numeral
from yuantu.schema.extraction import Entity

# A citation that takes in more obligations than this points at none in particular.
MOST_CITED = 40
SHORTEST_WORDING = 4
# The share of the shorter wording that the other must repeat.
LEAST_OVERLAP = 0.6


class Breaches:
    def __init__(self, obligations: Iterable[Obligation]) -> None:
        self._at: dict[Place, list[Entity]] = defaultdict(list)
        self._worded: dict[tuple[str, bool], list[Entity]] = defaultdict(list)
        for obligation in obligations:
            entity, place = obligation.entity, obligation.place
            if (modality := entity.attributes["modality"]) != "may":
                self._worded[_wording(entity), modality == "must"].append(entity)
                for depth in range(len(place)):
                    self._at[place[: depth + 1]].append(entity)

    def find(self, violation: Entity, here: Place) -> list[Entity]:
        wording = _wording(violation)
        places = list(_cited(violation.span.text, here)) or list(
            _cited(violation.attributes.get("lead_in", ""), here)
        )
        if not places:
            same = self._worded.get((wording, has("omission", violation.span)), [])
            return same if len(same) == 1 and len(wording) >= SHORTEST_WORDING else []
        cited = [found for p in places if len(found := self._at.get(p, [])) <= MOST_CITED]
        candidates = [entity for found in cited for entity in found]
        if len(candidates) == 1 or len(wording) < SHORTEST_WORDING:
            return candidates
        return [e for e in candidates if _overlap(wording, _wording(e)) >= LEAST_OVERLAP]


def _cited(words: str, here: Place) -> Iterator[Place]:
    """第三条第一款、第二款 is (3, 1) and (3, 2). An item without a paragraph is in the first."""
    for citation in PATTERNS["citation"].finditer(words):
        place = here[:1] if citation["places"].startswith(("本条", "前款")) else ()
        if place and "前款" in citation["places"]:
            place = (*place, here[1] - 1)
        for step in PATTERNS["place"].finditer(citation["places"]):
            depth, number = "条款项".index(step["unit"]), read_numeral(step["number"])
            if depth < len(place):
                yield place
                between = range(place[depth] + 1, number)[:MOST_CITED] if step["through"] else ()
                yield from ((*place[:depth], n) for n in between)
            place = (*(*place, 1)[:depth], number)
        yield place


def _wording(entity: Entity) -> str:
    """What is left without citation, negation and formulas, or an offender named before them."""
    words = entity.span.text
    citation = PATTERNS["citation"].search(words)
    is_bare = citation and not words[citation.end() :].strip("的")
    return "" if is_bare else PATTERNS["not_wording"].sub("", words)


def _overlap(one: str, other: str) -> float:
    first, second = (set(itertools.pairwise(words)) for words in (one, other))
    return len(first & second) / max(1, min(len(first), len(second)))
