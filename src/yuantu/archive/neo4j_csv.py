"""The graph as the CSV files that `neo4j-admin database import full` reads.

A column has one type, so rows that give a property another type get a file of their own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import Any

from yuantu.archive.manifest import EDGES, NODES
from yuantu.archive.rows import GRAPH_KEY, OWN_LABEL
from yuantu.archive.snapshot import Snapshot
from yuantu.cypher import statement
from yuantu.kg.format import INDEXES
from yuantu.kg.store import Row

ARGUMENTS, FINISH = "import.args", "finish.cypher"
TYPES = {bool: "boolean", int: "long", float: "double", str: "string"}
# The importer reads both of these lists as no value. A row names them in a column, for `FINISH`.
BLANK_LISTS: list[list[str]] = [[], [""]]
BLANKS = "yuantu_blanks"
DEFAULT_BUFFER = 4 << 20


@dataclass
class _Table:
    # `nodes` or `relationships`, as the importer's option is called.
    option: str
    file: str
    # Each column's type, by its name.
    columns: dict[str, str] = field(default_factory=dict)


@dataclass
class _Survey:
    """What must be known of all rows before the first is written."""

    tables: dict[str, list[_Table]] = field(default_factory=lambda: defaultdict(list))
    in_lists: set[str] = field(default_factory=set)
    blanks: set[tuple[str, str]] = field(default_factory=set)
    longest: int = 0

    def add(self, option: str, name: str, cells: Row) -> None:
        types = _types(cells)
        self.table_for(option, name, types).columns |= types
        self.blanks.update((option, blank) for blank in cells.get(BLANKS, ()))
        texts = [_text(value, "") for value in cells.values()]
        self.longest = max(self.longest, sum(map(len, texts)))
        self.in_lists.update(*(_text(v, "") for v in cells.values() if isinstance(v, list)))

    def table_for(self, option: str, name: str, types: dict[str, str]) -> _Table:
        """Columns are only ever added, so a row fits the same table first in both passes."""
        for table in self.tables[name]:
            if all(table.columns.get(column, kind) == kind for column, kind in types.items()):
                return table
        number, plain = sum(map(len, self.tables.values())) + 1, re.sub("[^0-9A-Za-z]", "_", name)
        self.tables[name].append(_Table(option, f"{option}-{number:03}-{plain[:60]}.csv"))
        return self.tables[name][-1]

    @property
    def separator(self) -> str:
        """The importer has no way to escape it, so it is one that no list holds."""
        return next(c for c in chain(";|", map(chr, count(0xE000))) if c not in self.in_lists)


def write_neo4j_csv(folder: Path, snapshot: Snapshot) -> None:
    survey = _Survey()
    for row in _rows(snapshot):
        survey.add(*row)
    folder.mkdir()
    _write_tables(folder, snapshot, survey)
    (folder / ARGUMENTS).write_text("\n".join(_arguments(survey)) + "\n", "utf-8")
    (folder / FINISH).write_text(";\n".join(_finishing(survey)) + ";\n", "utf-8")


def _rows(snapshot: Snapshot) -> Iterator[tuple[str, str, Row]]:
    for node in snapshot.rows(NODES):
        head = {"key:ID": node["key"], ":LABEL": [OWN_LABEL, *node["labels"]]}
        # Yuantu must not take the graph for a whole one until `FINISH` has run.
        mark = {"revision": 0, "restoring": FINISH} if node["key"] == GRAPH_KEY else {}
        yield "nodes", ":".join(node["labels"]), head | _cells(node["properties"] | mark)
    for edge in snapshot.rows(EDGES):
        head = {":START_ID": edge["source"], ":TYPE": edge["type"], ":END_ID": edge["target"]}
        yield "relationships", edge["type"], head | _cells(edge["properties"])


def _cells(properties: Row) -> Row:
    cells = {name: value for name, value in properties.items() if value not in BLANK_LISTS}
    blanks = [f"`{name}` = {value}" for name, value in properties.items() if name not in cells]
    return cells | {BLANKS: blanks} if blanks else cells


def _types(cells: Row) -> dict[str, str]:
    """As each follows its column's name. The importer's own columns have theirs already."""
    return {name: "" if ":" in name else f":{_type(value)}" for name, value in cells.items()}


def _type(value: Any) -> str:
    if isinstance(value, list):
        return ("double" if float in map(type, value) else _type(value[0])) + "[]"
    return TYPES[type(value)]


def _write_tables(folder: Path, snapshot: Snapshot, survey: _Survey) -> None:
    separator, files = survey.separator, {}
    with ExitStack() as opened:
        for table in chain.from_iterable(survey.tables.values()):
            file = opened.enter_context((folder / table.file).open("w", -1, "utf-8", newline=""))
            file.write(",".join(map("".join, table.columns.items())) + "\n")
            files[table.file] = file
        for option, name, cells in _rows(snapshot):
            table = survey.table_for(option, name, _types(cells))
            fields = (_field(cells.get(column), separator) for column in table.columns)
            files[table.file].write(",".join(fields) + "\n")


def _field(value: Any, separator: str) -> str:
    """Only quotes tell empty text from no value, which `csv` cannot write before Python 3.12."""
    return "" if value is None else '"' + _text(value, separator).replace('"', '""') + '"'


def _text(value: Any, separator: str) -> str:
    if isinstance(value, list):
        return separator.join(_text(item, separator) for item in value)
    return value if isinstance(value, str) else str(value).lower()


def _arguments(survey: _Survey) -> Iterator[str]:
    yield "--multiline-fields=true"
    yield "--legacy-style-quoting=false"
    yield f"--array-delimiter=U+{ord(survey.separator):04X}"
    # A character may take two places in Java, and a quote is doubled.
    yield f"--read-buffer-size={DEFAULT_BUFFER + 2 * survey.longest}"
    for table in chain.from_iterable(survey.tables.values()):
        yield f"--{table.option}={table.file}"


def _finishing(survey: _Survey) -> Iterator[str]:
    yield from map(statement, INDEXES)
    for option, blank in sorted(survey.blanks):
        yield statement(f"archive/blank_{option}", blank)
    yield statement("archive/release")
