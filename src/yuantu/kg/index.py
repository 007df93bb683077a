"""A cache beside the graph: each document cut for searching, and a full-text index of them all.

It follows the graph's documents by their digests, and is built anew if it is deleted.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path

from yuantu.errors import StoreError
from yuantu.i18n import _
from yuantu.kg.books import read_book
from yuantu.kg.catalogue import Catalogue
from yuantu.kg.entities import Dictionary
from yuantu.kg.ledger import Ledger, outdated
from yuantu.kg.sketches import Sketches
from yuantu.kg.store import Store
from yuantu.lexicon.words import cut
from yuantu.schema.plain import from_json, to_json
from yuantu.search.book import Book

# Raise this when books are cut or folded in another way.
VERSION = 4
BOOKS_IN_MEMORY, PATIENCE_SECONDS = 128, 120
# A part's row is its book's number, followed by this many bits for the part's first clause.
PART_BITS = 24
# A search of many books scores about so many matches, however large the collection is.
MANY_BOOKS, MOST_MATCHES = 200, 20_000
TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS books
  (number INTEGER PRIMARY KEY, id TEXT UNIQUE, stamp TEXT, book BLOB);
CREATE INDEX IF NOT EXISTS book_stamps ON books (id, stamp);
CREATE TABLE IF NOT EXISTS memos (name TEXT PRIMARY KEY, stamp TEXT, content BLOB);
CREATE VIRTUAL TABLE IF NOT EXISTS parts USING fts5 (words, tokenize = ascii);
"""
# Ordered by `rank`, FTS5 would score every part before the documents are sifted.
BEST_PARTS = f"""
SELECT rowid >> {PART_BITS}, -bm25(parts) AS score FROM parts
WHERE parts MATCH ? AND rowid >> {PART_BITS} IN (SELECT value FROM json_each(?))
ORDER BY score DESC LIMIT 60
"""
COUNT_PARTS = "SELECT count(*) FROM (SELECT 1 FROM parts WHERE parts MATCH ? LIMIT ?)"


class Index:
    def __init__(self, file: Path) -> None:
        self._file = file
        # The number and the stamp of each book that the file holds.
        self._held: dict[str, tuple[int, str]] = {}
        self._load = lru_cache(BOOKS_IN_MEMORY)(self._read)
        self.dictionary = Dictionary(self.connect)
        self.sketches = Sketches(self.connect)

    def follow(self, store: Store, catalogue: Catalogue) -> None:
        documents, digests = catalogue.documents, catalogue.digests
        stamps = {id: f"{VERSION} {digests[id]} {own.title}" for id, own in documents.items()}

        def write(database: sqlite3.Connection, document: str) -> None:
            # A document that has just gone has no text.
            if (book := read_book(store, documents[document])).text:
                _write(database, book, stamps[document])

        Ledger(TABLES, "SELECT id, stamp FROM books", _delete).follow(self.connect, stamps, write)
        with self.connect() as database:
            rows = database.execute("SELECT id, number, stamp FROM books")
            self._held = {id: (number, stamp) for id, number, stamp in rows}
        self.dictionary.follow(store, documents, stamps)
        self.sketches.follow(store, documents, stamps)

    def book(self, document: str) -> Book:
        return self._load(document, self.stamp(document))

    def search(self, words: Iterable[str], documents: Sequence[str]) -> dict[str, float]:
        """The BM25 score of the best part of each document that has one of the best parts."""
        held = self._held
        numbers = {held[document][0]: document for document in documents if document in held}
        phrases = {" ".join(cut(word)).replace('"', "") for word in words}
        quoted = [f'"{phrase}"' for phrase in sorted(phrases) if phrase]
        with self.connect() as database:
            query = " OR ".join(_rarest(database, quoted) if len(numbers) > MANY_BOOKS else quoted)
            rows = database.execute(BEST_PARTS, [query, json.dumps([*numbers])]) if query else []
            return {numbers[number]: score for number, score in reversed(list(rows))}

    def stamp(self, document: str) -> str:
        """Changes when the document is read in another way."""
        return self._held.get(document, (0, ""))[1]

    def remember(self, name: str, stamp: str, make: Callable[[], bytes]) -> bytes:
        """What is slow to make is made once for each stamp, and not once in each process."""
        row = [name, f"{VERSION} {stamp}"]
        with self.connect() as database, database:
            query = "SELECT content FROM memos WHERE name = ? AND stamp = ?"
            if kept := database.execute(query, row).fetchone():
                return bytes(kept[0])
            database.execute("REPLACE INTO memos VALUES (?, ?, ?)", [*row, content := make()])
            return content

    def _read(self, document: str, stamp: str) -> Book:
        query = "SELECT book FROM books WHERE id = ? AND stamp = ?"
        with self.connect() as database:
            if not (row := database.execute(query, [document, stamp]).fetchone()):
                raise outdated()
        return from_json(Book, row[0])

    @contextmanager
    def connect(self) -> Iterator[sqlite3.Connection]:
        try:
            self._file.parent.mkdir(exist_ok=True)
            with closing(sqlite3.connect(self._file, PATIENCE_SECONDS)) as database:
                database.execute("PRAGMA synchronous = NORMAL")
                yield database
        except (sqlite3.Error, OSError) as error:
            message = _("The search index {file} failed: {cause}. If it is damaged, delete it.")
            raise StoreError(message.format(file=self._file, cause=error)) from error


def _rarest(database: sqlite3.Connection, phrases: Sequence[str]) -> list[str]:
    """The commonest take most of the time, and count for least. One that matches always stays."""
    counts = {p: database.execute(COUNT_PARTS, [p, MOST_MATCHES]).fetchone()[0] for p in phrases}
    ordered = sorted(phrases, key=counts.__getitem__)
    totals = accumulate(map(counts.__getitem__, ordered))
    return sorted(own for own, total in zip(ordered, totals, strict=True) if total <= MOST_MATCHES)


def _delete(database: sqlite3.Connection, document: str) -> None:
    # A memo that is named by a document's id goes with it.
    database.execute("DELETE FROM memos WHERE name = ?", [document])
    gone = database.execute("DELETE FROM books WHERE id = ? RETURNING number", [document])
    for (number,) in gone.fetchall():
        rows = [number << PART_BITS, (number + 1) << PART_BITS]
        database.execute("DELETE FROM parts WHERE rowid >= ? AND rowid < ?", rows)


def _write(database: sqlite3.Connection, book: Book, stamp: str) -> None:
    _delete(database, book.id)
    row = [book.id, stamp, to_json(book)]
    number = database.execute("INSERT INTO books VALUES (NULL, ?, ?, ?)", row).lastrowid or 0
    rows = (((number << PART_BITS) + first, words) for first, words in _parts(book))
    database.executemany("INSERT INTO parts (rowid, words) VALUES (?, ?)", rows)


def _parts(book: Book) -> Iterator[tuple[int, str]]:
    """Each section or article, with its headings and the document's title."""
    for _part, run in groupby(range(len(book.clauses)), lambda at: book.clauses[at].part):
        own = list(run)
        lines = (book.lines[at] for at in [*book.ancestors(own[0]), *own])
        yield own[0], " ".join(cut(" ".join([book.title, *lines])))
