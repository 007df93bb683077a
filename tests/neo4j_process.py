"""A real Neo4j server on loopback, from the jars that `make` fetches. It can be restarted."""

import socket
import subprocess
import time
from pathlib import Path

import neo4j

from yuantu.kg.settings import Neo4jSettings

JARS = Path(__file__).parents[1] / ".cache" / "neo4j"
PASSWORD = "only-for-tests"
JAVA = ["java", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", str(JARS / "*")]


class Neo4jProcess:
    def __init__(self, home):
        assert any(JARS.glob("*.jar")), "Neo4j is missing. `make test` fetches it."
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        (home / "neo4j.conf").write_text(
            f"server.bolt.enabled=true\nserver.bolt.listen_address={address}\n"
            "server.http.enabled=false\ndbms.usage_report.enabled=false\n"
            "dbms.security.auth_enabled=true\nserver.memory.pagecache.size=128m\n"
            "db.tx_log.preallocate=false\n"
            # Every test empties and fills the graph, after which each query would be planned again.
            "dbms.cypher.min_replan_interval=1h\n"
        )
        self._home = home
        self.settings = Neo4jSettings(f"bolt://{address}", password=PASSWORD)

    def __enter__(self):
        change = f"ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO '{PASSWORD}'"
        self._start("neo4j", "system", change)
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self._server.kill()
        self._server.wait()

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def start_again(self):
        self._start(PASSWORD, "neo4j", "RETURN 1")

    def _start(self, password, database, query):
        home, log = self._home, self._home / "output.txt"
        folders = [f"--home-dir={home}", f"--config-dir={home}"]
        command = [*JAVA, "org.neo4j.server.CommunityEntryPoint", *folders]
        with log.open("w") as output:
            self._server = subprocess.Popen(command, stdout=output, stderr=output, cwd=home)
        try:
            assert self._answers(password, database, query), log.read_text()
        except BaseException:
            self.kill()
            raise

    def _answers(self, password, database, query):
        deadline = time.monotonic() + 300
        with neo4j.GraphDatabase.driver(self.settings.uri, auth=("neo4j", password)) as driver:
            while self._server.poll() is None and time.monotonic() < deadline:
                try:
                    with driver.session(database=database) as session:
                        session.run(query).consume()
                    return True
                except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.TransientError):
                    time.sleep(0.5)
        return False
