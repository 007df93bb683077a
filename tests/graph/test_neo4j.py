"""What only a server has: logins, other clients and other people's data."""

import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from yuantu.errors import StoreError
from yuantu.workspace import SAMPLES, Workspace


@pytest.fixture
def connect(neo4j_server, neo4j_driver, tmp_path):
    neo4j_driver.execute_query("MATCH (n) DETACH DELETE n")
    return lambda **changes: Workspace(tmp_path, neo4j=replace(neo4j_server, **changes))


def test_both_stores_hold_the_same_graph(neo4j_workspaces, embedded_workspaces, dump):
    with neo4j_workspaces.open_samples() as server, embedded_workspaces.open_samples() as embedded:
        assert dump(server) == dump(embedded) != []


def test_other_peoples_nodes_are_neither_read_nor_touched(connect, neo4j_driver):
    theirs = "(:Document {key: 'graph'})-[:SAVED_AS]->(:File {name: 'theirs'})"
    neo4j_driver.execute_query(f"CREATE {theirs}")
    with connect() as workspace:
        workspace.ingest(SAMPLES / "云岭省防汛条例.txt")
        (ours,) = workspace.documents()
        workspace.remove(ours.id)
        assert workspace.cypher(f"MATCH {theirs} RETURN count(*) AS n") == [{"n": 1}]


def test_clients_that_write_at_once_see_one_whole_graph(connect, neo4j_driver, dump):
    # These cite and repeal each other, and share bodies.
    files = sorted(SAMPLES.glob("云岭省防汛*"))
    with connect() as one, connect() as other, ThreadPoolExecutor() as threads:
        assert one.documents() == other.documents() == []
        list(threads.map(lambda w, order: w.ingest(*order), [one, other], [files, files[::-1]]))
        assert len(one.documents()) == len(other.documents()) == len(files)
        together = dump(one)
    neo4j_driver.execute_query("MATCH (n) DETACH DELETE n")
    with connect() as alone:
        alone.ingest(*files)
        assert dump(alone) == together


def test_a_newer_format_is_refused_untouched(connect, neo4j_driver):
    neo4j_driver.execute_query("CREATE (:Yuantu:Graph {key: 'graph', format: 99, revision: 7})")
    with pytest.raises(StoreError, match="format 99"):
        connect()
    assert neo4j_driver.execute_query("MATCH (n) RETURN n.revision").records[0][0] == 7


def test_a_wrong_password_is_named_and_not_shown(connect, neo4j_server):
    with pytest.raises(StoreError, match="YUANTU_NEO4J_PASSWORD") as refusal:
        connect(password="not-the-one")
    assert "not-the-one" not in str(refusal.value)
    with pytest.raises(StoreError, match="YUANTU_NEO4J_URI") as refusal:
        connect(uri=neo4j_server.uri.replace("//", "//neo4j:not-the-one@"))
    assert "not-the-one" not in str(refusal.value)


def test_a_wrong_database_or_address_is_named(connect):
    with pytest.raises(StoreError, match="absent"):
        connect(database="absent")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for uri in (f"bolt://127.0.0.1:{deaf.getsockname()[1]}", "nonsense"):
            with pytest.raises(StoreError, match="YUANTU_NEO4J_URI"):
                connect(uri=uri)
