"""The graph as NetworkX and neo4j-admin read it."""

import io
import json
import os
import subprocess

import neo4j
import networkx
import pytest
from neo4j_process import JAVA, Neo4jProcess

from yuantu import Workspace
from yuantu.errors import StoreError


def test_networkx_reads_the_graphml(source, awkward, tmp_path):
    contents = source.export(file := tmp_path / "graph.graphml", form="graphml")
    graph = networkx.read_graphml(file)
    assert (len(graph), graph.number_of_edges()) == (contents.nodes, contents.edges)
    keys = dict(graph.nodes(data="key"))
    edges = source.cypher("MATCH (a)-[r]->(b) RETURN a.key AS a, type(r) AS type, b.key AS b")
    assert sorted((keys[a], kind, keys[b]) for a, b, kind in graph.edges(data=":TYPE")) == sorted(
        (row["a"], row["type"], row["b"]) for row in edges
    )
    nodes = {node["key"]: node for _id, node in graph.nodes(data=True)}
    key, values = awkward
    values = values | {"controls": " \ufffd\ufffd\ufffd\r\n\t\u2028😀<&]]> "}
    for name, value in values.items():
        read = nodes[key][name]
        assert repr(json.loads(read) if isinstance(value, list) else read) == repr(value)
    assert nodes["other"] == {":LABEL": "Odd", "key": "other", "real": "a word", "whole": 0.5}


def test_neo4j_admin_imports_the_csv_and_yuantu_runs_on_the_result(source, content, tmp_path):
    source.export(folder := tmp_path / "csv", form="neo4j-csv")
    (home := tmp_path / "neo4j").mkdir()
    process = Neo4jProcess(home)
    server = process.settings
    java = [*JAVA, "org.neo4j.cli.AdminTool"]
    imported = subprocess.run(
        [*java, "database", "import", "full", "neo4j", "@import.args"],
        cwd=folder,
        env=os.environ | {"NEO4J_HOME": str(home), "NEO4J_CONF": str(home)},
        capture_output=True,
        text=True,
    )
    assert imported.returncode == 0, imported.stdout + imported.stderr

    with (
        process,
        neo4j.GraphDatabase.driver(server.uri, auth=(server.user, server.password)) as driver,
        Workspace(tmp_path / "home", neo4j=server) as workspace,
    ):
        with pytest.raises(StoreError, match="has not finished"):
            workspace.documents()
        for statement in (folder / "finish.cypher").read_text("utf-8").split(";\n")[:-1]:
            driver.execute_query(statement)
        assert workspace.documents() == source.documents()
        assert driver.execute_query("SHOW CONSTRAINTS").records[0]["name"] == "yuantu_key"
        workspace.export(theirs := io.BytesIO())
    source.export(ours := io.BytesIO())
    for member in ("nodes.jsonl", "edges.jsonl"):
        assert content(theirs)[member].splitlines() == content(ours)[member].splitlines()
