import hashlib
from pathlib import Path

import pytest

from yuantu.workspace import Workspace

PLANTED = Path(__file__).with_name("planted")
RULES = "云岭省第{n}号堤防管理办法\n第一条 制定本办法。\n第二条 省水利厅应当巡查{n}次。"


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """New worker processes get the faults of `planted/`. Returns the log of their steps."""
    log = tmp_path_factory.mktemp("planted") / "log.txt"
    log.touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANTED_LOG", str(log))
        patch.syspath_prepend(PLANTED)
        patch.setenv("PYTHONPATH", str(PLANTED), prepend=":")
        yield log


@pytest.fixture
def rules(write):
    """Writes tiny regulations, each with a text of its own."""

    def write_rules(*names):
        return [write(name, RULES.format(n=int.from_bytes(name.encode()) % 9973)) for name in names]

    return write_rules


@pytest.fixture
def embedded(tmp_path):
    with Workspace(tmp_path / "home") as workspace:
        yield workspace


@pytest.fixture(scope="session")
def check_originals():
    """Each file of the graph has its whole original, and there is nothing else."""

    def check(workspace):
        kept = [path for path in (workspace.home / "originals").rglob("*") if path.is_file()]
        named = {file.sha256 for document in workspace.documents() for file in document.files}
        assert sorted(path.name for path in kept) == sorted(named)
        assert all(hashlib.sha256(path.read_bytes()).hexdigest() == path.name for path in kept)

    return check
