"""Workspaces on both stores. Neo4j is a real server, started from the jars that `make` fetches."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import neo4j
import pytest
from workspaces import Neo4jWorkspaces, Workspaces

from yuantu.kg.settings import Neo4jSettings

JARS = Path(__file__).parents[1] / ".cache" / "neo4j"
# The quick compiler and the simple collector take least processor time in a short life.
JAVA = ["java", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", str(JARS / "*")]
STORES = ["embedded", "neo4j"]
PASSWORD = "only-for-tests"


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test may reach the developer's own workspace or server."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YUANTU_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LANGUAGE", "en")
        for name in ("URI", "USER", "PASSWORD", "DATABASE"):
            patch.delenv(f"YUANTU_NEO4J_{name}", raising=False)
        yield


@pytest.fixture(scope="session")
def neo4j_server(tmp_path_factory):
    with running_neo4j(tmp_path_factory.mktemp("neo4j")) as server:
        yield server


@contextmanager
def running_neo4j(home):
    """A server on a free port, with its data in `home`."""
    assert any(JARS.glob("*.jar")), "Neo4j is missing. `make test` fetches it."
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    (home / "neo4j.conf").write_text(
        f"server.bolt.enabled=true\nserver.bolt.listen_address={address}\n"
        "server.http.enabled=false\ndbms.usage_report.enabled=false\n"
        "dbms.security.auth_enabled=true\nserver.memory.pagecache.size=128m\n"
        # Every test empties and fills the graph, after which each query would be planned again.
        "db.tx_log.preallocate=false\ndbms.cypher.min_replan_interval=1h\n"
    )
    entry = ["org.neo4j.server.CommunityEntryPoint", f"--home-dir={home}", f"--config-dir={home}"]
    with (home / "output.txt").open("w") as output:
        server = subprocess.Popen([*JAVA, *entry], stdout=output, stderr=output, cwd=home)
    try:
        _set_password(f"bolt://{address}", server, home / "output.txt")
        yield Neo4jSettings(f"bolt://{address}", password=PASSWORD)
    finally:
        server.kill()
        server.wait()


def _set_password(uri, server, output):
    deadline = time.monotonic() + 300
    with neo4j.GraphDatabase.driver(uri, auth=("neo4j", "neo4j")) as driver:
        while server.poll() is None and time.monotonic() < deadline:
            try:
                with driver.session(database="system") as session:
                    change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new"
                    session.run(change, new=PASSWORD).consume()
                return
            except neo4j.exceptions.ServiceUnavailable:
                time.sleep(0.5)
    pytest.fail(f"Neo4j did not start:\n{output.read_text()}")


@pytest.fixture(scope="session")
def neo4j_driver(neo4j_server):
    with neo4j.GraphDatabase.driver(neo4j_server.uri, auth=("neo4j", PASSWORD)) as driver:
        yield driver


@pytest.fixture(scope="session")
def embedded_workspaces(tmp_path_factory):
    return Workspaces(tmp_path_factory)


@pytest.fixture(scope="session")
def neo4j_workspaces(tmp_path_factory, neo4j_server, neo4j_driver):
    return Neo4jWorkspaces(tmp_path_factory, neo4j_server, neo4j_driver)


@pytest.fixture(scope="module", params=STORES)
def workspaces(request):
    return request.getfixturevalue(f"{request.param}_workspaces")


@pytest.fixture(scope="module")
def open_empty(workspaces):
    return workspaces.open_empty


@pytest.fixture
def workspace(workspaces):
    with workspaces.open_empty() as opened:
        yield opened


@pytest.fixture(scope="module")
def samples(workspaces):
    """Only to be read."""
    with workspaces.open_samples() as opened:
        yield opened


@pytest.fixture
def write(tmp_path):
    def write_file(name, text, encoding="utf-8"):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write_file


@pytest.fixture(scope="session")
def dump():
    """All that a workspace's graph holds but its revision, in a form that can be compared."""

    def dump_graph(workspace):
        nodes = workspace.cypher(
            "MATCH (n:Yuantu) WHERE NOT n:Graph RETURN labels(n) AS labels, properties(n) AS n"
        )
        edges = workspace.cypher(
            "MATCH (a:Yuantu)-[r]->(b) RETURN a.key AS a, type(r) AS type, b.key AS b, "
            "properties(r) AS r"
        )
        return sorted(
            [repr((sorted(row["labels"]), sorted(row["n"].items()))) for row in nodes]
            + [repr((row["a"], row["type"], row["b"], sorted(row["r"].items()))) for row in edges]
        )

    return dump_graph
