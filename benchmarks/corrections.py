"""How long a correction takes, and the first question after it.

    python benchmarks/corrections.py FILE...

Imports the files into an empty workspace, and works down the queue of each.
"""

import sys
import time
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from yuantu import Workspace

ROUNDS = 5


def measure(workspace, document):
    review, seconds = workspace.review, defaultdict(list)

    def timed(name, work, *arguments, **options):
        start = time.perf_counter()
        result = work(*arguments, **options)
        seconds[name].append(time.perf_counter() - start)
        return result

    for _ in range(ROUNDS):
        first, second = timed("queue", review.queue, document.id, limit=2)
        rejected = timed("reject", review.reject, document.id, first.id, by="benchmark")
        timed("undo", review.undo, rejected.id, by="benchmark")
        timed("accept", review.accept, document.id, second.id, by="benchmark")
        timed("ask", workspace.ask, f"{document.title}由谁解释")
    length = len(workspace.read(document.id).text)
    print(f"{document.title} ({length} characters), median and slowest in ms")
    for name, own in seconds.items():
        print(f"  {name:8}{median(own) * 1000:6.0f}{max(own) * 1000:6.0f}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home, Workspace(home) as workspace:
        workspace.ingest(*sys.argv[1:])
        for document in workspace.documents():
            measure(workspace, document)
