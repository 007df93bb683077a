"""A user's query on Neo4j."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, DatabaseUnavailable, Neo4jError
from neo4j.graph import Entity, Path

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.kg import limits
from yuantu.kg.store import Row
from yuantu.kg.vetting import not_read_only, vet_call

# Neo4j's read mode still allows LOAD CSV, so a user's query is checked by its plan's operators.
READING_OPERATOR = re.compile(
    r"\w*(Scan|Seek|SeekByRange|Expand|Apply|Join|Aggregation|Distinct|Sort|Top|Top1WithTies|Limit"
    r"|Union|CountFromCountStore|ShortestPath)|Triadic\w+|Argument|ArgumentTracker|Anti|Optional"
    r"|CacheProperties|CartesianProduct|Eager|EmptyRow|EmptyResult|Filter|NullifyMetadata"
    r"|PreserveOrder|ProcedureCall|ProduceResults|ProjectEndpoints|Projection|Repeat|Skip|Unwind"
    r"|AssertSame(Node|Relationship)"
)


def run_in_session(session: neo4j.Session, query: str, parameters: Mapping[str, Any]) -> list[Row]:
    try:
        with session.begin_transaction(timeout=limits.MAX_SECONDS) as transaction:
            _check_plan(transaction.run(f"EXPLAIN {query}", dict(parameters)).consume())
            with _metered(transaction):
                records = transaction.run(query, dict(parameters))
                return limits.limit_rows(_plain(dict(record)) for record in records)
    except (AuthError, DatabaseUnavailable):
        raise
    except Neo4jError as error:
        if "TransactionTimedOut" in str(error.code):
            raise limits.too_slow() from error
        raise limits.failed_query(error.message) from error


def _check_plan(summary: neo4j.ResultSummary) -> None:
    if summary.query_type != "r" or summary.plan is None:
        raise not_read_only(_("writing"))
    steps = [summary.plan]
    for step in steps:
        operator = re.split(r"[(@]", step["operatorType"])[0]
        if not READING_OPERATOR.fullmatch(operator):
            raise not_read_only(operator)
        if operator == "ProcedureCall":
            vet_call(step["args"]["Details"].partition("(")[0])
        steps += step.get("children", [])


class _Meter:
    """A socket that reads no more than a result may hold."""

    def __init__(self, socket: Any) -> None:
        self.socket, self._size = socket, 0

    def recv_into(self, buffer: memoryview, wanted: int) -> int:
        received: int = self.socket.recv_into(buffer, wanted)
        self._size += received
        limits.limit_bytes(self._size)
        return received


@contextmanager
def _metered(transaction: Any) -> Iterator[None]:
    """The driver reads a record whole, however large, and has no public way to stop it."""
    connection = transaction._connection
    meter = connection.inbox._socket = _Meter(connection.inbox._socket)
    try:
        yield
    except QueryError:
        # Or the rollback would first read the rest.
        connection.kill()
        raise
    finally:
        connection.inbox._socket = meter.socket


def _plain(value: Any) -> Any:
    """As JSON holds it, and in the shape that the embedded store gives."""
    if isinstance(value, Path):
        parts = {"nodes": list(value.nodes), "relationships": list(value.relationships)}
        return {"_type": "path", **_plain(parts), "length": len(value)}
    if isinstance(value, Entity | dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value if isinstance(value, str | int | float | None) else str(value)
