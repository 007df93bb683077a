"""The index's dictionary of names: those in tables, and those that a user's ontology found."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from yuantu.cypher import statement
from yuantu.kg.ledger import Connect, Ledger, outdated
from yuantu.kg.store import Row, Store
from yuantu.lexicon.words import fold_tightly
from yuantu.schema.document import Kind
from yuantu.schema.fact import Fact
from yuantu.schema.plain import from_json, from_plain, to_json
from yuantu.schema.stored import StoredDocument
from yuantu.search.tables import LONGEST_NAME, Table, build_table, is_telling

# Raise this when names are spelled in another way.
VERSION = 1
TABLES_IN_MEMORY, MOST_FACTS = 32, 2000
TABLES = """
CREATE TABLE IF NOT EXISTS named (document TEXT PRIMARY KEY, stamp TEXT);
CREATE TABLE IF NOT EXISTS grids (number INTEGER PRIMARY KEY AUTOINCREMENT, document TEXT,
  leads INTEGER, grid BLOB);
CREATE TABLE IF NOT EXISTS names (name TEXT, document TEXT, grid INTEGER);
CREATE TABLE IF NOT EXISTS facts (head TEXT, tail TEXT, document TEXT, fact BLOB);
CREATE INDEX IF NOT EXISTS grids_by_document ON grids (document);
CREATE INDEX IF NOT EXISTS names_by_name ON names (name);
CREATE INDEX IF NOT EXISTS names_by_document ON names (document);
CREATE INDEX IF NOT EXISTS facts_by_head ON facts (head);
CREATE INDEX IF NOT EXISTS facts_by_tail ON facts (tail);
CREATE INDEX IF NOT EXISTS facts_by_document ON facts (document);
"""
LISTING = "SELECT document, stamp FROM named"
FIND_NAMES = """
SELECT name, names.document, names.grid, leads FROM names LEFT JOIN grids ON number = names.grid
WHERE name IN (SELECT value FROM json_each(?))
"""
FIND_FACTS = f"SELECT fact FROM facts WHERE head = :name OR tail = :name LIMIT {MOST_FACTS}"


class Found(NamedTuple):
    # Best first: the document, the table's number, and whether the table goes before any prose.
    tables: list[tuple[str, int, bool]]
    # The names that facts have.
    names: set[str]


class Dictionary:
    def __init__(self, connect: Connect) -> None:
        self._connect = connect
        self._load = lru_cache(TABLES_IN_MEMORY)(self._read)
        self._stamps: Mapping[str, str] = {}

    def follow(
        self, store: Store, documents: Mapping[str, StoredDocument], stamps: Mapping[str, str]
    ) -> None:
        stamps = {id: f"{VERSION} {stamp}" for id, stamp in stamps.items()}

        def write(database: sqlite3.Connection, id: str) -> None:
            found = _read_tables(store, id), _read_facts(store, id)
            _write(database, documents[id], stamps[id], *found)

        Ledger(TABLES, LISTING, _delete).follow(self._connect, stamps, write)
        self._stamps = stamps

    def find(self, text: str) -> Found:
        """What has a name that stands in the folded text."""
        pieces = {text[at : at + n + 1] for at in range(len(text)) for n in range(LONGEST_NAME)}
        with self._connect() as database:
            rows = database.execute(FIND_NAMES, [json.dumps([*pieces])]).fetchall()
        weights, names = Counter[tuple[str, int, bool]](), set()
        for name, document, number, leads in rows:
            if document in self._stamps and number:
                weights[document, number, bool(leads)] += len(name)
            elif document in self._stamps:
                names.add(name)
        return Found(sorted(weights, key=lambda key: (-weights[key], key)), names)

    def table(self, document: str, number: int) -> Table:
        return self._load(number, self._stamps.get(document, ""))

    def facts(self, name: str) -> list[Fact]:
        """Those with this folded name at either end."""
        with self._connect() as database:
            facts = [
                from_json(Fact, row[0]) for row in database.execute(FIND_FACTS, {"name": name})
            ]
        return sorted((f for f in facts if f.document in self._stamps), key=lambda f: f.document)

    def complete(self, begun: str, limit: int) -> list[str]:
        """Leaves out a name where a longer one begins with it, as 田头 for 田头村."""
        query = "SELECT DISTINCT name FROM names WHERE name > ? AND name < ? ORDER BY name LIMIT ?"
        with self._connect() as database:
            names = [
                row[0] for row in database.execute(query, [begun, f"{begun}\uffff", 4 * limit])
            ]
        whole = [name for name in names if not any(o != name and o.startswith(name) for o in names)]
        return sorted(whole, key=len)[:limit]

    def tables_of(self, document: str) -> list[Table]:
        with self._connect() as database:
            rows = database.execute("SELECT number FROM grids WHERE document = ?", [document])
            return [self.table(document, number) for (number,) in rows.fetchall()]

    def _read(self, number: int, _stamp: str) -> Table:
        with self._connect() as database:
            row = database.execute("SELECT grid FROM grids WHERE number = ?", [number]).fetchone()
        if not row:
            raise outdated()
        return from_json(Table, row[0])


def _read_tables(store: Store, document: str) -> list[Table]:
    records: dict[str, dict[str, tuple[str, dict[str, str]]]] = defaultdict(dict)
    for row in sorted(store.read(statement("entities/cells"), document=document), key=_order):
        values = {cell["name"]: cell["value"] for cell in sorted(row["cells"], key=_order)}
        records[row["category"]][row["key"]] = row["name"], values
    return [build_table(category, own) for category, own in records.items()]


def _order(node: Row) -> int:
    return int(node["key"].rpartition("/")[2])


def _read_facts(store: Store, document: str) -> list[Fact]:
    rows = store.read(statement("entities/facts"), document=document)
    return [from_plain(Fact, row) for row in rows]


def _delete(database: sqlite3.Connection, document: str) -> None:
    for table in ("named", "grids", "names", "facts"):
        database.execute(f"DELETE FROM {table} WHERE document = ?", [document])


def _write(
    database: sqlite3.Connection,
    document: StoredDocument,
    stamp: str,
    tables: list[Table],
    facts: list[Fact],
) -> None:
    _delete(database, document.id)
    database.execute("INSERT INTO named VALUES (?, ?)", [document.id, stamp])
    ends = [(fold_tightly(fact.head.name), fold_tightly(fact.tail.name)) for fact in facts]
    rows = ((*own, document.id, to_json(fact)) for own, fact in zip(ends, facts, strict=True))
    database.executemany("INSERT INTO facts VALUES (?, ?, ?, ?)", rows)
    names: set[tuple[str, int | None]] = {(n, None) for own in ends for n in own if len(n) > 1}
    for table in tables:
        # What plans and laws say of the bodies and the things in their tables is mostly prose.
        leads = document.kind not in (Kind.PLAN, Kind.REGULATION) or table.is_of_villages
        row = [document.id, leads, to_json(table)]
        number = database.execute("INSERT INTO grids VALUES (NULL, ?, ?, ?)", row).lastrowid
        names |= {(name, number) for name in (*table.labels, *table.endings)}
        names |= {(name, number) for name in table.cells if is_telling(name)}
    entries = ((name, document.id, number) for name, number in names)
    database.executemany("INSERT INTO names VALUES (?, ?, ?)", entries)
