"""The accounts' file: outside the graph, where no query can see it, and only for its owner."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from yuantu.errors import StoreError
from yuantu.i18n import _

FORMAT = 1
TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS accounts
  (key TEXT PRIMARY KEY, name TEXT, role TEXT, bodies TEXT, password TEXT);
-- A sign-in has an end, and an API token has a label.
CREATE TABLE IF NOT EXISTS secrets
  (id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT UNIQUE, label TEXT, created REAL, ends REAL,
   account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@contextmanager
def transaction(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not file.exists():
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            file.touch(0o600)
        with closing(sqlite3.connect(file, timeout=30)) as database, database:
            database.row_factory = sqlite3.Row
            _prepare(database, file)
            yield database
    except (sqlite3.Error, OSError) as error:
        message = _("The accounts in {file} cannot be read or written: {cause}")
        raise StoreError(message.format(file=file, cause=error)) from error


def _prepare(database: sqlite3.Connection, file: Path) -> None:
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        message = _("{file} was written by a newer Yuantu. Upgrade Yuantu.")
        raise StoreError(message.format(file=file))
    if not found:
        database.executescript(TABLES)
    database.execute("PRAGMA foreign_keys = ON")
