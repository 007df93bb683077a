"""Stores a small fictional workspace, which every later version must open whole.

    python scripts/make_format_fixture.py tests/archive/stored/NAME

Add one whenever a stored format's number is raised, and leave the earlier ones as they are.
"""

import sqlite3
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from yuantu import Workspace
from yuantu.schema.account import Role
from yuantu.workspace import SAMPLES

PLAN = "云岭省防汛应急预案"
FILES = [
    f"{PLAN}.txt",
    "云岭省防汛条例.txt",
    "青川市人工智能应用工作方案.txt",
    "青川市白沙河溃堤事故调查报告.txt",
    "青川市各村避险安置表.csv",
]
DOMAINS = "domains:\n  水利:\n    names: [防汛]\n"
TEMPLATE = """\
documents: plan
needs: 哪些事有时限
examples: [哪些事有时限]
cypher: |
  MATCH (:Yuantu {key: $document})-[:STATES]->(t:Task) WHERE t.deadline IS NOT NULL
  RETURN t.start AS start, t.end AS end ORDER BY start
answer: "{{ say(*around(rows)) }}"
"""
ACCOUNT = {"name": "管理员", "password": "only-for-the-fixture"}
SIGNED = {"name": "值班员", "body": "省防办"}


def fill(workspace):
    (workspace.home / "domains.yaml").write_text(DOMAINS, "utf-8")
    (workspace.home / "questions").mkdir()
    (workspace.home / "questions" / "时限.yaml").write_text(TEMPLATE, "utf-8")
    workspace.ingest(*(SAMPLES / name for name in FILES))
    workspace.accounts.add(**ACCOUNT, role=Role.ADMIN)
    plan = workspace.document(PLAN)
    items = workspace.review.queue(plan.id, limit=200)
    wrong = next(item for item in items if "派出医疗队" in str(item.task))
    workspace.review.reject(plan.id, wrong.id, by="审核员")
    board = workspace.incidents.open(
        "青川市洪水，死亡5人", plan=PLAN, level=4, signer="值班主任", id="flood-2025", **SIGNED
    )
    workspace.incidents.record(board.summary.id, "complete", job=1, **SIGNED)
    workspace.incidents.record(board.summary.id, "note", text='=水位 "回落"\\', **SIGNED)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with Workspace(home := Path(scratch)) as workspace:
            fill(workspace)
            workspace.export(folder / "archive.zip", accounts=True, overwrite=True)
        # The index's tables stay, to be met by later versions. Its fitted models are too large.
        with closing(sqlite3.connect(home / "index" / "embedded.sqlite")) as index:
            index.executescript("DELETE FROM memos; VACUUM")
        with tarfile.open(folder / "workspace.tar.xz", "w:xz") as packed:
            for path in sorted(home.iterdir()):
                packed.add(path, path.name, filter=anonymous)


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
