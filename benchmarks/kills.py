"""Kills imports at random moments, and compares each resumed one with a clean one.

    python benchmarks/kills.py CORPUS [--kills 20] [--files 8] [--seed 0] [--only TRIAL ...]

Each kill is a SIGKILL of `yuantu ingest` on a new workspace, at a random moment of a random step:
the start with the first file, a later file, or the index. Neo4j and Dask are real, and are started
on loopback: run `make test` once, which fetches Neo4j. The exit status is 1 if any graph or
original differs.
"""

import argparse
import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import neo4j

from yuantu import Workspace
from yuantu.ingest.files import find_files

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from dask_processes import DaskProcesses
from neo4j_process import Neo4jProcess
from stores import dump_graph

FOLDERS = ("plans", "regulations", "policies", "cases")
TRIALS = ("embedded", "neo4j", "restart", "dask")


def choose_files(corpus, count, chance):
    """Of every kind in turn, from the shorter third of each."""
    folders = [sorted(find_files([corpus / name]), key=os.path.getsize) for name in FOLDERS]
    drawn = [
        chance.sample(files[: len(files) // 3], -(-count // len(FOLDERS))) for files in folders
    ]
    return [file for row in zip(*drawn, strict=True) for file in row][:count]


class Trial:
    def __init__(self, files, scratch, server=None):
        self._files, self._scratch, self._server = files, scratch, server

    @contextmanager
    def importing(self, *options):
        """`yuantu ingest`, running on an empty workspace."""
        self._home = Path(tempfile.mkdtemp(dir=self._scratch))
        variables = {"YUANTU_HOME": str(self._home), "YUANTU_NEO4J_URI": ""}
        if server := self._server:
            variables |= {"YUANTU_NEO4J_URI": server.uri, "YUANTU_NEO4J_PASSWORD": server.password}
            with neo4j.GraphDatabase.driver(server.uri, auth=(server.user, server.password)) as own:
                own.execute_query("MATCH (n) DETACH DELETE n")
        command = [sys.executable, "-m", "yuantu", "ingest", "--json", *options, *self._files]
        with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE) as run:
            yield run

    def resume(self):
        """The files that were there already, and then all that the workspace holds."""
        with Workspace(self._home, neo4j=self._server) as workspace:
            kept = {o.file for o in workspace.ingest(*self._files) if o.status == "unchanged"}
            files = (path for path in (self._home / "originals").rglob("*") if path.is_file())
            originals = {(p.name, hashlib.sha256(p.read_bytes()).hexdigest()) for p in files}
            return kept, (dump_graph(workspace), originals)

    def run_cleanly(self):
        """How long each step takes, and what the workspace then holds."""
        with self.importing() as run:
            moments = [time.perf_counter(), *(time.perf_counter() for _line in run.stdout)]
        assert run.returncode == 0, "The clean import failed."
        steps = [end - start for start, end in pairwise([*moments, time.perf_counter()])]
        return steps, self.resume()[1]


def kill(name, trial, steps, clean, kills, chance):
    stored, good = Counter(), 0
    while stored.total() < kills:
        with trial.importing() as run:
            lines = [run.stdout.readline() for _ in range(chance.randrange(len(steps)))]
            with suppress(subprocess.TimeoutExpired):
                run.wait(chance.uniform(0, steps[len(lines)]))
            run.kill()
            lines += run.stdout.read().split(b"\n")[:-1]
        # One that had ended by then was no kill.
        if run.returncode:
            kept, resumed = trial.resume()
            is_good = resumed == clean and {json.loads(line)["file"] for line in lines} <= kept
            print("." if is_good else "F", end="", file=sys.stderr, flush=True)
            good += is_good
            stored[len(kept)] += 1
    print(file=sys.stderr)
    print(f"{name}: {good} of {kills} resumed imports equal the clean one", flush=True)
    print(f"  kills by documents stored so far: {dict(sorted(stored.items()))}", flush=True)
    return good == kills


def disturb(name, trial, clean, fault, *options):
    """The import must end by itself, with nothing left to resume."""
    with trial.importing(*options) as run:
        lines = [run.stdout.readline()]
        fault()
        lines += run.stdout.readlines()
    kept, resumed = trial.resume()
    is_good = run.returncode == 0 and len(kept) == len(lines) and resumed == clean
    print(f"{name}: {'equal to' if is_good else 'DIFFERS from'} the clean import", flush=True)
    return is_good


def try_neo4j(files, scratch, options, chance):
    with Neo4jProcess(Path(tempfile.mkdtemp(dir=scratch))) as server:
        trial = Trial(files, scratch, server.settings)
        steps, clean = trial.run_cleanly()
        if "neo4j" in options.only:
            yield kill("Neo4j", trial, steps, clean, options.kills, chance)
        for end in (server.kill, server.stop) if "restart" in options.only else ():

            def restart(end=end):
                end()
                server.start_again()

            yield disturb(f"Neo4j restarted after a {end.__name__}", trial, clean, restart)


def try_dask(trial, clean, scratch):
    with DaskProcesses(Path(tempfile.mkdtemp(dir=scratch))) as dask:
        dask.add_worker()
        dask.add_worker()
        lose = dask.workers[0].kill
        return disturb("Dask losing a worker", trial, clean, lose, "--scheduler", dask.address)


def main(options, scratch):
    chance = random.Random(options.seed)
    files = choose_files(options.corpus, options.files, chance)
    print(f"{len(files)} files, seed {options.seed}", flush=True)
    embedded = Trial(files, scratch)
    if {"embedded", "dask"} & {*options.only}:
        steps, clean = embedded.run_cleanly()
    if "embedded" in options.only:
        yield kill("embedded", embedded, steps, clean, options.kills, chance)
    if {"neo4j", "restart"} & {*options.only}:
        yield from try_neo4j(files, scratch, options, chance)
    if "dask" in options.only:
        yield try_dask(embedded, clean, scratch)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--files", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=TRIALS)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not all([*main(parser.parse_args(), folder)]))
