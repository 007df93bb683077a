"""Plants faults in the reader of a real worker process, and notes what that process does.

A file's name chooses its fault. Python runs this at its start, where it is on the path.
"""

import os
import signal
import sys
import time
from pathlib import Path


def plant(log):
    from yuantu import pipeline
    from yuantu.ingest import document

    read_text, analyse = document.read_text, pipeline.analyse

    def note(step, subject):
        with log.open("a", encoding="utf-8") as file:
            file.write(f"{step} {subject}\n")

    def read_badly(content, name):
        is_first = f"read {name}\n" not in log.read_text("utf-8")
        note("read", name)
        if name == "crash.txt" or (name == "unlucky.txt" and is_first):
            os.kill(os.getpid(), signal.SIGKILL)
        if name == "orphan.txt" and is_first:
            os.kill(os.getppid(), signal.SIGKILL)
            time.sleep(3600)
        if name == "hang.txt":
            time.sleep(3600)
        if name == "frozen.txt":
            os.kill(os.getpid(), signal.SIGSTOP)
        if name == "bug.txt":
            raise KeyError("planted")
        print("Libraries print things.", flush=True)
        return read_text(content, name)

    def analyse_aloud(read):
        note("analyse", read.key)
        return analyse(read)

    document.read_text, pipeline.analyse = read_badly, analyse_aloud


if "yuantu.importing.worker" in sys.orig_argv[-1]:
    plant(Path(os.environ["PLANTED_LOG"]))
