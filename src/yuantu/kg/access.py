"""Reaching a store: directly, or through the one process that holds the embedded one."""

import atexit
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Concatenate, ParamSpec, Protocol

from filelock import FileLock, Timeout

from yuantu.errors import StoreError
from yuantu.i18n import _
from yuantu.kg.disk import rename_durably, writing_to
from yuantu.kg.format import FORMAT, check_format, prepare
from yuantu.kg.holder import Guest, Holder, HolderGoneError
from yuantu.kg.settings import Neo4jSettings
from yuantu.kg.store import Store, T

P = ParamSpec("P")
# How long a holder may take to start or stop before a guest gives up on it.
PATIENCE_SECONDS = 120


class Access(Protocol):
    def call(
        self, operation: Callable[Concatenate[Store, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Apply a module's function to the store. It must be safe to repeat."""

    def close(self) -> None: ...


class Neo4jAccess:
    def __init__(self, settings: Neo4jSettings) -> None:
        from yuantu.kg.neo4j_store import Neo4jStore

        self._store = _prepared(Neo4jStore(settings))

    def call(
        self, operation: Callable[Concatenate[Store, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return operation(self._store, *args, **kwargs)

    def close(self) -> None:
        self._store.close()


class EmbeddedAccess:
    """Holds the store if it is free, and is the holder's guest if not. Takes over when it ends."""

    def __init__(self, home: Path) -> None:
        self._folder, self._address = home / "graph", home / "holder.json"
        self._claim = FileLock(home / "holder.lock", blocking=False, thread_local=False)
        self._turn = Lock()
        self._route: Holder | Guest | None = None
        self._find_route()

    def call(
        self, operation: Callable[Concatenate[Store, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        while True:
            route = self._find_route()
            try:
                result: T = route.call(operation, args, kwargs)
                return result
            except HolderGoneError:
                with self._turn:
                    if self._route is route:
                        route.close()
                        self._route = None

    def close(self) -> None:
        with self._turn:
            route, self._route = self._route, None
            try:
                if route:
                    route.close()
            finally:
                self._claim.release(force=True)
                atexit.unregister(self.close)

    def _find_route(self) -> Holder | Guest:
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self._turn:
            while self._route is None:
                try:
                    self._route = self._hold()
                except Timeout:
                    with suppress(HolderGoneError):
                        self._route = Guest(self._address)
                if self._route is None:
                    self._wait_until(deadline)
            return self._route

    def _hold(self) -> Holder:
        self._claim.acquire()
        try:
            # A holder that was killed leaves its address behind.
            self._address.unlink(missing_ok=True)
            holder = _start_holder(_open_embedded(self._folder), self._address)
        except BaseException:
            self._claim.release()
            raise
        # The JVM would wait half a minute for a store that a program forgot to close.
        atexit.register(self.close)
        return holder

    def _wait_until(self, deadline: float) -> None:
        if time.monotonic() > deadline:
            message = _("Another process holds {folder} and does not answer. Stop it, and retry.")
            raise StoreError(message.format(folder=self._folder))
        time.sleep(0.05)


def _open_embedded(folder: Path) -> Store:
    """A new store gets its name only when it is whole, as ArcadeDB cannot open half of one."""
    from yuantu.kg.embedded_store import EmbeddedStore

    _check_and_stamp(folder.with_suffix(".format"))
    if not folder.exists():
        draft = folder.with_suffix(".part")
        shutil.rmtree(draft, ignore_errors=True)
        _prepared(EmbeddedStore(draft)).close()
        rename_durably(draft, folder)
    return _prepared(EmbeddedStore(folder))


def _check_and_stamp(stamp: Path) -> None:
    """Opening the database writes to it, so a newer format must be seen from outside."""
    with suppress(FileNotFoundError, ValueError):
        check_format({"format": (found := int(stamp.read_text()))})
        if found == FORMAT:
            return
    with writing_to(stamp.parent):
        stamp.write_text(f"{FORMAT}\n")


def _start_holder(store: Store, address: Path) -> Holder:
    try:
        with writing_to(address.parent):
            return Holder(store, address)
    except BaseException:
        store.close()
        raise


def _prepared(store: Store) -> Store:
    try:
        prepare(store)
    except BaseException:
        store.close()
        raise
    return store
