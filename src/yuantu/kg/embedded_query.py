"""A user's query on the embedded store. It holds up no write."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import jpype
from arcadedb_embedded import ArcadeDBError

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.kg import limits
from yuantu.kg.store import Row
from yuantu.kg.vetting import not_read_only

LANGUAGE = "opencypher"
JAVA_NOISE = re.compile(r"^.*(?:Exception|Error): |^Query failed: ")
# Few, since each may be a whole document's text.
ROWS_AT_ONCE = 50


def run_on_database(database: Any, query: str, parameters: Mapping[str, Any]) -> list[Row]:
    """On a thread of its own, which ends with it."""
    # For this thread alone. The database's own setting would also stop a long write.
    time_limit = jpype.JClass("com.arcadedb.query.sql.executor.CommandTimeoutOverride")
    time_limit.set(limits.MAX_SECONDS * 1000)
    try:
        with database.query(LANGUAGE, query, parameters) as result:
            return limits.limit_rows(_rows(result))
    except (ArcadeDBError, jpype.JException) as error:
        raise _explain(str(error)) from None
    finally:
        jpype.JClass("java.lang.Thread").detach()


def _rows(result: Any) -> Iterator[Row]:
    """As `iter_json_batches`, which would copy a batch out of Java before it could be measured."""
    batcher, size = jpype.JClass("com.arcadedb.python.RowBatcher"), 0
    while True:
        batch = batcher.nextJsonBatch(result._java_result_set, ROWS_AT_ONCE)
        limits.limit_bytes(size + batch.length())
        text = str(batch)
        limits.limit_bytes(size := size + len(text.encode(errors="replace")))
        yield from (rows := json.loads(text))
        if len(rows) < ROWS_AT_ONCE:
            return


def _explain(cause: str) -> QueryError:
    if "not idempotent" in cause:
        return not_read_only(_("writing"))
    if "TimeoutException" in cause:
        return limits.too_slow()
    return limits.failed_query(JAVA_NOISE.sub("", cause))
