"""The stored format's version, the revision that each write raises, and what it changed."""

from collections.abc import Callable, Collection, Iterable
from contextlib import ExitStack
from threading import RLock

from yuantu.cypher import statement
from yuantu.errors import OutdatedError, StoreError
from yuantu.i18n import _
from yuantu.kg.store import Row, Run, Store, T

FORMAT = 1
INDEXES = ("graph/index_keys", "graph/index_documents")
# The graph remembers what so many revisions changed.
KEPT, ANY = 200, "*"
MOST_RETRIES = 20
# The embedded store shows a commit page by page, so a revision can be seen before its documents.
_committing = RLock()


def prepare(store: Store) -> None:
    """Set up an empty store. One in a newer format is refused before anything touches it."""
    if marks := store.read(statement("graph/format")):
        check_format(marks[0])
        return
    for index in INDEXES:
        store.define(statement(index))
    store.write(lambda run: run(statement("graph/create"), format=FORMAT))


def revise(store: Store, work: Callable[[Run], T], changing: Iterable[str] = (ANY,)) -> T:
    """Do the work as the graph's next revision.

    `changing` are the documents that come or go, or whose own node or files change. Readers load
    only those again, and all of them if the writer does not say.
    """
    documents = " ".join(changing)

    def raise_and_work(run: Run) -> T:
        for mark in run(statement("graph/raise_revision"), documents=documents, kept=KEPT):
            check_whole(mark)
        result = work(run)
        until_committed.enter_context(_committing)
        return result

    with ExitStack() as until_committed:
        return store.write(raise_and_work)


def note_changes(run: Run, documents: Collection[str]) -> None:
    """More documents that the revision under way turns out to change."""
    if documents:
        run(statement("graph/note_changes"), documents=" ".join(sorted(documents)))


def find_changes(store: Store, since: int) -> tuple[int, set[str] | None]:
    """The revision, and the documents that changed after an earlier one. None may be any."""
    with _committing:
        (graph,) = store.read(statement("graph/changes"))
    check_whole(graph)
    count = graph["revision"] - since
    changed = {key for documents in graph["changes"][:count] for key in documents.split()}
    is_known = 0 <= count <= len(graph["changes"]) and ANY not in changed
    return graph["revision"], changed if is_known else None


def read_steadily(store: Store, read: Callable[[], T]) -> T:
    """Reading holds no writer up, so it can trip over a write. It then starts again."""
    for _attempt in range(MOST_RETRIES):
        before = revision(store)
        try:
            return read()
        except OutdatedError:
            continue
        except Exception:
            if find_changes(store, before)[0] == before:
                raise
    return read()


def revision(store: Store) -> int:
    (graph,) = store.read(statement("graph/format"))
    check_whole(graph)
    return int(graph["revision"])


def check_whole(mark: Row) -> None:
    check_format(mark)
    if mark["restoring"]:
        message = _(
            "A restore into this workspace has not finished. "
            "Wait for it, or run `yuantu restore` again."
        )
        raise StoreError(message)


def check_format(mark: Row) -> None:
    if mark["format"] > FORMAT:
        message = _(
            "This graph has format {found}, and this Yuantu reads up to format {known}. "
            "Upgrade Yuantu."
        )
        raise StoreError(message.format(found=mark["format"], known=FORMAT))
