"""Every workspace and archive under `stored/` must open whole, in this and every later version."""

import hashlib
import json
from pathlib import Path

import pytest

from yuantu import Workspace
from yuantu.archive.manifest import FORMATS
from yuantu.errors import StoreError
from yuantu.kg.format import FORMAT

FIXTURES = sorted((Path(__file__).parent / "stored").iterdir())
PLAN = "云岭省防汛应急预案"


def check_whole(workspace):
    documents = workspace.documents()
    assert sorted(d.kind for d in documents) == ["case", "plan", "policy", "regulation", "sheet"]
    assert [d.title for d in workspace.domains()["水利"]] == ["云岭省防汛条例"]
    assert [link.title for link in workspace.links(PLAN)] == ["云岭省防汛条例"]
    assert [diagram.level for diagram in workspace.diagrams(PLAN)] == [1, 2, 3, 4]
    assert workspace.ask("云岭省洪水死亡25人是几级响应").level == 2
    assert workspace.ask(f"{PLAN}哪些事有时限").template == "时限"
    for file in (file for document in documents for file in document.files):
        (original,) = workspace.home.glob(f"originals/*/{file.sha256}")
        assert hashlib.sha256(original.read_bytes()).hexdigest() == file.sha256

    (entry,) = workspace.review.history()
    assert (entry.correction.author, entry.state) == ("审核员", "applied")
    assert "派出医疗队" not in workspace.diagrams(PLAN, 2)[0].xml
    assert "交通管制" in workspace.diagrams(PLAN, 1)[0].xml

    board = workspace.incidents.board("flood-2025")
    assert [event.entry.act for event in board.events] == ["open", "complete", "note"]
    assert (board.summary.level, board.events[-1].entry.text) == (4, '=水位 "回落"\\')
    assert workspace.accounts.verify("管理员", "only-for-the-fixture")
    assert (workspace.home / "accounts.sqlite").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_stored_workspace_and_its_archive_open_whole(fixture, unpack, dump, tmp_path):
    with Workspace(unpack(fixture)) as stored, Workspace(tmp_path) as restored:
        restored.restore(fixture / "archive.zip")
        assert dump(restored) == dump(stored)
        check_whole(stored)
        check_whole(restored)


def test_the_present_formats_have_a_fixture(archive, members):
    formats = json.loads(members(archive)["manifest.json"])["formats"]
    assert formats == FORMATS, "Add one with scripts/make_format_fixture.py."


def test_a_workspace_from_a_newer_version_is_refused_untouched(unpack):
    def files():
        every = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in every}

    Workspace(home := unpack()).close()
    assert int((home / "graph.format").read_text()) == FORMAT
    (home / "graph.format").write_text(f"{FORMAT + 1}\n")
    before = files()
    with pytest.raises(StoreError, match="Upgrade Yuantu"):
        Workspace(home)
    assert files() == before
