"""A document's links, and its chain of amendment and repeal."""

import datetime
from collections.abc import Iterator

from yuantu.cypher import statement
from yuantu.kg.catalogue import open_catalogue
from yuantu.kg.store import Store
from yuantu.schema.library import Milestone, Tie
from yuantu.schema.plain import from_plain


def list_ties(store: Store, document: str) -> list[Tie]:
    rows = store.read(statement("library/links"), document=document)
    return [from_plain(Tie, row) for row in rows]


def trace(store: Store, document: str) -> list[Milestone]:
    """Only straight back and straight on: one decision may repeal fifty unrelated rules."""
    documents = open_catalogue(store).documents
    if document not in documents:
        return []
    earlier = list(_walk_back(store, document))
    chain = {document, *(tie.id for tie in earlier), *(own.id for own in documents[document].chain)}
    absent = {(tie.title, tie.number): None for tie in reversed(earlier) if not tie.id}

    def mark(id: str) -> Milestone:
        changes = (t for t in _changes(store, id) if t in earlier or (t.id and t.id in chain))
        metadata = documents[id].metadata
        number, date = metadata.number or metadata.code, metadata.revised or metadata.date
        return Milestone(id, documents[id].title, number, date, tuple(changes))

    # Whatever changes a document comes after it, even if one of them has no date.
    back = {tie.id: -1 for tie in earlier} | {document: 0}
    stored = sorted(
        (mark(id) for id in chain if id and id in documents),
        key=lambda own: (back.get(own.id, 1), own.date or datetime.date.max, own.id),
    )
    return [*(Milestone(None, *name) for name in absent), *stored]


def _changes(store: Store, document: str) -> list[Tie]:
    """Once for each document that it changes, though several clauses may say so."""
    ties = (
        t for t in list_ties(store, document) if t.bearing.is_change and t.stated_in == document
    )
    firsts: dict[object, Tie] = {}
    for tie in ties:
        firsts.setdefault((tie.bearing, tie.id, tie.title, tie.number), tie)
    return list(firsts.values())


def _walk_back(store: Store, document: str) -> Iterator[Tie]:
    met = [document]
    for current in met:
        for tie in _changes(store, current):
            yield tie
            if tie.id and tie.id not in met:
                met.append(tie.id)
