"""What `restore` and `export` refuse, and that nothing changes when they do."""

import errno
import json
import zipfile

import pytest

from yuantu import Workspace, YuantuError
from yuantu.errors import ArchiveError

NODES, EDGES = "nodes.jsonl", "edges.jsonl"


def node(key="new", labels=("Task",), **properties):
    line = json.dumps({"key": key, "labels": labels, "properties": properties})
    return {NODES: lambda lines: lines + line.encode() + b"\n"}


def edge(relation="CITES", target="graph"):
    line = json.dumps({"source": "graph", "type": relation, "target": target, "properties": {}})
    return {EDGES: lambda lines: lines + line.encode() + b"\n"}


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("empty") / "home") as workspace:
        yield workspace


@pytest.fixture
def refuse(empty):
    def state():
        return empty.cypher("MATCH (n) RETURN n"), sorted(empty.home.parent.rglob("*"))

    def expect_refusal(file, reason):
        before = state()
        with pytest.raises(YuantuError, match=reason):
            empty.restore(file)
        assert state() == before

    return expect_refusal


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        *(
            ({name: b"x"}, "has no place in a workspace")
            for name in (
                "../outside.yaml",
                "/outside.yaml",
                "questions/../../outside.yaml",
                "questions/..\\outside.yaml",
                "questions/C:outside.yaml",
                "originals/../holder.json",
                "holder.json",
            )
        ),
        ({f"originals/{'0' * 64}": b"x"}, "what its manifest counts"),
        (node(labels=["Task`) DETACH DELETE n //"]), "labels.0"),
        (node(labels=["Task\n"]), "labels.0"),
        (node(labels=[]), "labels"),
        (node(labels=["Graph"]), "malformed"),
        (node(labels=["File"], sha256="../../accounts.sqlite"), "malformed"),
        (node(document=1), "malformed"),
        (node("graph", ["Graph"], format=1), "same key"),
        (node(nested={"a": 1}), "properties.nested"),
        (node(mixed=["a", 1]), "properties.mixed"),
        (node(undefined=float("nan")), "properties.undefined"),
        (node(vast=2**63), "properties.vast"),
        (node(**{"@rid": "#1:0"}), "properties.@rid"),
        (node(half="\ud800"), "Invalid JSON"),
        (edge("CITES`]->() //"), "type"),
        (edge("Task"), "both an entity type and a relation"),
        (edge(target="absent"), "not there"),
        ({NODES: b""}, "lacks"),
        ({NODES: lambda lines: lines[:-1]}, "cut short"),
        ({NODES: lambda lines: lines.replace(b'"format":1', b'"format":99')}, "Upgrade Yuantu"),
        ({"accounts.sqlite": b"no database"}, "not a database"),
    ],
)
def test_a_forged_archive(forge, refuse, changes, reason):
    refuse(forge(changes), reason)


def test_a_manifest_that_does_not_fit(forge, refuse):
    refuse(forge(sha256={NODES: "0", EDGES: "0"}), "checksum of nodes.jsonl is wrong")
    refuse(forge(sha256={"questions/gone.yaml": "0"}), "lacks questions/gone.yaml")
    refuse(forge(created="lately"), "created")


@pytest.mark.parametrize("name", ["archive", "graph", "corrections", "yet unknown"])
def test_a_newer_archive(forge, refuse, name):
    refuse(forge({"new.bin": b"?"}, formats={name: 99}, contents=None), "A newer Yuantu wrote")


def test_a_file_that_is_damaged_or_no_archive(archive, refuse, tmp_path):
    whole, file = archive.read_bytes(), tmp_path / "damaged.zip"
    refuse(file, "cannot be read: No such file")
    refuse(tmp_path, "cannot be read")
    for damaged in (b"", b"text", whole[: len(whole) // 2], whole[:-30]):
        file.write_bytes(damaged)
        refuse(file, "is damaged, or is no archive")
    with zipfile.ZipFile(archive) as zipped:
        for member in zipped.infolist():
            at = member.header_offset + 50 + len(member.filename) + member.compress_size // 2
            file.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
            refuse(file, "is damaged")


def test_members_that_are_doubled_or_could_fill_the_memory(forge, refuse, monkeypatch):
    with zipfile.ZipFile(file := forge(), "a") as zipped, pytest.warns(match="Duplicate"):
        zipped.writestr(NODES, b"")
    refuse(file, "same name")
    with zipfile.ZipFile(file := forge(), "a", zipfile.ZIP_BZIP2) as zipped:
        zipped.writestr("questions/other.yaml", b"")
    refuse(file, "unknown way")
    monkeypatch.setattr("yuantu.archive.rows.MAX_LINE_BYTES", 1000)
    refuse(forge(), "too long")
    monkeypatch.setattr("yuantu.archive.unpacking.MAX_FILE_BYTES", 3000)
    refuse(forge(), "too large")
    monkeypatch.setattr("shutil.disk_usage", lambda _path: type("Usage", (), {"free": 1000}))
    refuse(forge(), "MB are free")


def test_a_users_own_file_is_not_replaced(empty, archive, refuse):
    (empty.home / "questions").mkdir()
    (own := empty.home / "questions" / "时限.yaml").write_text("mine")
    refuse(archive, "has another .*时限.yaml")
    assert own.read_text() == "mine"
    own.unlink()


def test_an_export_replaces_a_file_only_if_told_and_only_when_whole(source, tmp_path, monkeypatch):
    def fill_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "backup.zip").write_text("last night's")
    for target, options, reason in [
        (file, {}, "--overwrite"),
        (tmp_path, {"overwrite": True}, "is no file"),
        (tmp_path / "absent" / "a.zip", {}, "no folder"),
        (tmp_path / "a", {"form": "pdf"}, "one of archive"),
        (tmp_path / "a", {"form": "graphml", "accounts": True}, "Only an archive"),
    ]:
        with pytest.raises(ArchiveError, match=reason):
            source.export(target, **options)
    with monkeypatch.context() as patch:
        patch.setattr(zipfile.ZipFile, "writestr", fill_disk)
        with pytest.raises(YuantuError, match="No space left"):
            source.export(file, overwrite=True)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "last night's")
    assert not list((source.home / "exports").iterdir())
    source.export(file, overwrite=True)
    assert zipfile.is_zipfile(file)


def test_secrets_stay_behind_and_a_bad_original_stops_no_backup(unpack, members, tmp_path):
    with Workspace(home := unpack()) as workspace:
        lost, damaged, *_ = (home / "originals" / "embedded").iterdir()
        lost.unlink()
        damaged.write_text("rot")
        contents = workspace.export(file := tmp_path / "backup.zip")
        token = json.loads((home / "holder.json").read_text())["token"]
    assert (contents.originals, contents.missing_originals, contents.accounts) == (3, 2, False)
    others = {name for name in members(file) if not name.startswith("originals/")}
    assert others == {NODES, EDGES, "manifest.json", "domains.yaml", "questions/时限.yaml"}
    assert all(token.encode() not in data for data in members(file).values())
    assert file.stat().st_mode & 0o077 == 0
