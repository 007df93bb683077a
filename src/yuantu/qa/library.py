"""What questions are answered from: the graph, and the caches that follow its revision."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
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
from yuantu.qa.policies.names import fold_title
from yuantu.qa.question import Question
from yuantu.schema.document import Kind
from yuantu.schema.policy import PROFILED
from yuantu.schema.stored import StoredDocument


@dataclass(frozen=True, eq=False)
class Library:
    documents: Mapping[str, StoredDocument]
    shelf: Shelf
    index: Index
    # The graph's revision and the day, on which a document's status depends.
    as_of: tuple[int, datetime.date]

    @cached_property
    def policies(self) -> list[StoredDocument]:
        """With the regulations."""
        return [document for document in self.documents.values() if document.kind in PROFILED]

    @cached_property
    def policy_titles(self) -> list[str]:
        return [fold_title(policy.title) for policy in self.policies]

    @cached_property
    def plans_first(self) -> list[StoredDocument]:
        return sorted(self.documents.values(), key=lambda document: document.kind is not Kind.PLAN)

    @cached_property
    def regions(self) -> set[tuple[str, ...]]:
        return {document.metadata.region for document in self.documents.values()}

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
