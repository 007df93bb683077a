"""Time the duty matrix and the process page by each route, and check the mark for doubtful actors.

python benchmarks/duties.py PLAN... [--labels tasks.dev.jsonl]
"""

import argparse
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from yuantu.ingest.document import parse_document
from yuantu.pipeline import analyse
from yuantu.process.workbook import write_workbook
from yuantu.schema.document import Kind
from yuantu.schema.task import is_doubtful
from yuantu.webui.app import create_app
from yuantu.workspace import Workspace


def time_routes(workspace, path):
    """Wall and CPU seconds: the median of three runs, after one to warm up."""
    (outcome,) = workspace.ingest(path, kind=Kind.PLAN)
    client, name = create_app(workspace).test_client(), outcome.id
    matrix = workspace.duties(name)

    def fetch(address, **options):
        assert client.open(address, **options).status_code == 200

    def upload(address, file):
        fetch(address, method="POST", data={"file": (io.BytesIO(file.read_bytes()), file.name)})

    def upload_afresh():
        """Another draft comes between, since the server remembers the latest."""
        fetch("/api/duties", method="POST", data={"text": "指挥部启动应急响应。"})
        upload("/api/process", path)

    command = [sys.executable, "-m", "yuantu", "duties", name, "--json"]
    variables = os.environ | {"YUANTU_HOME": str(workspace.home)}
    routes = {
        "Workspace.duties": lambda: workspace.duties(name),
        "write_workbook": lambda: write_workbook(matrix),
        "HTTP duties page": lambda: fetch(f"/documents/{name}/duties"),
        "HTTP process, stored": lambda: fetch(f"/api/documents/{name}/process"),
        "HTTP process, uploaded": upload_afresh,
        "HTTP xlsx of that upload": lambda: upload("/api/duties.xlsx", path),
        "command, beside a server": lambda: subprocess.check_output(command, env=variables),
    }
    print(f"{path.name}: {len(workspace.read(name).text)} characters, {len(matrix.cards)} cards")
    for route, run in routes.items():
        wall, cpu = map(statistics.median, zip(*[clock(run) for _ in range(4)][1:], strict=True))
        print(f"  {route:26}{wall:6.2f} s wall {cpu:6.2f} s CPU")


def clock(run):
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    run()
    return time.perf_counter() - wall, sum(os.times()[:4]) - cpu


def check_doubts(labels):
    """Of the tasks that overlap a labelled one: is the actor among the labelled names?"""
    counts = Counter()
    for passage in map(json.loads, labels.read_text("utf-8").splitlines()):
        for task in analyse(parse_document(passage["text"], kind=Kind.PLAN)).tasks:
            names = [
                {actor["text"].removeprefix("各") for actor in gold["actors"]}
                for gold in passage["tasks"]
                if gold["action"]["start"] < task.action.end
                and task.action.start < gold["action"]["end"]
            ]
            for actor in task.actors if names else ():
                is_right = actor.text.removeprefix("各") in set().union(*names)
                counts[is_doubtful(actor.confidence), is_right] += 1
    for marked, name in ((False, "unmarked"), (True, "marked doubtful")):
        right = counts[marked, True]
        print(f"{name}: {right} of {right + counts[marked, False]} actors right")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plans", type=Path, nargs="*")
    parser.add_argument("--labels", type=Path)
    arguments = parser.parse_args()
    if arguments.labels:
        check_doubts(arguments.labels)
    with tempfile.TemporaryDirectory() as home, Workspace(home) as workspace:
        for plan in arguments.plans:
            time_routes(workspace, plan)
