"""A real Dask scheduler and its workers on loopback, each a process in a folder of its own."""

import json
import os
import subprocess
import sys
import time

DASK = [sys.executable, "-m", "dask"]
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# The scheduler would call a killed worker for half a minute.
HASTE = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "4s"}


class DaskProcesses:
    def __init__(self, folder):
        self._folder, self._started, self.workers = folder, [], []

    def __enter__(self):
        file = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        self._wait(self.scheduler, lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()

    def add_worker(self):
        """With no nanny, a worker that is killed stays away."""
        worker = self._start("worker", self.address, "--nthreads", "1", "--no-nanny")
        self._wait(worker, lambda: "Registered to" in worker.log.read_text())
        self.workers.append(worker)

    def _start(self, *arguments):
        (folder := self._folder / str(len(self._started))).mkdir()
        scratch = ["--local-directory", folder] if "worker" in arguments else []
        with (folder / "log.txt").open("w") as log:
            command = [*DASK, *arguments, *ON_LOOPBACK, *scratch]
            process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=folder, env=os.environ | HASTE
            )
        process.log = folder / "log.txt"
        self._started.append(process)
        return process

    def _wait(self, process, condition):
        deadline = time.monotonic() + 120
        while not condition():
            if process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise AssertionError(process.log.read_text())
            time.sleep(0.05)
