"""Times every feature on one workspace, through Python, HTTP and the command line.

    python benchmarks/features.py HOME [--export]

Nothing else may hold HOME, and it gains a few drills. A cell is the median in milliseconds over a
few documents, each used once, with the longest in brackets. Commands run beside the server, as they
do in an office; alone they also open the store, which the last lines show.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from timing import Client, command, report, serve, time_each

from yuantu import Workspace
from yuantu.schema.document import Kind

DOCUMENTS, COMMANDS = 5, 2
DRILL = {"drill": True, "name": "值班"}
TASKS = "MATCH (:Yuantu {{key: '{}'}})-[:STATES]->(t:Task) RETURN t.action LIMIT 100"


class Feature(NamedTuple):
    """Each way takes the workspace, a client or the command line, and then a document."""

    kind: Kind | None
    python: Callable
    http: Callable
    command: Callable | None = None


def question(plan):
    return f"{plan.title}二级响应公安部门做什么"


def incident(plan):
    return f"{plan.metadata.province or ''}暴雨引发洪水，死亡12人，转移3万人"


def about(route):
    return lambda client, document: client.get(f"/api/documents/{document.id}{route}")


def on(name, *more):
    return lambda run, document: run(name, document.id, *more)


def list_features(scratch):
    return {
        "ask": Feature(
            Kind.PLAN,
            lambda workspace, plan: workspace.ask(question(plan)),
            lambda client, plan: client.post("/api/ask", question=question(plan)),
            lambda run, plan: run("ask", question(plan)),
        ),
        "advise": Feature(
            Kind.PLAN,
            lambda workspace, plan: workspace.advise(incident(plan)),
            lambda client, plan: client.post("/api/advise", description=incident(plan)),
            lambda run, plan: run("advise", incident(plan)),
        ),
        "list": Feature(
            None,
            lambda workspace, _: workspace.documents(),
            lambda client, _: client.get("/api/documents"),
            lambda run, _: run("list", "--json"),
        ),
        "show": Feature(None, lambda w, d: (w.read(d.id), w.links(d.id)), about(""), on("show")),
        "cypher": Feature(
            Kind.PLAN,
            lambda workspace, plan: workspace.cypher(TASKS.format(plan.id)),
            lambda client, plan: client.post("/api/cypher", query=TASKS.format(plan.id)),
            lambda run, plan: run("cypher", TASKS.format(plan.id)),
        ),
        "diagrams": Feature(
            Kind.PLAN, lambda w, d: w.diagrams(d.id), about("/diagrams"), on("bpmn", "-o", scratch)
        ),
        "duties": Feature(Kind.PLAN, lambda w, d: w.duties(d.id), about("/duties"), on("duties")),
        "audit": Feature(Kind.PLAN, lambda w, d: w.audit(d.id), about("/audit"), on("audit")),
        "diff with itself": Feature(
            Kind.PLAN,
            lambda workspace, plan: workspace.diff(plan.id, plan.id),
            lambda client, plan: client.get("/api/diff", old=plan.id, new=plan.id),
            lambda run, plan: run("diff", plan.id, plan.id),
        ),
        "related": Feature(
            Kind.POLICY, lambda w, d: w.policies.related(d.id), about("/related"), on("related")
        ),
        "profile": Feature(
            Kind.POLICY, lambda w, d: w.profile(d.id), about("/profile"), on("profile")
        ),
        "open an incident": Feature(
            Kind.PLAN,
            lambda w, plan: w.incidents.open(incident(plan), plan=plan.id, **DRILL),
            lambda client, plan: client.post(
                "/api/incidents", description=incident(plan), plan=plan.id, **DRILL
            ),
            lambda run, plan: run(
                "incident", "open", incident(plan), "--plan", plan.id, "--drill", "--name", "值班"
            ),
        ),
        "library search": Feature(
            None,
            lambda workspace, document: workspace.library.search(document.title[-4:]),
            lambda client, document: client.get("/api/documents", words=document.title[-4:]),
        ),
        "explore a document": Feature(
            None,
            lambda workspace, document: workspace.explorer.document(document.id),
            lambda client, document: client.get("/api/graph", document=document.id),
        ),
        "search the graph": Feature(
            None,
            lambda workspace, document: workspace.explorer.search(document.title[:4]),
            lambda client, document: client.get("/api/graph/search", text=document.title[:4]),
        ),
        "review queue": Feature(
            None,
            lambda workspace, _: workspace.review.queue(),
            lambda client, _: client.get("/api/review/queue"),
        ),
    }


def choose(documents, kind):
    """Evenly spread over the list, so that a second run takes the same."""
    own = [d for d in documents if kind in (None, d.kind) and d.metadata.title]
    return own[:: max(1, len(own) // DOCUMENTS)][:DOCUMENTS]


def measure(way, handle, documents):
    if not (way and documents):
        return "–"
    times, _results = time_each(partial(way, handle), documents)
    return f"{statistics.median(times):.0f} ({max(times):.0f})"


def main(home, scratch, with_export):
    features, run = list_features(scratch), partial(command, home=home)
    with Workspace(home) as workspace:
        workspace.warm_up()
        documents = workspace.documents()
        chosen = {name: choose(documents, own.kind) for name, own in features.items()}
        python = {n: measure(own.python, workspace, chosen[n]) for n, own in features.items()}
    with serve(home) as address:
        print(f"\n| {len(documents)} documents | Python | HTTP | command line |\n|---|---|---|---|")
        for name, own in features.items():
            http = measure(own.http, Client(address), chosen[name])
            typed = measure(own.command, run, chosen[name][:COMMANDS])
            print(f"| {name} | {python[name]} | {http} | {typed} |", flush=True)
    print()
    plans = chosen["ask"][:COMMANDS] or documents[:1]
    report("`yuantu ask`, alone", partial(features["ask"].command, run), plans)
    if with_export:
        start, archive = time.perf_counter(), scratch / "workspace.zip"
        run("export", archive)
        seconds, size = time.perf_counter() - start, archive.stat().st_size / 1e6
        print(f"`yuantu export`, alone: {seconds:.0f} s, {size:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder), "--export" in sys.argv[2:])
