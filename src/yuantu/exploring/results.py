"""The rows of a user's query: as a spreadsheet, and the nodes in them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from yuantu.errors import QueryError
from yuantu.exploring.pieces import MOST_NODES
from yuantu.i18n import _
from yuantu.kg.store import Row
from yuantu.schema.spreadsheet import write_rows

MAX_DEPTH = 50


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[Any]]
    # How many rows the query gave, of which these are the first.
    total: int
    # Of the first nodes in these rows: one more than can be drawn, if there are so many.
    keys: list[str]


def tabulate(rows: Sequence[Row], limit: int | None = None) -> Table:
    columns = [*dict.fromkeys(column for row in rows[:limit] for column in row)]
    cells = [[row.get(column) for column in columns] for row in rows[:limit]]
    return Table(columns, cells, len(rows), [*dict.fromkeys(_find_keys(cells))][: MOST_NODES + 1])


def write_csv(table: Table) -> bytes:
    """Lists, maps and nodes are written as JSON."""
    return write_rows([table.columns, *table.rows], _spell)


def _spell(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _find_keys(value: Any, depth: int = 0) -> Iterator[str]:
    if depth > MAX_DEPTH:
        message = _("The result nests lists or maps more than {limit} deep. Simplify the query.")
        raise QueryError(message.format(limit=MAX_DEPTH))
    if isinstance(value, dict) and isinstance(value.get("key"), str):
        yield value["key"]
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from _find_keys(inner, depth + 1)
