"""The limits that both stores put on a user's own query."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextvars import copy_context
from itertools import islice
from threading import BoundedSemaphore, Thread

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.kg.store import Row
from yuantu.kg.vetting import vet

MAX_SECONDS, MAX_ROWS, MAX_BYTES, MAX_AT_ONCE = 30, 200_000, 50_000_000, 4
# How long a query may wait for a place, and how long its store may take to stop it.
GRACE_SECONDS = 5
_places = BoundedSemaphore(MAX_AT_ONCE)


def run_limited(query: str, work: Callable[[], list[Row]]) -> list[Row]:
    """A query that its store fails to stop lets the caller go, and keeps its place till it ends."""
    vet(query)
    if not _places.acquire(timeout=GRACE_SECONDS):
        raise QueryError(_("Too many queries are running. Try again in a moment."))
    outcome: Future[list[Row]] = Future()
    Thread(target=copy_context().run, args=[_settle, outcome, work], daemon=True).start()
    try:
        return outcome.result(MAX_SECONDS + GRACE_SECONDS)
    except TimeoutError:
        raise too_slow() from None
    except (RecursionError, UnicodeError) as error:
        raise failed_query(error) from None


def _settle(outcome: "Future[list[Row]]", work: Callable[[], list[Row]]) -> None:
    try:
        outcome.set_result(work())
    except Exception as error:
        outcome.set_exception(error)
    finally:
        _places.release()


def limit_rows(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        message = _("The query returns more than {limit} rows. Narrow it, or add LIMIT.")
        raise QueryError(message.format(limit=MAX_ROWS))
    return kept


def limit_bytes(size: int) -> None:
    if size > MAX_BYTES:
        message = _("The query returns more than {limit:g} MB. Return less, or add LIMIT.")
        raise QueryError(message.format(limit=MAX_BYTES / 1e6))


def too_slow() -> QueryError:
    message = _("The query passed the time limit of {limit} seconds. Narrow it.")
    return QueryError(message.format(limit=MAX_SECONDS))


def failed_query(cause: object) -> QueryError:
    return QueryError(_("The query failed: {cause}").format(cause=cause))
