"""Fills a workspace with the corpus and nine varied copies, and times each tenth.

    python benchmarks/tenfold.py CORPUS CACHE HOME

CACHE keeps what the models found, so they run once. Their time does not depend on the workspace,
and is left out. Times are the whole process's processor time, the store's threads included. A run
that was stopped between two tenths goes on from there.
"""

import hashlib
import resource
import sys
import time
from pathlib import Path

from copies import Copy, find_places, keep_findings

from yuantu import Workspace
from yuantu.kg.documents import add_document
from yuantu.schema.stored import SourceFile

HEADER = "tenth\tdocuments\twrite ms\tindex ms\tboth ms\tgraph MB\tindex MB\tpeak memory MB"


def write(workspace, copy, corpus):
    """The seconds that writing took, without those of making the copies."""
    seconds = 0
    for kept in corpus:
        name, content, findings = copy.read(kept)
        file, start = SourceFile(name, hashlib.sha256(content).hexdigest()), time.process_time()
        workspace._originals.keep(file.sha256, content)
        workspace._graph.call(add_document, findings, file)
        seconds += time.process_time() - start
    return seconds


def index(workspace):
    start = time.process_time()
    workspace._update_index()
    return time.process_time() - start


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.iterdir()) / 1e6


def main(corpus, cache, home):
    corpus, log = keep_findings(corpus, cache), home / "tenfold.tsv"
    places = find_places(corpus)
    with Workspace(home) as workspace:
        lines = log.read_text().splitlines() if log.exists() else [HEADER]
        print(*lines, sep="\n", flush=True)
        for number in range(len(lines) - 1, 10):
            seconds = [write(workspace, Copy(number, places), corpus), index(workspace)]
            each = [1000 * own / len(corpus) for own in (*seconds, sum(seconds))]
            sizes = [megabytes(home / name) for name in ("graph", "index")]
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            row = [number + 1, len(workspace.documents()), *each, *sizes, peak]
            lines.append("\t".join(f"{figure:.0f}" for figure in row))
            log.write_text("\n".join(lines) + "\n")
            print(lines[-1], flush=True)
    first, *_, last = (int(line.split("\t")[4]) for line in lines[1:])
    print(f"Time per document, last tenth against first: {last / first - 1:+.0%}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
