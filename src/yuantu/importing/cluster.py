"""The jobs of a run on a Dask cluster. Everything travels with them, so it needs no shared disk.

A Dask worker hands each job to a worker process of ours, since it cannot stop a thread that hangs.
"""

import shutil
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from distributed import Client, KilledWorker, WorkerPlugin, get_worker
from distributed.comm.addressing import get_address_host

from yuantu.errors import WorkerError
from yuantu.extractor import NAMES
from yuantu.i18n import _, chosen_language, current_language
from yuantu.importing.crews import DistantCrew
from yuantu.importing.jobs import Recipe
from yuantu.importing.processes import Fault, Reserve, Shift
from yuantu.pipeline import extractor_version
from yuantu.version import __version__

CONNECT_SECONDS = 10
# How long a cluster may have no worker: before the first file, and later.
START_SECONDS, LOSS_SECONDS = 10, 120
# One writer cannot keep more jobs than this under way.
MOST_JOBS = 64


class Cluster(DistantCrew):
    def __init__(self, client: Any, address: str, threads: int) -> None:
        # Two jobs a thread, so that none waits for the network.
        size = min(2 * threads, MOST_JOBS)
        super().__init__(size, ThreadPoolExecutor(size, "yuantu-cluster"))
        self._client, self._address, self._name = client, address, f"yuantu-{uuid4().hex}"
        self._language, self._version = current_language(), _version()
        self._has_luggage = False

    @classmethod
    def connect(cls, address: str) -> Self:
        client = _connect(address)
        try:
            threads = _wait_for_workers(client, address, START_SECONDS)
            for worker, version in client.run(_version, on_error="return").items():
                _check_version(worker, version, _version())
        except BaseException:
            client.close()
            raise
        return cls(client, address, threads)

    def share(self, recipe: Recipe) -> Recipe:
        files: dict[str, bytes] = {}
        if recipe.ontology not in NAMES:
            file = Path(recipe.ontology)
            files[f"ontology/{file.name}"] = file.read_bytes()
            recipe = replace(recipe, ontology=f"{self._name}/ontology/{file.name}")
        if recipe.model:
            parts = (path for path in Path(recipe.model).iterdir() if path.is_file())
            files |= {f"model/{path.name}": path.read_bytes() for path in parts}
            recipe = replace(recipe, model=f"{self._name}/model")
        self._has_luggage = True
        try:
            self._client.register_plugin(_Luggage(self._name, files), name=self._name)
        except OSError as error:
            raise _failed(self._address, error) from error
        return recipe

    def close(self) -> None:
        if self._has_luggage and self._client.status == "running":
            with suppress(OSError):
                self._client.unregister_worker_plugin(self._name)
        self._dispatcher.shutdown(wait=False, cancel_futures=True)
        self._client.close()

    def _run(self, job: bytes, seconds: float) -> bytes | Fault:
        chosen_language.set(self._language)
        try:
            reply = self._wait(self._client.submit(_work, self._version, job, seconds, pure=False))
        except KilledWorker:
            return Fault.CRASH
        except WorkerError:
            raise
        except CancelledError as error:
            raise _failed(self._address, _("the connection was lost")) from error
        except Exception as error:
            raise _failed(self._address, error) from error
        worker, version, result = reply
        _check_version(worker, version, self._version)
        return result

    def _wait(self, future: Any) -> tuple[str, str, bytes | Fault]:
        """Dask gives a lost worker's jobs to another, but would wait for one for ever."""
        while True:
            try:
                # A limit on `result` would also cut short the transfer of a large one.
                future.exception(timeout=2)
            except TimeoutError:
                _wait_for_workers(self._client, self._address, LOSS_SECONDS)
            else:
                reply: tuple[str, str, bytes | Fault] = future.result()
                return reply


class _Luggage(WorkerPlugin):
    """Files for each worker, also for one that joins later."""

    def __init__(self, folder: str, files: dict[str, bytes]) -> None:
        self._folder, self._files = folder, files

    def setup(self, worker: Any) -> None:
        for name, content in self._files.items():
            path = Path(worker.local_directory, self._folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def teardown(self, worker: Any) -> None:
        shutil.rmtree(Path(worker.local_directory, self._folder), ignore_errors=True)


def _work(version: str, job: bytes, seconds: float) -> tuple[str, str, bytes | Fault]:
    """On a Dask worker, which may have joined since the versions were compared."""
    worker = get_worker()
    shift = Shift(_reserve(worker.local_directory), threads=1)
    result = shift.run(job, seconds) if version == _version() else Fault.NO_START
    return worker.address, _version(), result


_reserve = cache(Reserve)


def _version() -> str:
    return f"{__version__} ({extractor_version()})"


def _connect(address: str) -> Any:
    try:
        # Dask would take an address with no host for one of this machine's.
        if not get_address_host(address):
            raise ValueError(_("it names no host"))
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        message = _(
            "The Dask scheduler at {address} cannot be reached: {cause}. "
            "Check that it is running, and give its address as tcp://HOST:8786."
        )
        raise WorkerError(message.format(address=address, cause=error)) from error


def _wait_for_workers(client: Any, address: str, seconds: float) -> int:
    """The number of their threads."""
    deadline = time.monotonic() + seconds
    while not (threads := sum(client.nthreads().values())):
        if time.monotonic() > deadline:
            message = _(
                "The Dask scheduler at {address} has no workers. "
                "Start one with `dask worker {address}`, and run the import again."
            )
            raise WorkerError(message.format(address=address))
        time.sleep(0.5)
    return int(threads)


def _check_version(worker: str, theirs: object, ours: str) -> None:
    """One without Yuantu gives an error in place of a version."""
    if theirs != ours:
        message = _(
            "The Dask worker at {worker} does not have Yuantu {ours}, but gives: {theirs}. "
            "Install the same version on every machine."
        )
        raise WorkerError(message.format(worker=worker, ours=ours, theirs=theirs))


def _failed(address: str, cause: object) -> WorkerError:
    message = _(
        "The Dask cluster at {address} failed: {cause}. Check that its scheduler is running and "
        "has the same Yuantu, and run the import again."
    )
    return WorkerError(message.format(address=address, cause=str(cause).partition("\n")[0]))
