"""Who does a run's jobs: the worker processes of this machine, or a cluster's."""

import os
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from yuantu.errors import UnreadableFileError, WorkerError, YuantuError
from yuantu.extract.runtime import count_cores
from yuantu.i18n import _, current_language
from yuantu.importing.processes import RESERVE, Fault, Shift
from yuantu.importing.worker import Job, attempt

if TYPE_CHECKING:
    from yuantu.importing.jobs import Recipe

T = TypeVar("T")
# Each holds the models, so this bounds memory. Further cores give each process more threads.
MOST_PROCESSES = 8


class Crew:
    """The plainest does each job when its result is asked for, where a profiler can see it."""

    size = 1

    def start(self, work: Callable[[], T], seconds: float) -> Callable[[], T]:
        """Returns what waits for the result."""
        return lambda: _unwrap(attempt(work))

    def share(self, recipe: "Recipe") -> "Recipe":
        """The recipe as the workers will find it."""
        return recipe

    def close(self) -> None:
        """Drop the jobs that are left."""


class DistantCrew(Crew, ABC):
    """Works in other processes. A result stays pickled until it is asked for, which is smaller."""

    def __init__(self, size: int, dispatcher: ThreadPoolExecutor) -> None:
        """Each of the dispatcher's threads waits for one job."""
        self.size, self._dispatcher = size, dispatcher

    def start(self, work: Callable[[], T], seconds: float) -> Callable[[], T]:
        job = pickle.dumps(Job(work, current_language(), seconds))
        future = self._dispatcher.submit(self._run, job, seconds)
        return lambda: _unwrap(_unpack(future.result(), seconds))

    @abstractmethod
    def _run(self, job: bytes, seconds: float) -> bytes | Fault: ...


class LocalCrew(DistantCrew):
    def __init__(self, size: int, files: int) -> None:
        super().__init__(size, _dispatcher(size))
        self._shift = Shift(RESERVE, threads=max(1, count_cores() // max(1, min(size, files))))

    def close(self) -> None:
        self._shift.close()

    def _run(self, job: bytes, seconds: float) -> bytes | Fault:
        return self._shift.run(job, seconds)


def hire(scheduler: str | None, files: int) -> Crew:
    if scheduler is None:
        return LocalCrew(size, files) if (size := _count_processes()) else Crew()
    try:
        from yuantu.importing.cluster import Cluster
    except ImportError as error:
        message = _("--scheduler needs Dask. Install it with: pip install 'yuantu[cluster]'")
        raise WorkerError(message) from error
    return Cluster.connect(scheduler)


def warm_up(scheduler: str | None) -> None:
    """A worker takes as long to start as the rest of a small import, so start one early."""
    if scheduler is None and _count_processes():
        RESERVE.warm_up()


def _count_processes() -> int:
    if not (chosen := os.environ.get("YUANTU_WORKERS")):
        return min(count_cores(), MOST_PROCESSES)
    if not (chosen.isdecimal() and len(chosen) < 4):
        message = _("YUANTU_WORKERS is {value}. Give a number of processes from 0 to 999.")
        raise WorkerError(message.format(value=chosen))
    return int(chosen)


@cache
def _dispatcher(size: int) -> ThreadPoolExecutor:
    """Runs share it, so that ten uploads at once start no more processes than one does."""
    return ThreadPoolExecutor(size, "yuantu-import")


def _unpack(reply: bytes | Fault, seconds: float) -> Any:
    return _explain(reply, seconds) if isinstance(reply, Fault) else pickle.loads(reply)


def _unwrap(result: T | YuantuError) -> T:
    if isinstance(result, YuantuError):
        raise result
    return result


def _explain(fault: Fault, seconds: float) -> YuantuError:
    match fault:
        case Fault.HANG:
            message = _(
                "Reading the file was stopped after {seconds:g} seconds. If it is only long, "
                "allow more with --timeout. If not, save it in another format."
            )
            return UnreadableFileError(message.format(seconds=seconds))
        case Fault.CRASH:
            message = _(
                "The file crashed its reader twice, or took more memory than there is. "
                "Save it in another format, or split it."
            )
            return UnreadableFileError(message)
        case Fault.NO_START:
            message = _(
                "No worker process could be started. Check the free memory, "
                "or set YUANTU_WORKERS=0 to import without any."
            )
            return WorkerError(message)
