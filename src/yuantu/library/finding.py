"""Documents by their words and their metadata."""

import datetime
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from yuantu.kg.store import Store
from yuantu.lexicon.regions import NATION
from yuantu.lexicon.words import fold, fold_tightly
from yuantu.library import letters
from yuantu.qa.library import Library, consult_library
from yuantu.schema.library import Excerpt, Filters, Hit, Hits
from yuantu.schema.stored import StoredDocument
from yuantu.search.book import Book

MOST_EXCERPTS, LONGEST_SENTENCE = 2, 120


def follow(store: Store, index: Path) -> None:
    consult_library(store, index, _follow)


def search(store: Store, index: Path, words: str, filters: Filters, page: slice) -> Hits:
    terms = [term for word in fold(words).split() if (term := letters.level(word).strip("·"))]

    def work(library: Library) -> Hits:
        documents = [d for d in library.documents.values() if _passes(d, filters)]
        found = _rank(library, documents, terms) if words.strip() else _by_date(documents)
        hits = (
            Hit(d, _quote(library.index.book(d.id), terms) if terms else ()) for d in found[page]
        )
        return Hits(len(found), tuple(hits))

    return consult_library(store, index, work)


def _follow(library: Library) -> None:
    letters.follow(library.index, library.documents, library.as_of)


def _passes(document: StoredDocument, filters: Filters) -> bool:
    metadata, date = document.metadata, document.metadata.date
    return (
        filters.kind in (None, document.kind)
        and filters.status in (None, document.standing)
        and _lies_in(metadata.region, filters.region.split())
        and (not filters.issuer or any(filters.issuer in name for name in metadata.issuers))
        and (not filters.since or bool(date and date >= filters.since))
        and (not filters.until or bool(date and date <= filters.until))
    )


def _lies_in(region: Sequence[str], names: Sequence[str]) -> bool:
    """The nation is only itself, or every document would be in it."""
    return all(name in region for name in names) and (names != [*NATION] or len(region) == 1)


def _by_date(documents: Sequence[StoredDocument]) -> list[StoredDocument]:
    by_title = sorted(documents, key=lambda document: (document.title, document.id))
    return sorted(by_title, key=lambda own: own.metadata.date or datetime.date.min, reverse=True)


def _rank(
    library: Library, documents: Sequence[StoredDocument], terms: Sequence[str]
) -> list[StoredDocument]:
    """Those that have the words in their names come first, the shortest title foremost."""
    if not terms:
        return []
    _follow(library)
    named = [d for d in documents if all(term in _fold_names(_names(d)) for term in terms)]
    named = sorted(_by_date(named), key=lambda document: len(document.title))
    others = {document.id: document for document in documents}
    for document in named:
        del others[document.id]
    return named + [others[id] for id in letters.find(library.index, terms) if id in others]


def _names(document: StoredDocument) -> str:
    return "|".join([document.full_title, *(file.name for file in document.files)])


@lru_cache(maxsize=1 << 16)
def _fold_names(names: str) -> str:
    return letters.level(fold_tightly(names))


def _quote(book: Book, terms: Sequence[str]) -> tuple[Excerpt, ...]:
    """The sentences that have the most terms not yet shown. A heading tells the least."""
    text, ends = letters.level("".join(book.lines)), list(accumulate(map(len, book.lines)))
    # For each sentence: the terms in it, and the first clause that has one.
    found: dict[int, tuple[set[str], int]] = {}
    for term in terms:
        at = -1
        while (at := text.find(term, at + 1)) >= 0:
            clause = bisect_right(ends, at)
            found.setdefault(book.clauses[clause].sentence, (set(), clause))[0].add(term)
    shown: set[str] = set()
    excerpts: list[Excerpt] = []
    while found and len(excerpts) < MOST_EXCERPTS:
        ranks = {s: (-len(own - shown), book.is_heading[at], at) for s, (own, at) in found.items()}
        own, clause = found.pop(min(ranks, key=ranks.__getitem__))
        shown |= own
        excerpts.append(_excerpt(book, clause))
    return tuple(excerpts)


def _excerpt(book: Book, index: int) -> Excerpt:
    """The whole sentence, or only the clause of a long one."""
    clause, sentence = book.clauses[index], book.extent(index, "sentence")
    start, end = book.clauses[sentence[0]].start, book.clauses[sentence[-1]].end
    if end - start > LONGEST_SENTENCE:
        start, end = clause.start, clause.end
    return Excerpt(clause.section, book.text[start:end], start, end)
