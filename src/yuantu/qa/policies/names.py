"""Which policies, ranks, place and domain some words of a question mean."""

from collections.abc import Sequence
from functools import cache

from yuantu.lexicon import titles
from yuantu.lexicon.regions import NATION, Region, find_leading_region, is_within
from yuantu.lexicon.words import cut, fold_tightly
from yuantu.naming import Shelf
from yuantu.naming.entry import spellings
from yuantu.naming.overlap import abbreviates
from yuantu.naming.vocabulary import spell_out
from yuantu.policy.domains import Domains
from yuantu.qa.policies.frames import PATTERNS
from yuantu.schema.metadata import Rank
from yuantu.schema.policy import PROFILED
from yuantu.schema.stored import StoredDocument
from yuantu.search.query import blank

# A question goes through every policy, so a cache with less room than that would never hit.
fold_title = cache(fold_tightly)


def find_policies(
    name: str, policies: Sequence[StoredDocument], shelf: Shelf
) -> list[StoredDocument] | None:
    """Empty where the workspace lacks it, and None where the words are no policy's name.

    A place alone stands for its policies.
    """
    spoken, name = name, spell_out(name)
    letters = {titles.fold(spoken), titles.fold(name)}
    found = [policy for policy in policies if letters & _full_names(policy)]
    if not (found or PATTERNS["last_form"].search(name)):
        place = find_place(name, policies)
        return [p for p in policies if p.metadata.region == place] if len(place) > 1 else None
    found = found or find_by_words(spoken, policies) or find_by_words(name, policies)
    if found:
        return [policy for policy in found if not shelf.newer(policy)] or found
    return _by_shelf(spoken, shelf)


def find_ranks(words: str) -> list[Rank]:
    """地方 is every rank below the nation."""
    return [rank for rank in Rank if PATTERNS[rank].search(words)]


def is_of(policy: StoredDocument, ranks: Sequence[str], place: str) -> bool:
    """Either may be empty. A province takes in its cities."""
    metadata = policy.metadata
    is_there = not place or is_within(metadata.region, (*NATION, *place.split()))
    return is_there and (not ranks or metadata.rank in ranks)


def find_place(words: str, policies: Sequence[StoredDocument]) -> Region:
    """The documents may know places that the gazetteer does not."""
    if PATTERNS["nation"].fullmatch(words):
        return NATION
    regions = {p.metadata.region[:depth] for p in policies for depth in range(2, 6)}
    for region in sorted((own for own in regions if len(own) > 1), key=lambda r: (len(r), r)):
        outers = ["", *spellings(region[-2])]
        if any(words == outer + own for outer in outers for own in spellings(region[-1])):
            return region
    region = find_leading_region(words)
    return region if region and words.endswith(tuple(spellings(region[-1]))) else ()


def list_domain_names(domains: Domains) -> dict[str, tuple[str, str]]:
    """Each with its domain, and what a title must have if it means only a part, as 算力 does."""
    return {
        word: (name, "" if _is_short_for(word, fold_title(name)) else word)
        for name, domain in domains.domains.items()
        for word in map(fold_title, (name, *domain.names))
    }


def _is_short_for(word: str, domain: str) -> bool:
    """电商, or initials such as AI."""
    return abbreviates(word, domain) or (word.isascii() and len(word) == 2)


@cache
def _full_names(policy: StoredDocument) -> frozenset[str]:
    metadata, title = policy.metadata, fold_title(policy.title)
    others = (metadata.cover, metadata.number, policy.full_title, policy.title + policy.id)
    names = (title, titles.parse_title(title).core, *(fold_title(own) for own in others if own))
    return frozenset(map(titles.fold, names)) - {""}


def find_by_words(name: str, policies: Sequence[StoredDocument]) -> list[StoredDocument]:
    """Each word is in the title, the issuer or the place. Titles with the words unbroken win."""
    subject = PATTERNS["any_paper"].sub("", name)
    words = [word for word in cut(subject.replace("的", " ")) if word not in "省市"]
    found = [policy for policy in policies if words and all(_has(policy, word) for word in words)]
    unbroken = [policy for policy in found if _description(policy).endswith(subject)]
    return unbroken or found


def _has(policy: StoredDocument, word: str) -> bool:
    """数据管理法 is no 数据管理办法, but 工信部 is 工业和信息化部."""
    if word == "法":
        return word in _description(policy).replace("办法", "")
    is_body = len(word) > 2 and word[-1] in "部委局厅办"
    issuers = policy.metadata.issuers if is_body else ()
    return word in _description(policy) or any(abbreviates(word, issuer) for issuer in issuers)


@cache
def _description(policy: StoredDocument) -> str:
    metadata = policy.metadata
    place = "国家" if metadata.region == NATION else "".join(metadata.region[-1:])
    return fold_title(" ".join([place, *metadata.issuers, policy.title]))


def _by_shelf(name: str, shelf: Shelf) -> list[StoredDocument] | None:
    """Short forms and editions: 安法, 2016年版…."""
    scope = shelf.find(name)[0]
    is_whole = not any(map(str.isalnum, blank(name, scope.spans)))
    if not (scope.is_named and is_whole):
        is_sentence = scope.is_named and all(end < len(name) for _, end in scope.spans)
        return None if is_sentence else []
    return [document for document in scope.documents if document.kind in PROFILED] or None
