"""A worker process: it takes jobs from its standard input, and ends when that closes."""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import IO, TypeVar

from yuantu.errors import UnreadableFileError, YuantuError
from yuantu.extract.runtime import thread_limit
from yuantu.i18n import _, chosen_language

T = TypeVar("T")
HEADER_BYTES, GRACE_SECONDS = 8, 10


@dataclass(frozen=True)
class Job:
    work: Callable[[], object]
    language: str
    seconds: float


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(HEADER_BYTES))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    header = pipe.read(HEADER_BYTES)
    message = pipe.read(size := int.from_bytes(header))
    if len(header) < HEADER_BYTES or len(message) < size:
        raise EOFError
    return message


def attempt(work: Callable[[], T]) -> T | YuantuError:
    """A bug that one file sets off must not keep the others out."""
    try:
        return work()
    except YuantuError as error:
        return error
    except Exception as error:
        message = _("Yuantu failed on this file ({cause}). Save it in another format, and retry.")
        return UnreadableFileError(message.format(cause=f"{type(error).__name__}: {error}"))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a library prints must not get among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[requests], daemon=True).start()
    import_module("yuantu.importing.jobs")
    reply = b""
    while _answer(replies, reply):
        threads, pickled = pickle.loads(requests.get())
        thread_limit.set(threads)
        job: Job = pickle.loads(pickled)
        chosen_language.set(job.language)
        # A hang that holds the interpreter's lock would outlive a killed parent. This needs none.
        faulthandler.dump_traceback_later(job.seconds + GRACE_SECONDS, exit=True, file=nowhere)
        reply = pickle.dumps(attempt(job.work))
        faulthandler.cancel_dump_traceback_later()
    os._exit(0)


def _answer(replies: IO[bytes], reply: bytes) -> bool:
    try:
        send(replies, reply)
    except OSError:
        return False
    return True


def _listen(requests: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, so no worker is left behind."""
    try:
        while True:
            requests.put(receive(sys.stdin.buffer))
    finally:
        os._exit(0)
