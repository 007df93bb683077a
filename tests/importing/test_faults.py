"""Kills, full disks, a restart of Neo4j and two imports at once: a whole document or none."""

import os
import random
import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from yuantu.errors import QueryError, StoreError
from yuantu.importing import patience
from yuantu.kg import disk, documents, limits, neo4j_store
from yuantu.workspace import SAMPLES, Workspace

LAW = SAMPLES / "云岭省防汛条例.txt"
IDLE_CONNECTIONS = """
SHOW TRANSACTIONS YIELD connectionId, currentQuery WHERE currentQuery = ''
RETURN collect(connectionId) AS ids"""
# Kills itself before or after the graph's part of a change.
SUICIDE = """
import os, sys, yuantu
from yuantu.importing import filing

def die_in(write):
    def write_and_die(*arguments, **options):
        if sys.argv[1] == "after":
            write(*arguments, **options)
        os.kill(os.getpid(), 9)
    return write_and_die

filing.add_document = die_in(filing.add_document)
yuantu.Workspace().ingest(sys.argv[2], replace="old.txt", kind="sheet")
"""


@pytest.fixture
def environment(request):
    """For another process on a workspace of the test's store."""

    def for_workspace(workspace):
        variables = {"YUANTU_HOME": str(workspace.home), "YUANTU_WORKERS": "0"}
        if not (workspace.home / "graph").exists():
            server = request.getfixturevalue("neo4j_server")
            variables |= {"YUANTU_NEO4J_URI": server.uri, "YUANTU_NEO4J_PASSWORD": server.password}
        return os.environ | variables

    return for_workspace


