"""A Neo4j server as the store, through the official driver."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, DatabaseUnavailable, DriverError, Neo4jError

from yuantu.errors import StoreError, UnreachableError
from yuantu.i18n import _
from yuantu.kg.limits import run_limited
from yuantu.kg.neo4j_query import run_in_session
from yuantu.kg.settings import Neo4jSettings
from yuantu.kg.store import Row, Run, T

# How long the driver repeats a transaction that lost its connection, or met a deadlock.
RETRY_SECONDS = 10


class Neo4jStore:
    def __init__(self, settings: Neo4jSettings) -> None:
        self._settings = settings
        with self._reporting():
            self._driver = neo4j.GraphDatabase.driver(
                settings.uri,
                auth=(settings.user, settings.password),
                connection_timeout=10,
                max_transaction_retry_time=RETRY_SECONDS,
                # A connection that has lain idle may be from before a restart.
                liveness_check_timeout=1,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
            self._driver.verify_connectivity()

    def read(self, query: str, /, **parameters: Any) -> list[Row]:
        with self._session() as session:
            return session.execute_read(lambda tx: tx.run(query, parameters).data())

    def write(self, work: Callable[[Run], T]) -> T:
        def attempt(transaction: neo4j.ManagedTransaction) -> T:
            return work(lambda query, /, **values: transaction.run(query, values).data())

        with self._session() as session:
            return session.execute_write(attempt)

    def define(self, query: str) -> None:
        self.write(lambda run: run(query))

    def query(self, query: str, /, **parameters: Any) -> list[Row]:
        def work() -> list[Row]:
            with self._session(default_access_mode=neo4j.READ_ACCESS) as session:
                return run_in_session(session, query, parameters)

        return run_limited(query, work)

    def close(self) -> None:
        self._driver.close()

    @contextmanager
    def _session(self, **options: Any) -> Iterator[neo4j.Session]:
        # In a cluster, a read must wait until its server has our own writes.
        options["bookmark_manager"] = self._driver.execute_query_bookmark_manager
        with (
            self._reporting(),
            self._driver.session(database=self._settings.database, **options) as session,
        ):
            yield session

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        uri = re.sub(r"(?<=//).*@", "", self._settings.uri)
        try:
            yield
        except AuthError as error:
            message = _(
                "Neo4j at {uri} refused the login. "
                "Check YUANTU_NEO4J_USER and YUANTU_NEO4J_PASSWORD."
            )
            raise StoreError(message.format(uri=uri)) from error
        except Neo4jError as error:
            message = _("Neo4j at {uri} failed: {cause}")
            # Such as a database that is stopping or starting.
            failure = UnreachableError if isinstance(error, DatabaseUnavailable) else StoreError
            raise failure(message.format(uri=uri, cause=error.message)) from error
        except (DriverError, ValueError) as error:
            cause = str(error).split("\n")[0].replace(self._settings.uri, uri)
            message = _(
                "Neo4j at {uri} cannot be reached: {cause}. "
                "Check that it is running, and check YUANTU_NEO4J_URI."
            )
            raise UnreachableError(message.format(uri=uri, cause=cause)) from error
