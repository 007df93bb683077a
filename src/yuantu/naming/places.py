"""The places that a question names, and the documents of each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import rjieba

from yuantu.lexicon.gazetteer import LONGEST_PLACE, regions_by_name
from yuantu.lexicon.regions import (
    NATION,
    Region,
    find_leading_region,
    find_regions,
    is_within,
    rank_of,
)
from yuantu.lexicon.topics import find_topic_words
from yuantu.lexicon.words import cut
from yuantu.naming.entry import Entry, spellings
from yuantu.naming.index import Index
from yuantu.naming.vocabulary import PATTERNS
from yuantu.schema.document import Kind
from yuantu.schema.metadata import Rank

_NOWHERE = Index(())


@dataclass(frozen=True, slots=True)
class Place:
    start: int
    end: int
    region: Region


class Atlas:
    def __init__(self, entries: Sequence[Entry], before: "Atlas | None" = None) -> None:
        self.everywhere = Index(entries)
        by_region = defaultdict(list)
        for entry in entries:
            for region in _homes(entry):
                by_region[region].append(entry)
        local = sorted((region for region in by_region if len(region) > 1), key=len, reverse=True)
        self._own = {name: region for region in local for name in _own_spellings(region)}
        for entry in entries:
            # Beside 青川市's documents, those of 青川机场 are not taken for 青川县's.
            if (region := self._own.get(entry.title[:2], ())) and region not in _homes(entry):
                by_region[region].append(entry)
        known = before._indexes if before else {}
        self._indexes: dict[Region, Index] = {
            region: own if (own := known.get(region)) and own.entries == held else Index(held)
            for region, held in by_region.items()
        }
        self._openings = {name[:2] for name in self._own}
        self._misspelt = {
            name[:at] + "?" + name[at + 1 :]: region
            for region in local
            for name in spellings(region[-1])[-1:]
            for at in range(len(name))
            if len(name) > 2
        }

    def at(self, region: Region) -> Index:
        return self._indexes.get(region, _NOWHERE)

    def find_places(self, text: str) -> list[Place]:
        """In text order. The documents may know places that the gazetteer does not."""
        listed = [Place(span.start, span.end, region) for span, region in find_regions(text)]
        listed = [place for place in listed if not _is_chance(text, place)]
        found = [*self._find_own(text), *listed, *_find_unlisted(text, listed), *_find_nation(text)]
        places: list[Place] = []
        for place in sorted(found or self._find_misspelt(text), key=lambda p: (p.start, -p.end)):
            if places and place.start == places[-1].end and _lies_in(place, places[-1]):
                places[-1] = Place(places[-1].start, place.end, place.region)
            elif not places or place.start >= places[-1].end:
                places.append(place)
        return [place for place in places if not _is_landmark(text, place)]

    def _find_own(self, text: str) -> Iterator[Place]:
        for start in range(len(text)):
            if text[start : start + 2] in self._openings:
                for end in range(start + 2, min(start + LONGEST_PLACE, len(text)) + 1):
                    if region := self._own.get(text[start:end]):
                        yield Place(start, end, region)

    def _find_misspelt(self, text: str) -> Iterator[Place]:
        """黑龙讲, where the wrong character is no part of a word."""
        for start in range(len(text) - 2):
            for name in (text[start : start + 3], text[start : start + 4]):
                for at, wrong in enumerate(name):
                    region = self._misspelt.get(name[:at] + "?" + name[at + 1 :])
                    if region and wrong in cut(text):
                        yield Place(start, start + len(name), region)


def _homes(entry: Entry) -> list[Region]:
    """A law that names no place is the nation's. A case also belongs to the places around it."""
    if entry.name.kind is Kind.CASE:
        return [entry.region[:depth] for depth in range(2, len(entry.region) + 1)]
    return [entry.region or (() if entry.name.kind is Kind.PLAN else NATION)]


def _own_spellings(region: Region) -> list[str]:
    """Those that the gazetteer would miss or mistake: it takes 青川 for 青川县."""
    table = regions_by_name()
    if region[-1] in table:
        return [region[-1]] if len(region[-1]) > 2 else []
    names = spellings(region[-1])
    return [name for name in names if all(len(other) > 3 for other in table.get(name, ()))]


def _find_unlisted(text: str, listed: list[Place]) -> Iterator[Place]:
    """海岳省, known only by its shape and by the hazard that follows it. Not 被广东省."""
    provinces = [text[place.start : place.end] for place in listed if len(place.region) == 2]
    for opening in PATTERNS["clause_start"].finditer(text):
        start = opening.end()
        region = find_leading_region(text[start : start + 8])
        if len(region) == 2 and text.startswith(region[1], start):
            end = start + len(region[1])
            is_other = PATTERNS["not_a_place"].search(region[1]) or any(
                province in region[1] for province in provinces
            )
            if _opens_with_topic(text, end) and not is_other:
                yield Place(start, end, region)


def _find_nation(text: str) -> Iterator[Place]:
    return (Place(*match.span(), NATION) for match in PATTERNS["nation"].finditer(text))


def _lies_in(inner: Place, outer: Place) -> bool:
    return outer.region != NATION and is_within(inner.region, outer.region)


def _is_chance(text: str, place: Place) -> bool:
    """A county's short name that begins inside another word: 成安 in 划成安保."""
    if place.end - place.start > 2 or rank_of(place.region) is not Rank.COUNTY:
        return False
    starts = accumulate((len(word) for word, _ in rjieba.tag(text, False)), initial=0)
    return place.start not in starts and not _opens_with_topic(text, place.end)


def _is_landmark(text: str, place: Place) -> bool:
    """宜昌站 is a gauge, and 香港 is mostly where somebody is from or bound for."""
    if PATTERNS["abroad"].match(text, place.start):
        return place.start > 0 and not _opens_with_topic(text, place.end)
    return len(place.region) > 2 and bool(PATTERNS["landmark"].match(text, place.end))


def _opens_with_topic(text: str, start: int) -> bool:
    return any(word.start == 0 for word in find_topic_words(text[start:][:10].removeprefix("的")))
