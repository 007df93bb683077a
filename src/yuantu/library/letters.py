"""An index of every character of every text, so that any part of a word can be found.

The index that questions use is cut into words, and would miss 防指 in 省防指.
"""

import re
from collections.abc import Iterable, Sequence
from threading import Lock
from weakref import WeakKeyDictionary

from yuantu.kg.index import Index

TABLES = """
CREATE TABLE IF NOT EXISTS lettered (number INTEGER PRIMARY KEY, id TEXT UNIQUE);
CREATE VIRTUAL TABLE IF NOT EXISTS letters USING fts5 (text, tokenize = ascii);
"""
BEST_FIRST = """
SELECT id FROM letters JOIN lettered ON number = letters.rowid
WHERE letters MATCH ? ORDER BY rank, id
"""
PUNCTUATION = re.compile(r"[^\w\n]|_")
# The listing of documents that each index was last brought up to.
_followed: WeakKeyDictionary[Index, object] = WeakKeyDictionary()
_turn = Lock()


def level(folded: str) -> str:
    """All punctuation is one mark, which keeps a word from running on into the next sentence."""
    return PUNCTUATION.sub("·", folded)


def follow(index: Index, documents: Iterable[str], as_of: object) -> None:
    """A document's id is its text, so what is indexed never goes stale."""
    with _turn, index.connect() as database:
        database.executescript(TABLES)
        if _followed.get(index) == as_of and database.execute("SELECT 1 FROM lettered").fetchone():
            return
        held, present = dict(database.execute("SELECT id, number FROM lettered")), {*documents}
        with database:
            gone = [(held[document],) for document in held.keys() - present]
            database.executemany("DELETE FROM lettered WHERE number = ?", gone)
            database.executemany("DELETE FROM letters WHERE rowid = ?", gone)
        for document in sorted(present - held.keys()):
            text = " ".join(level(index.book(document).folded))
            with database:
                added = database.execute(
                    "INSERT OR IGNORE INTO lettered (id) VALUES (?)", [document]
                )
                # Another process may have come first.
                if added.rowcount:
                    row = [added.lastrowid, text]
                    database.execute("INSERT INTO letters (rowid, text) VALUES (?, ?)", row)
        _followed[index] = as_of


def find(index: Index, terms: Sequence[str]) -> list[str]:
    """The ids of the documents that have all of the levelled terms."""
    query = " ".join(f'"{" ".join(term)}"' for term in terms)
    with index.connect() as database:
        return [document for (document,) in database.execute(BEST_FIRST, [query])]
