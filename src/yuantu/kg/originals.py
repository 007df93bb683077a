"""The files that documents were read from, kept by the hash of their content.

No transaction covers both a folder and the graph. So an original is on disk before the graph
names it, and goes only after the graph has let go of it. In between it is marked as doubtful, and
whoever comes next after a crash asks the graph whether it is needed.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from yuantu.cypher import statement
from yuantu.errors import StoreError, UnreachableError
from yuantu.i18n import _
from yuantu.kg.disk import check_room, rename_durably, writing_to
from yuantu.kg.store import Store

# Far longer than the write of the largest document.
PATIENCE_SECONDS = 900


class Originals:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._doubtful = folder.with_suffix(".doubtful")
        self._lock = folder.parent.with_suffix(".lock")

    def path(self, sha256: str) -> Path:
        """Absent if the file was imported on another machine."""
        return self._folder / sha256

    @contextmanager
    def turn(self, store: Store) -> Iterator[None]:
        """No other thread or process of this workspace adds or removes a document meanwhile."""
        lock = FileLock(self._lock, PATIENCE_SECONDS)
        with writing_to(self._folder):
            try:
                lock.acquire(poll_interval=0.01)
            except Timeout as error:
                message = _(
                    "Another process holds {folder} and does not answer. Stop it, and retry."
                )
                raise StoreError(message.format(folder=self._lock)) from error
        try:
            self._settle(store)
            yield
        finally:
            lock.release()

    @contextmanager
    def changing(
        self, store: Store, new: Mapping[str, bytes], old: Iterable[str] = ()
    ) -> Iterator[None]:
        """Around a write, within a `turn`, that names the new originals and lets go of the old."""
        try:
            with writing_to(self._folder):
                if new:
                    check_room(self._lock.parent, sum(map(len, new.values())))
                for sha256 in old:
                    self._doubt(sha256)
                for sha256, content in new.items():
                    if not self.path(sha256).exists():
                        self._doubt(sha256)
                        self.keep(sha256, content)
            yield
        except UnreachableError:
            raise
        except BaseException:
            # An interrupt can come after the commit, so only the graph knows.
            with suppress(StoreError):
                self._settle(store)
            raise
        for sha256 in new:
            (self._doubtful / sha256).unlink(missing_ok=True)
        self._settle(store)

    def keep(self, sha256: str, content: bytes) -> None:
        """The file is whole and on disk when this returns."""
        if (path := self.path(sha256)).exists():
            return
        with writing_to(self._folder):
            self._doubtful.mkdir(parents=True, exist_ok=True)
            self._folder.mkdir(exist_ok=True)
            draft = self._doubtful / f"{sha256}.part"
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            rename_durably(draft, path)

    def _doubt(self, sha256: str) -> None:
        self._doubtful.mkdir(parents=True, exist_ok=True)
        (self._doubtful / sha256).touch()

    def _settle(self, store: Store) -> None:
        if not (marks := list(self._doubtful.glob("*"))):
            return
        rows = store.read(statement("importing/used_hashes"), hashes=[mark.name for mark in marks])
        used = {row["sha256"] for row in rows}
        with writing_to(self._folder):
            for mark in marks:
                if mark.name not in used:
                    self.path(mark.name).unlink(missing_ok=True)
                mark.unlink()
