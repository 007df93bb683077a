"""What the benchmarks share: a stopwatch, the command line, and a server with its clients."""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode

YUANTU = [sys.executable, "-m", "yuantu"]


def time_each(action, inputs):
    """The milliseconds that each input took, and what it gave."""
    times, results = [], []
    for given in inputs:
        start = time.perf_counter()
        results.append(action(given))
        times.append((time.perf_counter() - start) * 1000)
    return times, results


def describe(times):
    high = sorted(times)[round(0.95 * (len(times) - 1))]
    median = statistics.median(times)
    return f"median {median:.0f} ms, 95th percentile {high:.0f}, longest {max(times):.0f}"


def report(name, action, inputs):
    times, results = time_each(action, inputs)
    print(f"{name}: {describe(times)}", flush=True)
    return results


def command(*arguments, home=None):
    """Without `home`, on the workspace that the environment names."""
    done = subprocess.run([*YUANTU, *map(str, arguments)], env=_at(home), capture_output=True)
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))


@contextmanager
def serve(home=None):
    """Gives the address of `yuantu serve`, once it is ready."""
    start, arguments = time.perf_counter(), [*YUANTU, "serve", "--port", "0"]
    with subprocess.Popen(arguments, env=_at(home), stdout=subprocess.PIPE) as server:
        try:
            address = re.search(rb"http://(\S+:\d+)", server.stdout.readline())[1].decode()
            print(f"The server started in {time.perf_counter() - start:.1f} s", flush=True)
            yield address
        finally:
            server.terminate()


class Client:
    """One connection, kept open. Any reply but a success is an error."""

    def __init__(self, address):
        self._connection = HTTPConnection(address)

    def get(self, path, **query):
        return self._send("GET", f"{path}?{urlencode(query)}")

    def post(self, path, **fields):
        return self._send("POST", path, json.dumps(fields), {"Content-Type": "application/json"})

    def _send(self, *request):
        self._connection.request(*request)
        reply = self._connection.getresponse()
        body = reply.read()
        if reply.status >= 300:
            raise RuntimeError(f"{reply.status} {body[:300].decode(errors='replace')}")
        return json.loads(body)


def _at(home):
    return os.environ | ({"YUANTU_HOME": str(home)} if home else {})
