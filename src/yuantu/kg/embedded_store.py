"""The default store: ArcadeDB, inside this process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import arcadedb_embedded as arcadedb
import jpype

from yuantu.errors import StoreError
from yuantu.i18n import _
from yuantu.kg.disk import disk_failed
from yuantu.kg.embedded_query import JAVA_NOISE, LANGUAGE, run_on_database
from yuantu.kg.jvm import start_jvm, to_java
from yuantu.kg.limits import run_limited
from yuantu.kg.store import Row, Run, T


class EmbeddedStore:
    def __init__(self, folder: Path) -> None:
        start_jvm()
        self._folder = folder
        # Writers take turns.
        self._turn = Lock()
        self._opening = Lock()
        with _reporting(folder):
            self._opened = _open(folder)

    @property
    def _database(self) -> Any:
        """A disk that fails in a commit halts ArcadeDB. Opening it again completes that commit."""
        with self._opening:
            if self._opened.get_java_database().isFencedForRecovery():
                self._opened.close()
                self._opened = _open(self._folder)
            return self._opened

    def read(self, query: str, /, **parameters: Any) -> list[Row]:
        with _reporting(self._folder):
            return _rows(self._database.query(LANGUAGE, query, parameters))

    def write(self, work: Callable[[Run], T]) -> T:
        with self._turn, _reporting(self._folder):
            result: T = self._database.run_in_transaction(lambda: work(self._run))
            return result

    def define(self, query: str) -> None:
        with self._turn, _reporting(self._folder):
            self._run(query)

    def query(self, query: str, /, **parameters: Any) -> list[Row]:
        return run_limited(query, lambda: run_on_database(self._database, query, parameters))

    def close(self) -> None:
        with self._turn, _reporting(self._folder):
            self._opened.close()

    def _run(self, query: str, /, **parameters: Any) -> list[Row]:
        return _rows(self._database.command(LANGUAGE, query, to_java(parameters)))


def _open(folder: Path) -> Any:
    factory = arcadedb.DatabaseFactory(str(folder))
    database = factory.open() if factory.exists() else factory.create()
    # In the background, a page that a full disk cuts short goes unnoticed. Later commits then
    # raise its version, and recovery takes it for whole.
    database.get_java_database().setAsyncFlush(False)
    return database


def _rows(result: Any) -> list[Row]:
    return [] if result is None else list(result.to_json_list())


@contextmanager
def _reporting(folder: Path) -> Iterator[None]:
    try:
        yield
    except arcadedb.ArcadeDBError as error:
        if fault := _find_disk_fault(error):
            raise disk_failed(folder, fault) from error
        message = _("The embedded store failed: {cause}")
        raise StoreError(message.format(cause=JAVA_NOISE.sub("", str(error)))) from error


def _find_disk_fault(error: BaseException | None) -> str | None:
    """ArcadeDB's own message names the query, and only its last cause says that a disk is full."""
    while error is not None:
        if isinstance(error, jpype.JClass("java.io.IOException")):
            return str(error.getMessage())
        error = error.getCause() if isinstance(error, jpype.JException) else error.__cause__
    return None
