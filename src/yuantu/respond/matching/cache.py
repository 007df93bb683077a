"""Each document's procedures and its case, in a table of the search index.

Finding them takes far longer than reading them, and most documents have neither.
"""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from yuantu.cypher import statement
from yuantu.kg.ledger import Ledger, outdated
from yuantu.kg.store import Store
from yuantu.qa.library import Library
from yuantu.respond.matching.precedents import Precedent, build_precedent
from yuantu.respond.matching.procedures import Procedure, find_procedures
from yuantu.schema.document import Kind
from yuantu.schema.plain import from_json, to_json
from yuantu.schema.stored import StoredDocument

# Raise this when terms, procedures or precedents are found in another way.
VERSION = 11
TABLES = """
CREATE TABLE IF NOT EXISTS guidance (document TEXT PRIMARY KEY, stamp TEXT, found BLOB);
"""
LISTING = "SELECT document, stamp FROM guidance"


@dataclass(frozen=True)
class Guidance:
    procedures: tuple[Procedure, ...] = ()
    precedent: Precedent | None = None


# By document and stamp.
Stamped = Mapping[tuple[str, str], Guidance]


def update_cache(store: Store, library: Library) -> None:
    stamps = {id: f"{VERSION} {library.index.stamp(id)}" for id in library.documents}

    def write(database: sqlite3.Connection, id: str) -> None:
        found = _find(store, library, library.documents[id])
        row = [id, stamps[id], None if found == Guidance() else to_json(found)]
        database.execute("REPLACE INTO guidance VALUES (?, ?, ?)", row)

    Ledger(TABLES, LISTING, _delete).follow(library.index.connect, stamps, write)


def read_cache(library: Library, known: Stamped) -> Stamped:
    """Of the documents that have any. What is `known` is not read again."""
    query = "SELECT found FROM guidance WHERE document = ?"
    with library.index.connect() as database:

        def read(document: str) -> Guidance:
            if not (row := database.execute(query, [document]).fetchone()) or not row[0]:
                raise outdated()
            return from_json(Guidance, row[0])

        held = database.execute(f"{LISTING} WHERE found IS NOT NULL ORDER BY document").fetchall()
        return {key: known.get(key) or read(key[0]) for key in held if key[0] in library.documents}


def _delete(database: sqlite3.Connection, document: str) -> None:
    database.execute("DELETE FROM guidance WHERE document = ?", [document])


def _find(store: Store, library: Library, document: StoredDocument) -> Guidance:
    if _is_government_plan(document):
        return Guidance()
    book = library.index.book(document.id)
    if document.kind is not Kind.CASE:
        return Guidance(tuple(find_procedures(book)))
    mentions = store.read(statement("read/case_entities"), document=document.id)
    return Guidance(precedent=build_precedent(document, book, mentions))


def _is_government_plan(document: StoredDocument) -> bool:
    """It holds for one place and at some levels, and is advised as a plan."""
    is_placed = document.kind is Kind.PLAN and document.metadata.region
    return bool(is_placed) and "预案" in document.title
