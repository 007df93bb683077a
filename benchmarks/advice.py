"""Scores the plans and levels that `advise` gives, checks every quote, and times it over HTTP.

    YUANTU_HOME=WORKSPACE python benchmarks/advice.py [--http] LABELS.jsonl...

A line has a `text`, the `file` of the plan that it was written for, and that plan's `level`: null
where none is reached or none can be judged. A line with no `file` must get no plan. Other lines,
such as those of incidents.dev.jsonl, are only timed. Nothing else may hold the workspace.
"""

import json
import sys
from pathlib import Path

from timing import Client, report, serve

from yuantu import Workspace


def is_right(label, plans):
    if not label["file"]:
        return not plans
    return any((plan.file, plan.level) == (label["file"], label["level"]) for plan in plans)


def score(workspace, file, labels):
    results = [(label, workspace.advise(label["text"])) for label in labels]
    for label, advice in results:
        if not is_right(label, advice.plans[:1]):
            verdict = "not first" if is_right(label, advice.plans) else "WRONG"
            given = [(plan.file[:10], plan.level) for plan in advice.plans[:4]]
            print(verdict, *label.values(), given)
    listed = sum(is_right(label, advice.plans) for label, advice in results)
    first = sum(is_right(label, advice.plans[:1]) for label, advice in results)
    print(f"{file.name}: of {len(labels)}, {listed} have the right plan with the right level;")
    print(f"  it is first for {first}")
    check_quotes(workspace, [plan for _, advice in results for plan in advice.plans])


def check_quotes(workspace, plans):
    sources = {s for plan in plans for s in (*plan.sources, *(t.source for t in plan.tasks))}
    texts = {id: workspace.read(id).text for id in {source.id for source in sources}}
    verbatim = sum(texts[s.id][s.start : s.end] == s.quote != "" for s in sources)
    print(f"  {verbatim} of {len(sources)} quotes are verbatim")


def time_server(descriptions):
    """From the first call after the start. Each description is sent once."""
    with serve() as address:
        client, name = Client(address), f"HTTP, {len(descriptions)} descriptions"
        report(name, lambda own: client.post("/api/advise", description=own), descriptions)


def main(arguments):
    files = [Path(name) for name in arguments if name != "--http"]
    lines = {file: list(map(json.loads, file.read_text("utf-8").splitlines())) for file in files}
    if "--http" in arguments:
        time_server([line["text"] for own in lines.values() for line in own])
        return
    with Workspace() as workspace:
        for file, own in lines.items():
            score(workspace, file, [line for line in own if "file" in line])


if __name__ == "__main__":
    main(sys.argv[1:])
