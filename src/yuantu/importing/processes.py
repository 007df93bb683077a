"""Worker processes, kept warm between runs.

Each has pipes of its own, so that its death harms no other. `multiprocessing` and the pools built
on it would run the caller's script again in each, and may not be used by Dask's workers.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from threading import Lock, Timer
from typing import IO, cast

from yuantu.importing.worker import receive, send

IDLE_SECONDS, START_SECONDS = 120, 300
PROGRAM = "from yuantu.importing.worker import main; main()"


class Fault(Enum):
    NO_START = auto()
    CRASH = auto()
    HANG = auto()


class Process:
    def __init__(self, folder: str | None) -> None:
        paths = os.pathsep.join(str(Path(path).absolute()) for path in sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            # Ctrl+C is for the parent alone.
            process_group=0,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._is_ready = self._is_overdue = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, request: bytes, seconds: float) -> bytes | Fault:
        if not self._is_ready and isinstance(self._exchange(None, START_SECONDS), Fault):
            return Fault.NO_START
        self._is_ready = True
        return self._exchange(request, seconds)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()

    def _exchange(self, request: bytes | None, seconds: float) -> bytes | Fault:
        alarm = _start_timer(seconds, self._give_up)
        try:
            if request is not None:
                send(self._requests, request)
            return receive(self._replies)
        except (OSError, EOFError):
            return Fault.HANG if self._is_overdue else Fault.CRASH
        finally:
            alarm.cancel()

    def _give_up(self) -> None:
        self._is_overdue = True
        self.kill()


class Reserve:
    """The processes that have nothing to do. Each ends after a while, to give its memory back."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder
        self._idle: dict[Process, Timer] = {}
        self._turn = Lock()
        atexit.register(self.close)

    def take(self) -> Process:
        with self._turn:
            while self._idle:
                process, retirement = self._idle.popitem()
                retirement.cancel()
                if process.is_alive:
                    return process
                process.close()
        return Process(self._folder)

    def put_back(self, process: Process) -> None:
        with self._turn:
            self._idle[process] = _start_timer(IDLE_SECONDS, lambda: self._retire(process))

    def warm_up(self) -> None:
        """Let one start while the caller does something else."""
        with suppress(OSError):
            self.put_back(self.take())

    def close(self) -> None:
        for process in list(self._idle):
            self._retire(process)

    def _retire(self, process: Process) -> None:
        with self._turn:
            if retirement := self._idle.pop(process, None):
                retirement.cancel()
                process.close()


class Shift:
    """The jobs of one run, which can all be stopped at once."""

    def __init__(self, reserve: Reserve, threads: int) -> None:
        self._reserve, self._threads = reserve, threads
        self._busy: set[Process] = set()
        self._is_over = False

    def run(self, job: bytes, seconds: float) -> bytes | Fault:
        """A process may be killed from outside, so only a second crash is the file's fault."""
        request = pickle.dumps((self._threads, job))
        reply = self._try(request, seconds)
        return self._try(request, seconds) if reply in (Fault.CRASH, Fault.NO_START) else reply

    def close(self) -> None:
        self._is_over = True
        for process in list(self._busy):
            process.kill()

    def _try(self, request: bytes, seconds: float) -> bytes | Fault:
        if self._is_over:
            return Fault.CRASH
        try:
            process = self._reserve.take()
        except OSError:
            return Fault.NO_START
        self._busy.add(process)
        reply = Fault.CRASH if self._is_over else process.call(request, seconds)
        self._busy.remove(process)
        if isinstance(reply, Fault):
            process.close()
        else:
            self._reserve.put_back(process)
        return reply


def _start_timer(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


RESERVE = Reserve()
