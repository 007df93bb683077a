"""Imports the policies into a new workspace, and times each stage.

    python benchmarks/policies.py CORPUS [HOME]

The workspace is a temporary one, unless HOME names a new folder to keep it in. In that case the
regulations are imported too, and timed apart. Processor time counts every thread.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from yuantu import Workspace, pipeline
from yuantu.ingest import document
from yuantu.kg import documents
from yuantu.kg.index import Index
from yuantu.policy import profile

# Each stage is a function, and its time is without that of the stages that it calls.
STAGES = {
    "reading": (document, "read_text"),
    "outline, metadata and references": (document, "parse_document"),
    "entities and relations": (pipeline, "analyse"),
    "sentences, parts and targets": (pipeline, "build_profile"),
    "roles and aspects": (profile, "classify"),
    "mapping and stated links": (documents, "_insert"),
    "writing nodes and edges": (documents, "write_subgraph"),
    "committing": (documents, "revise"),
    "search index": (Index, "follow"),
}
spent = Counter()


def watch(stage, function):
    def timed(*arguments, **options):
        start = time.process_time() - spent.total()
        try:
            return function(*arguments, **options)
        finally:
            spent[stage] += time.process_time() - spent.total() - start

    return timed


def load(workspace, folder):
    spent.clear()
    start = time.perf_counter()
    outcomes = watch("the rest", workspace.ingest)(folder)
    statuses = Counter(outcome.status.value for outcome in outcomes)
    print(f"{folder.name}: {dict(statuses)} in {time.perf_counter() - start:.0f} s")
    for stage, seconds in [*spent.most_common(), ("processor time in all", spent.total())]:
        print(f"  {stage}: {seconds:.0f} s")
    link_all(workspace)
    for label in ("Sentence", "Target", "Yuantu"):
        (row,) = workspace.cypher(f"MATCH (n:{label}) RETURN count(n) AS n")
        print(f"  {label} nodes now: {row['n']}", flush=True)


def link_all(workspace):
    start = time.perf_counter()
    relatives = workspace.policies.among(document.id for document in workspace.documents())
    links = {frozenset((own, other.id)) for own in relatives for other in relatives[own]}
    print(f"  then all {len(links)} links in {time.perf_counter() - start:.0f} s")


def main(corpus, home=None):
    # The stages can be timed only in this process.
    os.environ["YUANTU_WORKERS"] = "0"
    for stage, (owner, name) in STAGES.items():
        setattr(owner, name, watch(stage, getattr(owner, name)))
    with tempfile.TemporaryDirectory() as scratch, Workspace(home or scratch) as workspace:
        if workspace.documents():
            sys.exit("The graph must be empty.")
        load(workspace, corpus / "policies")
        if home:
            load(workspace, corpus / "regulations")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
