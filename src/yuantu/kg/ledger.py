"""Tables of the index that hold something of each document, kept in step with the graph."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass

from yuantu.errors import OutdatedError
from yuantu.i18n import _

Connect = Callable[[], AbstractContextManager[sqlite3.Connection]]
Change = Callable[[sqlite3.Connection, str], None]


@dataclass(frozen=True)
class Ledger:
    # Creates the tables if they are not there.
    tables: str
    # Selects each document that they hold, with its stamp.
    listing: str
    delete: Change

    def follow(self, connect: Connect, stamps: Mapping[str, str], write: Change) -> None:
        """Each document is a transaction of its own, so an interrupted run is not lost."""
        with connect() as database:
            database.executescript(self.tables)
            held = dict(database.execute(self.listing))
            with database:
                for gone in held.keys() - stamps.keys():
                    self.delete(database, gone)
            for document, stamp in stamps.items():
                if held.get(document) != stamp:
                    with database:
                        write(database, document)


def outdated() -> OutdatedError:
    return OutdatedError(_("The documents are changing. Ask again."))
