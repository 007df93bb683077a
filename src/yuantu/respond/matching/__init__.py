"""The checklists and the past cases that fit the description of an incident."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary

from yuantu.kg.store import Store
from yuantu.lexicon.regions import is_within
from yuantu.qa.library import Library, consult_library
from yuantu.qa.notices import warn
from yuantu.qa.question import normalise
from yuantu.respond.matching.cache import Stamped, read_cache, update_cache
from yuantu.respond.matching.cases import Cases
from yuantu.respond.matching.checklists import Checklists, Hit, without_rivals
from yuantu.respond.matching.concepts import Term, marked
from yuantu.respond.matching.doubts import hints_at_trouble
from yuantu.respond.matching.patterns import PATTERNS
from yuantu.respond.matching.quoting import quote_case, quote_checklist
from yuantu.respond.matching.resemblance import guess_state
from yuantu.respond.matching.terms import find_terms
from yuantu.schema.document import Kind
from yuantu.schema.matches import Matches
from yuantu.schema.metadata import Bearing
from yuantu.schema.stored import StoredDocument

MOST_CHECKLISTS, MOST_CASES = 4, 3


@dataclass(frozen=True)
class _Matchers:
    library: Library
    guidance: Stamped
    checklists: Checklists
    cases: Cases


_matchers: WeakKeyDictionary[Store, _Matchers] = WeakKeyDictionary()
_turn = Lock()


def find_matches(store: Store, index: Path, description: str) -> Matches:
    """`index` is the file of the search index. The first call loads what later ones need."""
    return consult_library(store, index, lambda own: _match(_open(store, own), description))


def prepare_matching(store: Store, index: Path) -> None:
    """Find the procedures and cases of new documents now, so that no incident waits for that."""
    consult_library(store, index, lambda library: update_cache(store, library))


def _open(store: Store, library: Library) -> _Matchers:
    with _turn:
        known = _matchers.get(store)
        if not known or known.library is not library:
            update_cache(store, library)
            known = _matchers[store] = _build(library, known)
        return known


def _build(library: Library, before: _Matchers | None) -> _Matchers:
    """Most documents that come or go have neither a procedure nor a case."""
    guidance = read_cache(library, before.guidance if before else {})
    found = {id: own for (id, _stamp), own in guidance.items()}
    having = {id for id, own in found.items() if own.procedures}
    current = [id for id in found if not having & _successors(library.documents[id], library)]
    procedures = [(id, procedure) for id in current for procedure in found[id].procedures]
    precedents = {id: own.precedent for id, own in found.items() if own.precedent}
    checklists = before.checklists if before else None
    if not checklists or checklists.procedures != procedures:
        checklists = Checklists(procedures)
    cases = before.cases if before and before.cases.precedents == precedents else Cases(precedents)
    return _Matchers(library, guidance, checklists, cases)


def _successors(document: StoredDocument, library: Library) -> set[str]:
    """Its newer edition, and whatever has repealed it."""
    newer = library.shelf.newer(document)
    repealing = (s for s in document.chain if s.bearing is Bearing.REPEALS)
    return {s.id for s in repealing if s.follows == document.id} | ({newer.id} if newer else set())


def _match(matchers: _Matchers, description: str) -> Matches:
    library, text = matchers.library, _told(normalise(description.replace("\n", "。")))
    terms = find_terms(text, by_signs=True)
    places = [place.region for place in library.shelf.find_places(text)]
    hits = [hit for hit in _find_hits(matchers, text, terms) if _holds(hit, library, places)]
    hits = without_rivals(list(_distinct(hits, library)))[:MOST_CHECKLISTS]
    cases = matchers.cases.match(terms)[:MOST_CASES]
    if not (hits or cases) and hints_at_trouble(text, terms):
        cases = matchers.cases.match_loosely(terms)
    hits.sort(key=lambda hit: _doubtfulness(hit, library))
    return Matches(
        tuple(quote_checklist(hit, library, text) for hit in hits),
        tuple(quote_case(case, library, text) for case in cases),
    )


def _find_hits(matchers: _Matchers, text: str, terms: Sequence[Term]) -> list[Hit]:
    """A guess is the last resort."""
    hits = matchers.checklists.match(terms)
    if any(hit.states - marked("general") for hit in hits) or not (
        guess := guess_state(text, terms)
    ):
        return hits
    return matchers.checklists.match([*terms, guess])


def _doubtfulness(hit: Hit, library: Library) -> tuple[bool, bool]:
    """A rule in force leads, and then a particular state that is named."""
    is_named = not any(term.is_inferred for term in hit.said) and hit.states - marked("general")
    return bool(warn(library.documents[hit.document], library.shelf)), not is_named


def _told(text: str) -> str:
    """Less the sentences that tell of no incident, such as a film's plot."""
    return PATTERNS["sentence"].sub(lambda s: "" if PATTERNS["idle"].search(s[0]) else s[0], text)


def _holds(hit: Hit, library: Library, places: Sequence[tuple[str, ...]]) -> bool:
    """A local rule needs its place to be named. A local checklist only needs no other to be."""
    document = library.documents[hit.document]
    region = document.metadata.region
    if len(region) < 2 or any(is_within(place, region) for place in places):
        return True
    is_elsewhere = places and not any(is_within(region, place) for place in places)
    return document.kind is not Kind.REGULATION and not is_elsewhere


def _distinct(hits: Sequence[Hit], library: Library) -> Iterator[Hit]:
    """An article once, and the latest of a checklist's editions, which no repeal joins."""
    seen = set()
    for hit in hits:
        own, procedure = library.documents[hit.document], hit.procedure
        twins = (h for h in hits if h.procedure.situation == procedure.situation)
        is_former = any(_is_later(library.documents[twin.document], own) for twin in twins)
        place = own.id, procedure.start if procedure.is_titled else procedure.section
        if not is_former and place not in seen:
            seen.add(place)
            yield hit


def _is_later(one: StoredDocument, other: StoredDocument) -> bool:
    day, other_day = (own.metadata.revised or own.metadata.date for own in (one, other))
    return bool(day and other_day and day > other_day) and one.title == other.title
