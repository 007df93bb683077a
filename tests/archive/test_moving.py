"""A workspace out of one store and into either."""

import io

import pytest
from stores import STORES

from yuantu import Workspace
from yuantu.archive import filling, snapshot
from yuantu.errors import ArchiveError, StoreError

PLAN, INCIDENT = "云岭省防汛应急预案", "flood-2025"
QUESTIONS = [f"{PLAN}四级响应省气象局做什么", f"{PLAN}哪些事有时限", "云岭省洪水死亡25人是几级响应"]


def exported(workspace, **options):
    workspace.export(file := io.BytesIO(), **options)
    return file


def seen(workspace):
    answers = [workspace.ask(question) for question in QUESTIONS]
    assert all(answer.found for answer in answers)
    board = workspace.incidents.board(INCIDENT)
    return answers, workspace.diagrams(PLAN), board, workspace.documents(), workspace.domains()


def interrupt(*_):
    raise KeyboardInterrupt


def test_a_restored_workspace_is_the_same_and_exports_the_same(
    source, workspace, content, awkward, tmp_path
):
    # What it has learnt while it was empty must not linger.
    assert not workspace.ask(QUESTIONS[0]).found
    written = source.export(first := tmp_path / "first.zip")
    assert (written.documents, written.incidents, written.originals) == (5, 1, 5)
    assert workspace.restore(first) == written
    assert seen(workspace) == seen(source)
    assert content(exported(workspace)) == content(first)

    (row,) = workspace.cypher("MATCH (a:Odd)-[r]->() WHERE r.real = 1.0 RETURN a, r")
    key, values = awkward
    for name, value in values.items():
        assert repr(row["a"][name]) == repr(row["r"][name]) == repr(value)
    assert row["a"]["key"] == key
    with pytest.raises(ArchiveError, match="not empty"):
        workspace.restore(first)
    workspace.remove(PLAN)
    assert workspace.incidents.record(INCIDENT, "note", text="水退", name="值班员").events[-1]


def test_an_unfinished_restore_is_refused_until_it_or_another_is_run(
    source, workspace, archive, content, monkeypatch
):
    monkeypatch.setattr("yuantu.archive.rows.BATCH_BYTES", 20_000)
    source.export(other := workspace.home / "other.zip")
    with pytest.raises(KeyboardInterrupt):
        workspace.restore(other, progress=lambda done, total: done > total / 2 and interrupt())
    for use in (
        workspace.documents,
        workspace.incidents.summaries,
        lambda: workspace.ask(QUESTIONS[0]),
        lambda: workspace.cypher("MATCH (n) RETURN count(n)"),
        lambda: workspace.incidents.open("洪水", name="值班员"),
        lambda: exported(workspace),
    ):
        with pytest.raises(StoreError, match=r"restore .* has not finished"):
            use()
    with pytest.raises(KeyboardInterrupt):
        workspace.restore(archive, progress=interrupt)

    # A holder that dies after a commit makes its guest send the batch again, cut as before or not.
    add_lines = filling.add_lines
    monkeypatch.setattr(filling, "add_lines", lambda *call: [add_lines(*call), add_lines(*call)])
    monkeypatch.setattr("yuantu.archive.rows.BATCH_BYTES", 70_000)
    workspace.restore(archive)
    again, first = content(exported(workspace, accounts=True)), content(archive)
    del again["accounts.sqlite"], first["accounts.sqlite"]
    assert again == first


def test_other_data_in_neo4j_stays_and_does_not_travel(
    archive, content, neo4j_server, neo4j_driver, tmp_path
):
    query = neo4j_driver.execute_query
    query("MATCH (n) DETACH DELETE n")
    query("CREATE (:Document {key: 'graph', document: 'theirs'})-[:CITES]->(:Task {key: 'x'})")
    with Workspace(tmp_path, neo4j=neo4j_server) as workspace:
        workspace.restore(archive)
        query("MATCH (a:Task {key: 'x'}), (b:Yuantu:Level) CREATE (a)-[:SEES]->(b)-[:SEES]->(a)")
        for member in ("nodes.jsonl", "edges.jsonl"):
            assert content(exported(workspace))[member] == content(archive)[member]
        theirs = query("MATCH (a)-[:CITES]->(b) WHERE NOT a:Yuantu RETURN a, b").records
        assert [row.data() for row in theirs] == [
            {"a": {"key": "graph", "document": "theirs"}, "b": {"key": "x"}}
        ]
        query("MATCH (d:Yuantu:Document) SET d.seen = date()")
        with pytest.raises(ArchiveError, match=r"because of its properties\.seen"):
            exported(workspace)


@pytest.fixture(params=STORES)
def loaded(request, unpack, archive, tmp_path):
    if request.param == "embedded":
        workspace = Workspace(unpack())
    else:
        request.getfixturevalue("neo4j_driver").execute_query("MATCH (n) DETACH DELETE n")
        workspace = Workspace(tmp_path, neo4j=request.getfixturevalue("neo4j_server"))
        workspace.restore(archive)
    with workspace:
        yield workspace


def test_an_export_is_of_one_moment_whatever_is_written_meanwhile(loaded, content, monkeypatch):
    def write_during(reading, write):
        read, writes = getattr(snapshot, reading), [write]

        def read_and_write(run):
            for piece in read(run):
                if writes:
                    writes.pop()()
                yield piece

        with monkeypatch.context() as patch:
            patch.setattr(snapshot, reading, read_and_write)
            disturbed = content(exported(loaded))
        assert not writes
        assert disturbed == content(exported(loaded))

    note = {"text": "水退", "name": "值班员"}
    write_during("_shared_pieces", lambda: loaded.incidents.record(INCIDENT, "note", **note))
    first, second, *_ = sorted(document.id for document in loaded.documents())
    write_during("_own_pieces", lambda: loaded.remove(first))
    write_during("_shared_pieces", lambda: loaded.remove(second))
