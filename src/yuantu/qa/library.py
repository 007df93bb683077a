"""What questions are answered from: the graph, and the caches that follow its revision."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary, WeakSet

from yuantu.errors import OutdatedError
from yuantu.kg.catalogue import open_catalogue
from yuantu.kg.format import read_steadily
from yuantu.kg.index import Index
from yuantu.kg.store import Store, T
from yuantu.naming import Shelf
from yuantu.qa.inquiry import Inquiry
from yuantu.qa.question import Question
from yuantu.schema.stored import StoredDocument


@dataclass(frozen=True, eq=False)
class Library:
    documents: Mapping[str, StoredDocument]
    shelf: Shelf
    index: Index
    # The graph's revision and the day, on which a document's status depends.
    as_of: tuple[int, datetime.date]

    def inquire(self, question: Question, document: StoredDocument) -> Inquiry:
        return Inquiry(question, document, self.index.book(document.id))


_libraries: WeakKeyDictionary[Store, Library] = WeakKeyDictionary()
# Those whose index another process, or a write under way, has taken a document from.
_outdated: WeakSet[Library] = WeakSet()
_turn = Lock()


def open_library(store: Store, index_file: Path) -> Library:
    """As of the moment of the call, or later. Threads that wait for one update share it."""
    now, known = open_catalogue(store).as_of, _libraries.get(store)
    if known and known.as_of == now and known not in _outdated and index_file.exists():
        return known
    with _turn:
        latest = _libraries.get(store)
        if not latest or latest is known or latest.as_of < now:
            latest = _libraries[store] = _update(store, index_file, latest)
        return latest


def consult_library(store: Store, index_file: Path, work: Callable[[Library], T]) -> T:
    """The work starts again if a document comes or goes under it."""

    def attempt() -> T:
        library = open_library(store, index_file)
        try:
            return work(library)
        except OutdatedError:
            _outdated.add(library)
            raise

    return read_steadily(store, attempt)


def _update(store: Store, index_file: Path, before: Library | None) -> Library:
    catalogue, index = open_catalogue(store), before.index if before else Index(index_file)
    index.follow(store, catalogue)
    if before and before.documents == catalogue.documents:
        shelf = before.shelf
    else:
        shelf = Shelf(catalogue.documents.values(), before.shelf if before else None)
    return Library(catalogue.documents, shelf, index, catalogue.as_of)
