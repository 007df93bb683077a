"""A Neo4j server as the store, through the official driver."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ClientError, DatabaseUnavailable, DriverError, Neo4jError
from neo4j.graph import Entity, Path

from yuantu.errors import StoreError, UnreachableError
from yuantu.i18n import _
from yuantu.kg.settings import Neo4jSettings
from yuantu.kg.store import (
    MAX_SECONDS,
    Row,
    Run,
    T,
    failed_query,
    limit_rows,
    not_read_only,
    refuse_foreign_calls,
)

# Neo4j's read mode still allows LOAD CSV, so a user's query is checked by its plan's operators.
READING_OPERATOR = re.compile(
    r"\w*(Scan|Seek|SeekByRange|Expand|Apply|Join|Aggregation|Distinct|Sort|Top|Top1WithTies|Limit"
    r"|Union|CountFromCountStore|ShortestPath)|Triadic\w+|Argument|ArgumentTracker|Anti|Optional"
    r"|CacheProperties|CartesianProduct|Eager|EmptyRow|EmptyResult|Filter|NullifyMetadata"
    r"|PreserveOrder|ProcedureCall|ProduceResults|ProjectEndpoints|Projection|Repeat|Skip|Unwind"
    r"|AssertSame(Node|Relationship)"
)


class Neo4jStore:
    def __init__(self, settings: Neo4jSettings) -> None:
        self._settings = settings
        with self._reporting():
            self._driver = neo4j.GraphDatabase.driver(
                settings.uri,
                auth=(settings.user, settings.password),
                connection_timeout=10,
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
        with self._session(default_access_mode=neo4j.READ_ACCESS) as session:
            try:
                with session.begin_transaction(timeout=MAX_SECONDS) as transaction:
                    _check_plan(transaction.run(f"EXPLAIN {query}", parameters).consume())
                    records = transaction.run(query, parameters)
                    return limit_rows(_plain(dict(record)) for record in records)
            except ClientError as error:
                raise failed_query(error.message) from error

    def close(self) -> None:
        self._driver.close()

    @contextmanager
    def _session(self, **options: Any) -> Iterator[neo4j.Session]:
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


def _check_plan(summary: neo4j.ResultSummary) -> None:
    if summary.query_type != "r" or summary.plan is None:
        raise not_read_only(_("writing"))
    steps = [summary.plan]
    for step in steps:
        operator = re.split(r"[(@]", step["operatorType"])[0]
        if not READING_OPERATOR.fullmatch(operator):
            raise not_read_only(operator)
        refuse_foreign_calls(step["args"].get("Details", ""))
        steps += step.get("children", [])


def _plain(value: Any) -> Any:
    """As JSON holds it, and in the shape that the embedded store gives."""
    if isinstance(value, Path):
        parts = {"nodes": list(value.nodes), "relationships": list(value.relationships)}
        return {"_type": "path", **_plain(parts), "length": len(value)}
    if isinstance(value, Entity | dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | float | None) else str(value)
