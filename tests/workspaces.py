"""New workspaces on one store: empty, or a copy of one into which the samples were imported."""

import shutil
from functools import cached_property

from yuantu.workspace import SAMPLES, Workspace

READ_NODES = "MATCH (n) RETURN labels(n) AS labels, properties(n) AS properties"
READ_EDGES = """
MATCH (a)-[r]->(b) RETURN a.key AS a, b.key AS b, type(r) AS type, properties(r) AS properties"""
WRITE_NODES = "UNWIND $rows AS row CREATE (n:$(row.labels)) SET n = row.properties"
WRITE_EDGES = """
UNWIND $rows AS row MATCH (a:Yuantu {key: row.a}) MATCH (b:Yuantu {key: row.b})
CREATE (a)-[r:$(row.type)]->(b) SET r = row.properties"""


class Workspaces:
    """Embedded ones, whose graph lies in their folder."""

    def __init__(self, folders, server=None):
        self._folders, self._server = folders, server

    def open_empty(self):
        return Workspace(self._folders.mktemp("workspace"), neo4j=self._server)

    def open_samples(self):
        """The caller's own copy, which it may change."""
        (original, graph), home = self._samples, self._folders.mktemp("samples")
        shutil.copytree(original, home, dirs_exist_ok=True)
        self._write_graph(graph)
        return Workspace(home, neo4j=self._server)

    @cached_property
    def _samples(self):
        with self.open_empty() as workspace:
            workspace.ingest(SAMPLES)
        return workspace.home, self._read_graph()

    def _read_graph(self):
        """Whatever of it lies outside the folder."""

    def _write_graph(self, graph):
        pass


class Neo4jWorkspaces(Workspaces):
    """The server has one database, so opening a workspace ends any earlier one."""

    def __init__(self, folders, server, driver):
        super().__init__(folders, server)
        self._driver = driver

    def open_empty(self):
        self._run("MATCH (n) DETACH DELETE n")
        return super().open_empty()

    def _read_graph(self):
        return self._run(READ_NODES), self._run(READ_EDGES)

    def _write_graph(self, graph):
        self._run("MATCH (n) DETACH DELETE n")
        for query, rows in zip((WRITE_NODES, WRITE_EDGES), graph, strict=True):
            self._run(query, rows=rows)

    def _run(self, query, **parameters):
        return [row.data() for row in self._driver.execute_query(query, parameters).records]
