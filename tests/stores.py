"""Workspaces on both stores. Neo4j is a real server, started from the jars that `make` fetches."""

import neo4j
import pytest
from neo4j_process import PASSWORD, Neo4jProcess
from workspaces import Neo4jWorkspaces, Workspaces

STORES = ["embedded", "neo4j"]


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
def neo4j_process(tmp_path_factory):
    with Neo4jProcess(tmp_path_factory.mktemp("neo4j")) as process:
        yield process


@pytest.fixture(scope="session")
def neo4j_server(neo4j_process):
    return neo4j_process.settings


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
    return dump_graph


def dump_graph(workspace):
    """All that a workspace's graph holds but its revision, in a form that can be compared."""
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
