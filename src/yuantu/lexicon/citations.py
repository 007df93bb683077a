"""Which documents a reference means: pure rules, so that the order of imports cannot matter."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from yuantu.lexicon.editions import (
    contradicts_date,
    edition_day,
    is_later,
    last_day_written,
    stated_year,
)
from yuantu.lexicon.regions import find_leading_region, is_within
from yuantu.lexicon.serials import may_be_same, read_serial
from yuantu.lexicon.titles import Title, find_amended, fold, issuers_agree, parse_title
from yuantu.schema.metadata import Metadata, Reference


# An audit asks for those of every document in the workspace, once for each basis.
@lru_cache(maxsize=1 << 16)
def citation_keys(
    title: str | None, number: str | None = None, code: str | None = None, cover: str | None = None
) -> frozenset[str]:
    """Index keys. A reference shares one with every document that `resolve` could pick for it."""
    keys = {f"title:{core}" for name in (title, cover) if name and (core := parse_title(name).core)}
    if serial := read_serial(number or ""):
        keys.add(f"number:{serial.year or ''}:{serial.count}")
    return frozenset(keys | {f"code:{fold(code)}"} if code else keys)


def document_keys(metadata: Metadata) -> frozenset[str]:
    return citation_keys(metadata.title, metadata.number, metadata.code, metadata.cover)


def reference_keys(reference: Reference) -> frozenset[str]:
    """Of every document whose presence can change what `resolve` returns."""
    keys = citation_keys(reference.title, reference.number, reference.code)
    return keys | citation_keys(None, reference.restated_from)


def resolve(
    reference: Reference, source: Metadata, candidates: Mapping[str, Metadata]
) -> list[str]:
    """The sorted keys of the document meant: several only for copies of it, and none if unsure."""
    possible = {k: c for k, c in candidates.items() if c != source and not is_later(c, source)}
    if reference.restated_from:
        # The repeal is the first edition's, and this text stands in only while that is absent.
        first = Reference(reference.bearing, None, reference.restated_from, reference.clause)
        if any(_bears_number(candidate, first, source) for candidate in possible.values()):
            return []
    if numbered := {k: c for k, c in possible.items() if _bears_number(c, reference, source)}:
        # One notice may issue several plans, and the title then tells them apart.
        titled = [key for key, candidate in numbered.items() if _match_title(candidate, reference)]
        return sorted(titled or numbered)
    named = {k: c for k, c in possible.items() if _bears_title(c, reference, source)}
    return sorted(_choose_edition(_choose_issuer(named, source), source))


def _bears_number(candidate: Metadata, reference: Reference, source: Metadata) -> bool:
    cited, own = read_serial(reference.number or ""), read_serial(candidate.number or "")
    if not cited or not own:
        has_code = bool(reference.code) and fold(reference.code or "") == fold(candidate.code or "")
        return has_code and not contradicts_date(candidate, reference)
    if not own.body and not own.bracketed:
        own = replace(own, body="".join(candidate.issuers))
    if not may_be_same(cited, own):
        return False
    if cited.bracketed and cited.body and own.body:
        return True
    # Every province has a 省政府令第5号, and a renamed body starts counting afresh.
    is_exact = fold(cited.body) == fold(own.body) or not reference.title
    is_sure = cited.body and own.body and is_exact and not contradicts_date(candidate, reference)
    amended = parse_title(find_amended(candidate.title) or "").core
    is_its_amendment = amended and amended == parse_title(reference.title or "").core
    is_meant = is_sure or is_its_amendment or _match_title(candidate, reference)
    return bool(is_meant) and _is_in_reach(candidate, reference, source)


def _bears_title(candidate: Metadata, reference: Reference, source: Metadata) -> bool:
    """Where nothing else that the reference states speaks against it."""
    own, cited = _match_title(candidate, reference), parse_title(reference.title or "")
    if not own or (reference.number and candidate.number) or (reference.code and candidate.code):
        return False
    if cited.mark != own.mark and (cited.mark or own.is_draft or reference.bearing.is_change):
        return False
    if reference.bearing.is_change and not _is_surely_earlier(candidate, reference, source):
        return False
    return (
        _has_issuer(own.issuer or "".join(candidate.issuers), cited, reference, source)
        and not contradicts_date(candidate, reference)
        and _is_in_reach(candidate, reference, source)
    )


def _match_title(candidate: Metadata, reference: Reference) -> Title | None:
    core = parse_title(reference.title or "").core
    titles = (parse_title(name) for name in (candidate.title, candidate.cover) if name)
    return next((title for title in titles if core and title.core == core), None)


def _has_issuer(issuers: str, cited: Title, reference: Reference, source: Metadata) -> bool:
    """A title gives its issuer exactly, but a sentence may say 省政府 for its office."""
    if cited.issuer:
        return issuers_agree(cited.issuer, issuers)
    # Every office has a 关于做好防汛工作的通知, and withdraws its own.
    is_own = reference.bearing.is_change and cited.core.startswith("关于")
    issuer = reference.issuer or (source.issuers[0] if is_own and source.issuers else "")
    return issuers_agree(issuer.partition("办公")[0], issuers.replace("办公", ""))


def _is_in_reach(candidate: Metadata, reference: Reference, source: Metadata) -> bool:
    """A name without a place means a document of the source's own place, or of one above it."""
    serial = read_serial(reference.number or "")
    names = (reference.title, reference.issuer, serial.body if serial and serial.form else None)
    place = next(filter(None, (find_leading_region(name) for name in names if name)), ())
    if place and candidate.region and place[-1] not in candidate.region:
        return False
    if not reference.bearing.is_change:
        is_above = len(candidate.region) < 2 or is_within(source.region, candidate.region)
        return bool(place) or is_above
    is_unknown = not candidate.region or not source.region
    return candidate.region == source.region or (is_unknown and bool(place or serial))


