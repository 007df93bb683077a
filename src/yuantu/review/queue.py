"""The extractions that nobody has reviewed, least confident first."""

from contextlib import suppress

from yuantu.cypher import statement
from yuantu.errors import OutdatedError, UnknownDocumentError
from yuantu.kg.store import Store
from yuantu.review.desk import Desk
from yuantu.review.shapes import Allowed, Extracted, Passage
from yuantu.schema.item import Item, confidence_of


def read_queue(store: Store, document: str | None, skip: int, limit: int) -> list[Extracted]:
    if document:
        desk = Desk(store.read, document)
        return [desk.show(item) for item in desk.waiting()[skip : skip + limit]]
    return [desk.show(item) for desk, item in _least_confident(store, skip + limit)[skip:]]


def read_passage(store: Store, document: str, start: int, end: int) -> Passage:
    return Desk(store.read, document).passage(start, end)


def read_allowed(store: Store, document: str) -> Allowed:
    return Desk(store.read, document).allowed()


def _least_confident(store: Store, count: int) -> list[tuple[Desk, Item]]:
    """Each document knows its own lowest confidence, so that only a few need to be opened."""
    found: list[tuple[Desk, Item]] = []
    for row in store.read(statement("corrections/doubtful"), count=count):
        if len(found) == count and confidence_of(found[-1][1]) <= row["confidence"]:
            break
        with suppress(OutdatedError, UnknownDocumentError):
            desk = Desk(store.read, row["id"])
            found += [(desk, item) for item in desk.waiting()[:count]]
            found = sorted(found, key=lambda pair: confidence_of(pair[1]))[:count]
    return found
