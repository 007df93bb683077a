"""The accounts' database, as the bytes that an archive holds."""

import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from yuantu.accounts import Accounts
from yuantu.accounts.database import transaction
from yuantu.archive.manifest import ACCOUNTS
from yuantu.i18n import _


def read_accounts(home: Path) -> bytes | None:
    if not Accounts(home).exist():
        return None
    with transaction(home / ACCOUNTS) as database, _in_memory() as copy:
        database.backup(copy)
        return copy.serialize()


def check_accounts(content: bytes) -> None:
    with _in_memory(content) as archived:
        (verdict,) = archived.execute("PRAGMA quick_check").fetchone()
        if verdict != "ok" or not archived.execute("SELECT 1 FROM accounts").fetchone():
            raise sqlite3.DatabaseError(ACCOUNTS)


def restore_accounts(home: Path, content: bytes) -> bool:
    """Whether the workspace now has these accounts. It keeps any others that it had."""
    had_some = Accounts(home).exist()
    with transaction(home / ACCOUNTS) as database, _in_memory(content) as archived:
        if not had_some:
            archived.backup(database)
        are_the_same = list(archived.iterdump()) == list(database.iterdump())
    if not are_the_same:
        warnings.warn(_("This workspace keeps its own accounts, not the archive's."), stacklevel=2)
    return are_the_same


@contextmanager
def _in_memory(content: bytes = b"") -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:")) as database:
        if content:
            database.deserialize(content)
        yield database
