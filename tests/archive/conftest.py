"""The stored fixtures stand in for an import, so these tests run no extractor."""

import hashlib
import json
import tarfile
import zipfile
from pathlib import Path

import pytest

from yuantu import Workspace

NEWEST = max((Path(__file__).parent / "stored").iterdir())
AWKWARD = {
    "real": 1.0,
    "tenth": 0.1,
    "vast": 1e300,
    "whole": 2**62,
    "flag": False,
    "nothing": [],
    "blank": [""],
    "words": ["a;b", "", "c|d\\"],
    "reals": [1.0, 2.5],
    "wholes": [1, -2],
    "flags": [True, False],
    "empty": "",
    "path": "C:\\",
    "formula": '=1+1,"2"',
    "controls": " \x00\x01\x1f\r\n\t\u2028😀<&]]> ",
    "digits": "007",
    "名称": "`}) DETACH DELETE n //",
}
ODD_KEY = 'odd/"a,b"\n\\'


@pytest.fixture(scope="session")
def archive():
    return NEWEST / "archive.zip"


@pytest.fixture(scope="session")
def unpack(tmp_path_factory):
    def unpack_workspace(fixture=NEWEST):
        home = tmp_path_factory.mktemp("stored")
        with tarfile.open(fixture / "workspace.tar.xz") as packed:
            packed.extractall(home, filter="data")
        return home

    return unpack_workspace


@pytest.fixture(scope="session")
def members():
    def read_members(file):
        with zipfile.ZipFile(file) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}

    return read_members


@pytest.fixture(scope="session")
def content(members):
    """All that an archive holds, but for the moment and the version that wrote it."""

    def read_content(file):
        found = members(file)
        manifest = json.loads(found.pop("manifest.json"))
        return found | {"contents": manifest["contents"]}

    return read_content


@pytest.fixture
def forge(archive, members, tmp_path):
    """The archive with other members, under checksums and counts that agree with them."""

    def forge_archive(changes=(), **fields):
        found = members(archive)
        manifest = json.loads(found.pop("manifest.json"))
        for name, change in dict(changes).items():
            found[name] = change(found[name]) if callable(change) else change
            manifest["sha256"][name] = hashlib.sha256(found[name]).hexdigest()
        for kind in ("nodes", "edges"):
            manifest["contents"][kind] = found[f"{kind}.jsonl"].count(b"\n")
        with zipfile.ZipFile(tmp_path / "forged.zip", "w") as zipped:
            for name, data in (found | {"manifest.json": json.dumps(manifest | fields)}).items():
                zipped.writestr(name, data)
        return tmp_path / "forged.zip"

    return forge_archive


def _add_awkward(store):
    query = """
    CREATE (a:Yuantu:Odd), (b:Yuantu:Odd), (c:Yuantu:车辆 {key: 'third'}) SET a = $a, b = $b
    CREATE (a)-[one:奇怪]->(b), (a)-[:奇怪]->(b), (c)-[:奇怪]->(c) SET one = $edge
    """
    a, b = AWKWARD | {"key": ODD_KEY}, {"key": "other", "real": "a word", "whole": 0.5}
    store.write(lambda run: run(query, a=a, b=b, edge=AWKWARD))


@pytest.fixture(scope="session")
def awkward():
    return ODD_KEY, AWKWARD


@pytest.fixture(scope="session")
def source(unpack):
    """Only to be read: the stored workspace, with values that formats tend to mangle."""
    with Workspace(unpack()) as workspace:
        workspace._graph.call(_add_awkward)
        yield workspace
