"""Fills a workspace with the corpus and nine varied copies, and times writing as it grows.

    python benchmarks/tenfold.py CORPUS CACHE HOME [--probe]

CACHE keeps what the models found, so they run once. Their time does not depend on the workspace,
and is left out. Each tenth ends with the same sample, a tenth of the corpus, which is written and
indexed as `ingest` does it, and timed. The rest is written in batches, which is quicker. Times are
the process's processor time, the store's threads included. A stopped run goes on where it was.

`--probe` fills nothing. It adds the sample of one more copy to any workspace, and removes it again.
"""

import gc
import hashlib
import resource
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from copies import Copy, find_places, keep_findings

from yuantu import Workspace
from yuantu.kg.documents import add_document, remove_document
from yuantu.schema.stored import SourceFile

HEADER = "tenth\tdocuments\twrite ms\tindex ms\tboth ms\tgraph MB\tindex MB\tpeak memory MB"
TENTHS, BATCH = 10, 15


def read(workspace, copy, files):
    for name, content, findings in map(copy.read, files):
        file = SourceFile(name, hashlib.sha256(content).hexdigest())
        workspace._originals.keep(file.sha256, content)
        yield findings, file


def add_together(store, documents):
    def work(run):
        within = SimpleNamespace(write=lambda own: own(run))
        for document in documents:
            add_document(within, *document)

    store.write(work)


def fill(workspace, copy, files):
    present = {file.name for document in workspace.documents() for file in document.files}
    files = [file for file in files if copy.name(file) not in present]
    for at in range(0, len(files), BATCH):
        gc.freeze()
        workspace._graph.call(add_together, [*read(workspace, copy, files[at : at + BATCH])])
    workspace._update_index()
    gc.unfreeze()


def time_sample(workspace, copy, sample):
    """The milliseconds that a document takes to write, to index, and in all."""
    writing = 0
    for document in read(workspace, copy, sample):
        writing += spend(workspace._graph.call, add_document, *document)
    indexing = spend(workspace._update_index)
    return [1000 * seconds / len(sample) for seconds in (writing, indexing, writing + indexing)]


def spend(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.iterdir()) / 1e6


def grow(workspace, corpus, sample):
    log, places = workspace.home / "tenfold.tsv", find_places(corpus)
    lines = log.read_text().splitlines() if log.exists() else [HEADER]
    print(*lines, sep="\n", flush=True)
    for number in range(len(lines) - 1, TENTHS):
        copy = Copy(number, places)
        fill(workspace, copy, [file for file in corpus if file not in sample])
        times = time_sample(workspace, copy, sample)
        sizes = [megabytes(workspace.home / name) for name in ("graph", "index")]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        row = [number + 1, len(workspace.documents()), *times, *sizes, peak]
        lines.append("\t".join(f"{figure:.0f}" for figure in row))
        log.write_text("\n".join(lines) + "\n")
        print(lines[-1], flush=True)


def probe(workspace, corpus, sample):
    """A few other documents come first, so that the store's code is compiled and its files open."""
    copy, before = Copy(TENTHS, find_places(corpus)), {d.id for d in workspace.documents()}
    time_sample(workspace, copy, corpus[1::30])
    times = time_sample(workspace, copy, sample)
    added = [document for document in workspace.documents() if document.id not in before]
    removing = sum(spend(workspace._graph.call, remove_document, own.id) for own in added)
    for document in added:
        workspace._originals.path(document.files[0].sha256).unlink()
    workspace._update_index()
    figures = "write {:.0f} ms, index {:.0f} ms, both {:.0f} ms".format(*times)
    print(f"At {len(before)} documents: {figures}, remove {1000 * removing / len(added):.0f} ms")


def main(corpus, cache, home, option=None):
    corpus = keep_findings(Path(corpus), Path(cache))
    with Workspace(home) as workspace:
        (probe if option == "--probe" else grow)(workspace, corpus, corpus[::TENTHS])


if __name__ == "__main__":
    main(*sys.argv[1:])
