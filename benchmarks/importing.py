"""Imports the corpus through the command line, and then again, unchanged.

    python benchmarks/importing.py CORPUS HOME [--every N]

HOME is a new folder, which is left loaded. `--every 10` takes a tenth of the files. Memory is the
resident set of `yuantu` and all of its workers, summed five times a second. Times include the
start, and the index.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from yuantu.extract.runtime import count_cores
from yuantu.ingest.files import find_files

FOLDERS = ("plans", "regulations", "policies", "aviation", "cases")


def resident(pid):
    size = 0
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for member in [process, *process.children(recursive=True)]:
            size += member.memory_info().rss
    return size


def measure(name, paths, home):
    command = [sys.executable, "-m", "yuantu", "ingest", "--json", *paths]
    start, before, peak = time.perf_counter(), os.times(), 0
    with tempfile.TemporaryFile() as output:
        run = subprocess.Popen(command, env=os.environ | {"YUANTU_HOME": str(home)}, stdout=output)
        while run.returncode is None:
            peak = max(peak, resident(run.pid))
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.2)
        seconds, after = time.perf_counter() - start, os.times()
        output.seek(0)
        statuses = Counter(json.loads(line)["status"] for line in output)
    processor = sum(after[2:4]) - sum(before[2:4])
    print(
        f"{name}: {dict(statuses)}, exit status {run.returncode}, {seconds:.1f} s, "
        f"{processor:.1f} s of processor time, at most {peak / 1e9:.2f} GB",
        flush=True,
    )


def main(corpus, home, every):
    if home.exists():
        sys.exit(f"{home} exists. Give a new folder.")
    folders = [corpus / name for name in FOLDERS]
    paths = folders if every == 1 else find_files(folders)[::every]
    print(f"{len(find_files(paths))} files, {count_cores()} cores", flush=True)
    measure("import", paths, home)
    measure("again", paths, home)
    size = sum(path.stat().st_size for path in home.rglob("*") if path.is_file())
    print(f"workspace: {size / 1e9:.2f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("home", type=Path)
    parser.add_argument("--every", type=int, default=1)
    main(**vars(parser.parse_args()))