def _is_surely_earlier(candidate: Metadata, reference: Reference, source: Metadata) -> bool:
    """An edition with the source's own title may as well be its copy or its successor."""
    day, written = edition_day(candidate), edition_day(source)
    if day and written and day >= written:
        return False
    year, is_numbered = stated_year(reference), reference.number or reference.code
    if not _match_title(source, reference):
        return bool(day) or not (is_numbered or year)
    # A number that the candidate does not show, or a repeal carried over from the source's first
    # edition, may mean a still older one.
    is_carried_over = reference.restated_from or (source.date and source.date == candidate.date)
    return bool(day and (year or (written and not is_numbered and not is_carried_over)))


def _are_notices(named: dict[str, Metadata]) -> bool:
    """Notices that share a title are different documents, and not editions of one."""
    return any(parse_title(other.title).core.startswith("关于") for other in named.values())


def _choose_issuer(named: dict[str, Metadata], source: Metadata) -> dict[str, Metadata]:
    """Of namesakes from different places or bodies, the source's own."""
    if len({candidate.region for candidate in named.values()} - {()}) > 1:
        named = {k: c for k, c in named.items() if c.region == source.region}
    if _are_notices(named) and len({c.issuers for c in named.values()} - {()}) > 1:
        named = {k: c for k, c in named.items() if c.issuers and c.issuers == source.issuers}
    return named


def _choose_edition(named: dict[str, Metadata], source: Metadata) -> list[str]:
    """The one current when the source was written."""
    days = {key: day for key, candidate in named.items() if (day := edition_day(candidate))}
    if not days:
        return list(named) if len(set(named.values())) == 1 else []
    current, written = min(days.values()), last_day_written(source)
    if current != max(days.values()):
        if not written or _are_notices(named):
            return []
        # A law passed before the source, but held only in later editions, is the oldest of them.
        current = max((day for day in days.values() if day <= written), default=current)
    chosen = [key for key, day in days.items() if day == current]
    return chosen if len({named[key].number for key in chosen} - {None}) < 2 else []
