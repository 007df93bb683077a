"""The index's sketches of policies and laws, and the terms by which one finds another."""

import datetime
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from yuantu.kg.ledger import Connect, Ledger, outdated
from yuantu.kg.profiles import read_profile
from yuantu.kg.store import Store
from yuantu.policy.links.sketch import CELL, KEY, Sketch, draw_sketch
from yuantu.schema.plain import from_json, to_json
from yuantu.schema.policy import PROFILED
from yuantu.schema.related import Quote
from yuantu.schema.stored import StoredDocument

# Raise this when sketches are drawn in another way.
VERSION = 4
SKETCHES_IN_MEMORY = 512
# A search reads so many documents for each term of a subject, however large the collection is.
MOST_BEARERS = 100
TABLES = """
CREATE TABLE IF NOT EXISTS sketches
  (document TEXT PRIMARY KEY, stamp TEXT, quotes BLOB, cells BLOB, keys BLOB, title BLOB);
CREATE INDEX IF NOT EXISTS sketch_stamps ON sketches (document, stamp);
CREATE TABLE IF NOT EXISTS subjects
  (term INTEGER, weight REAL, document TEXT, PRIMARY KEY (term, weight DESC, document))
  WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS subjects_by_document ON subjects (document);
"""
LISTING = "SELECT document, stamp FROM sketches"
FIND_BEARERS = f"""
SELECT document, weight FROM subjects WHERE term = ?
ORDER BY weight DESC, document LIMIT {MOST_BEARERS}
"""
READ_SKETCH = "SELECT quotes, cells, keys, title FROM sketches WHERE document = ? AND stamp = ?"


@dataclass(frozen=True)
class _Words:
    quotes: tuple[Quote, ...]
    earliest: datetime.date | None


class Sketches:
    def __init__(self, connect: Connect) -> None:
        self._connect = connect
        self._load = lru_cache(SKETCHES_IN_MEMORY)(self._read)
        self._stamps: Mapping[str, str] = {}

    def follow(
        self, store: Store, documents: Mapping[str, StoredDocument], stamps: Mapping[str, str]
    ) -> None:
        profiled = (id for id, document in documents.items() if document.kind in PROFILED)
        stamps = {id: f"{VERSION} {stamps[id]}" for id in profiled}

        def write(database: sqlite3.Connection, id: str) -> None:
            sketch = draw_sketch(read_profile(store, documents[id]), documents[id].title)
            _write(database, id, stamps[id], sketch)

        Ledger(TABLES, LISTING, _delete).follow(self._connect, stamps, write)
        self._stamps = stamps

    def get(self, document: str) -> Sketch:
        return self._load(document, self._stamps.get(document, ""))

    def find_near(self, document: str) -> list[tuple[str, float]]:
        """Other documents that share some of its subject, nearest first, with the cosine."""
        if document not in self._stamps:
            return []
        keys = self.get(document).keys.tolist()
        sums: dict[str, float] = defaultdict(float)
        with self._connect() as database:
            for term, weight in keys:
                for other, own in database.execute(FIND_BEARERS, [term]):
                    sums[other] += weight * own
        others = (near for near in sums.items() if near[0] != document and near[0] in self._stamps)
        return sorted(others, key=lambda near: (-near[1], near[0]))

    def _read(self, document: str, stamp: str) -> Sketch:
        with self._connect() as database:
            if not (row := database.execute(READ_SKETCH, [document, stamp]).fetchone()):
                raise outdated()
        read = from_json(_Words, row[0])
        return Sketch(read.quotes, read.earliest, *map(np.frombuffer, row[1:], (CELL, KEY, KEY)))


def _delete(database: sqlite3.Connection, document: str) -> None:
    for table in ("sketches", "subjects"):
        database.execute(f"DELETE FROM {table} WHERE document = ?", [document])


def _write(database: sqlite3.Connection, document: str, stamp: str, sketch: Sketch) -> None:
    _delete(database, document)
    arrays = (array.tobytes() for array in (sketch.cells, sketch.keys, sketch.title))
    row = [document, stamp, to_json(_Words(sketch.quotes, sketch.earliest)), *arrays]
    database.execute("INSERT INTO sketches VALUES (?, ?, ?, ?, ?, ?)", row)
    subjects = ((term, weight, document) for term, weight in sketch.keys.tolist())
    database.executemany("INSERT INTO subjects VALUES (?, ?, ?)", subjects)
