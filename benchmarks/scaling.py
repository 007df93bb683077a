"""The time and memory that finding tasks takes, for 2,000 to 200,000 characters of real plans.

python benchmarks/scaling.py CORPUS
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from yuantu import Extractor
from yuantu.pipeline import read

SIZES, RUNS = (2_000, 20_000, 200_000), 3


def run_command(file):
    """Seconds, start included, and the peak of memory in megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "yuantu", "tasks", file, "--json"]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(corpus):
    text = "\n".join(read(file).text for file in sorted(Path(corpus, "plans").glob("*省*.txt")))
    assert len(text) >= max(SIZES)
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            (file := Path(folder, "plan.txt")).write_text(text[:size], "utf-8")
            runs = zip(*(run_command(file) for _ in range(RUNS)), strict=True)
            seconds, megabytes = map(statistics.median, runs)
            print(f"{size} characters, `yuantu tasks`: {seconds:.2f} s, {megabytes:.0f} MB")
    for ontology in ("plan", "case", "regulation", "policy"):
        (extract := Extractor(ontology))(text[:100])
        for size in SIZES[:2]:
            start = time.perf_counter()
            extract(text[:size])
            print(
                f"{size} characters, Extractor({ontology!r}): {time.perf_counter() - start:.2f} s"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
