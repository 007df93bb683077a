"""The commands, and the admin's download."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from yuantu import Workspace
from yuantu.errors import StoreError
from yuantu.schema.account import Role
from yuantu.webui.app import create_app

KILLED_AS_HOLDER = """
import os, yuantu
yuantu.Workspace("new").restore("备份.zip", progress=lambda *_: os.kill(os.getpid(), 9))
"""


def yuantu(home, *arguments, **options):
    environment = os.environ | {"YUANTU_HOME": str(home)}
    command = [sys.executable, "-m", "yuantu", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def test_the_commands_work_through_the_holder_and_finish_a_killed_restore(source, dump, tmp_path):
    done = yuantu(source.home, "export", "备份.zip", "--accounts", "--json", cwd=tmp_path)
    facts = json.loads(done.stdout)
    assert (facts["file"], facts["documents"], facts["accounts"]) == ("备份.zip", 5, True)

    killed = subprocess.run([sys.executable, "-c", KILLED_AS_HOLDER], cwd=tmp_path)
    assert abs(killed.returncode) == 9
    with Workspace(tmp_path / "new") as workspace:
        with pytest.raises(StoreError, match="has not finished"):
            workspace.documents()
        workspace.accounts.add("新管理员", "another-password", Role.ADMIN)
        done = yuantu(workspace.home, "restore", "备份.zip", cwd=tmp_path)
        assert "Documents: 5. Incidents: 1. Original files: 5." in done.stdout, done.stderr
        assert dump(workspace) == dump(source)
        assert "keeps its own accounts" in done.stderr
        assert [account.name for account in workspace.accounts.all()] == ["新管理员"]


def test_a_mistyped_home_gives_no_empty_backup(tmp_path):
    done = yuantu(tmp_path / "mistyped", "export", tmp_path / "backup.zip")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "There is no workspace" in done.stderr


def test_an_admin_downloads_the_archive_without_the_accounts(unpack, content):
    with Workspace(unpack()) as workspace:
        token = workspace.accounts.add_token("管理员", "backup")
        client = create_app(workspace).test_client()
        with client.get("/api/export", headers={"Authorization": f"Bearer {token}"}) as reply:
            assert reply.headers["Content-Disposition"].startswith("attachment; filename=yuantu-")
            assert reply.content_length == len(reply.data)
            workspace.export(own := io.BytesIO())
            assert content(io.BytesIO(reply.data)) == content(own)


def test_the_manuals_example(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "backup.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(manual.split("```python\n")[1].split("```")[0])
    assert capsys.readouterr().out == "1\n"