@contextmanager
def files_limited_to(size):
    """As on a full disk, a write is cut short and then fails. It holds for the JVM too."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        # Python would keep a cached module that was cut short, and a new worker the limit.
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setenv("YUANTU_WORKERS", "0")
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def clean_graph(open_empty, dump, files):
    with open_empty() as workspace:
        workspace.ingest(*files)
        return dump(workspace)


def test_a_killed_import_resumes_to_the_clean_graph(
    open_empty, rules, dump, environment, check_originals
):
    files, chance = rules(*(f"{n}.txt" for n in range(8))), random.Random(1)
    clean = clean_graph(open_empty, dump, files)
    # Closed, so that the process that is killed holds the embedded store.
    (workspace := open_empty()).close()
    command = [sys.executable, "-m", "yuantu", "ingest", *files]
    with subprocess.Popen(command, env=environment(workspace), stdout=subprocess.PIPE) as process:
        reported = [process.stdout.readline() for _ in range(chance.randint(1, 4))]
        time.sleep(chance.uniform(0, 0.05))
        process.kill()
    assert all(b"added" in line for line in reported)
    with open_again(workspace, environment) as resumed:
        outcomes = resumed.ingest(*files)
        assert {outcome.status for outcome in outcomes[: len(reported)]} == {"unchanged"}
        assert dump(resumed) == clean
        check_originals(resumed)


def open_again(workspace, environment):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment(workspace).items():
            patch.setenv(name, value)
        return Workspace()


@pytest.mark.parametrize(("moment", "left"), [("before", "old.txt"), ("after", "new.txt")])
def test_a_kill_between_the_graph_and_the_originals_is_put_right(
    neo4j_workspaces, rules, environment, check_originals, moment, left
):
    old, new, other = rules("old.txt", "new.txt", "other.txt")
    with neo4j_workspaces.open_empty() as workspace:
        workspace.ingest(old)
        killed = subprocess.run(
            [sys.executable, "-c", SUICIDE, moment, new], env=environment(workspace)
        )
        assert killed.returncode == -9
        workspace.ingest(other)
        assert {document.file for document in workspace.documents()} == {left, "other.txt"}
        check_originals(workspace)


def test_a_store_whose_creation_failed_opens(tmp_path, rules):
    with files_limited_to(1000), pytest.raises(StoreError):
        Workspace(tmp_path / "home")
    with Workspace(tmp_path / "home") as workspace:
        assert workspace.ingest(*rules("a.txt"))[0].status == "added"


def test_a_full_disk_loses_nothing(tmp_path, embedded, rules, dump, check_originals):
    first, *files = rules(*(f"{n}.txt" for n in range(4)))
    embedded.ingest(first, *files)
    with Workspace(tmp_path / "full") as workspace:
        workspace.ingest(first)
    # These stop the original, the graph's log, and its pages.
    for size, part in [(100, "originals"), (2000, "graph"), (200_000, "graph")]:
        with Workspace(tmp_path / "full") as workspace:
            with files_limited_to(size), pytest.raises(StoreError, match=f"failed at .*{part}"):
                workspace.ingest(*files)
            if part == "originals":
                check_originals(workspace)
    with Workspace(tmp_path / "full") as workspace:
        workspace.ingest(*files)
        assert dump(workspace) == dump(embedded)
        check_originals(workspace)


def test_the_store_works_again_as_soon_as_there_is_room(tmp_path, rules, check_originals):
    with Workspace(tmp_path / "full") as workspace:
        workspace.ingest(*rules("a.txt"))
    with Workspace(tmp_path / "full") as workspace:
        with files_limited_to(200_000), pytest.raises(StoreError, match="disk failed"):
            workspace.ingest(*rules("b.txt"))
        workspace.ingest(*rules("c.txt"))
        assert len(workspace.documents()) == 3
        check_originals(workspace)


def test_an_index_that_a_full_disk_stopped_catches_up(embedded):
    outcomes = embedded.ingest_each(LAW)
    assert next(outcomes).status == "added"
    with files_limited_to(20_000), pytest.raises(StoreError, match="index"):
        next(outcomes)
    assert embedded.ask("云岭省防汛条例第三条是什么").found


def test_an_import_leaves_room_on_the_disk(embedded, rules, monkeypatch, check_originals):
    embedded.ingest(*rules("a.txt"))
    monkeypatch.setattr(disk, "SPARE_BYTES", 1 << 60)
    with pytest.raises(StoreError, match="MB are free"):
        embedded.ingest(*rules("b.txt"))
    embedded.remove("a.txt")
    assert embedded.documents() == []
    check_originals(embedded)


def test_two_imports_at_once_give_the_graph_of_one(
    open_empty, rules, write, dump, environment, check_originals
):
    shared, ours, theirs = (rules(*(f"{side}{n}.txt" for n in range(3))) for side in "sot")
    # Only one of two copies that differ in spacing may be read, whichever comes first.
    theirs += [write(f"copy{f.name}", f.read_text("utf-8").replace("条 ", "条")) for f in ours]
    clean = clean_graph(open_empty, dump, shared + ours + theirs)
    with open_empty() as one, open_again(one, environment) as other:
        with ThreadPoolExecutor() as threads:
            first = threads.submit(one.ingest, *shared, *ours)
            second = threads.submit(other.ingest, *shared, *theirs[::-1])
        statuses = [outcome.status for outcome in first.result() + second.result()]
        assert (statuses.count("added"), statuses.count("unchanged")) == (9, 3)
        assert dump(one) == clean
        check_originals(one)


def test_a_slow_query_does_not_hold_up_a_write(embedded, rules, monkeypatch):
    embedded.ingest(LAW)
    monkeypatch.setattr(limits, "MAX_SECONDS", 1)
    endless = "MATCH (a), (b), (c), (d), (e) WHERE a.key + b.key = c.key + d.key + e.key RETURN 1"
    fuse_again, refusals = documents.fuse_again, []

    def query_meanwhile(*arguments):
        with ThreadPoolExecutor() as threads:
            refusals.append(threads.submit(embedded.cypher, endless).exception(120))
        fuse_again(*arguments)

    monkeypatch.setattr(documents, "fuse_again", query_meanwhile)
    embedded.remove(LAW.name)
    assert [type(refusal) for refusal in refusals] == [QueryError]
    assert embedded.documents() == []


def test_an_import_outlasts_an_outage_of_neo4j_or_names_it(
    neo4j_workspaces, neo4j_driver, rules, check_originals, monkeypatch
):
    """The server drops the writer in mid-transaction. `benchmarks/kills.py` restarts it."""
    monkeypatch.setattr(neo4j_store, "RETRY_SECONDS", 0)
    write_subgraph, warnings = documents.write_subgraph, []

    def write_and_lose(run, subgraph):
        write_subgraph(run, subgraph)
        if not warnings:
            (own,) = neo4j_driver.execute_query(IDLE_CONNECTIONS).records
            neo4j_driver.execute_query("CALL dbms.killConnections($ids)", ids=own["ids"])

    monkeypatch.setattr(documents, "write_subgraph", write_and_lose)
    with neo4j_workspaces.open_empty() as workspace:
        with monkeypatch.context() as hasty:
            hasty.setattr(patience, "PATIENCE_SECONDS", 0)
            with pytest.raises(StoreError, match="Check that it is running"):
                workspace.ingest(*rules("a.txt"), warn=len)
        assert workspace.cypher("MATCH (n) RETURN count(n) AS n") == [{"n": 1}]
        (outcome,) = workspace.ingest(*rules("b.txt"), warn=warnings.append)
        assert (outcome.status, len(workspace.documents())) == ("added", 1)
        assert ["connection to Neo4j is lost" in warning for warning in warnings] == [True]
        check_originals(workspace)
