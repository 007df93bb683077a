"""Times questions through Python, HTTP and the command line, and checks every quote.

    YUANTU_HOME=WORKSPACE python benchmarks/questions.py QUESTIONS.jsonl

Nothing else may hold the workspace. With YUANTU_NEO4J_URI set, its graph is that server's: compare
the digest of the two stores' answers. Each question is asked once, so that no time is a repeat's.
"""

import hashlib
import json
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path

from timing import Client, command, report, serve

from yuantu import Workspace

COLD_RUNS = 11


def check(workspace, answers):
    sources = [source for answer in answers for source in answer.sources]
    texts = {id: workspace.read(id).text for id in {source.id for source in sources}}
    verbatim = sum(texts[s.id][s.start : s.end] == s.quote != "" for s in sources)
    digest = hashlib.sha256(repr(answers).encode()).hexdigest()[:12]
    print(f"{verbatim} of {len(sources)} quotes are verbatim; the answers' digest is {digest}")


def main(file):
    questions = [json.loads(line)["question"] for line in file.read_text("utf-8").splitlines()]
    some = questions[:: max(1, len(questions) // COLD_RUNS)]
    with Workspace() as workspace:
        workspace.warm_up()
        answers = report("Python", workspace.ask, questions)
        check(workspace, answers)
    report("command line, cold", partial(command, "ask"), some)

    with serve() as address:
        client = Client(address)
        replies = report("HTTP", lambda own: client.post("/api/ask", question=own), questions)
        expected = (json.loads(json.dumps(asdict(answer))) for answer in answers)
        same = sum(reply == own for reply, own in zip(replies, expected, strict=True))
        print(f"{same} of {len(replies)} replies are the same as in Python")
        report("command line, beside serve", partial(command, "ask"), some)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
