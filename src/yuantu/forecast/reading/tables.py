"""CSV and workbooks: the header, and the rows below it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from yuantu.errors import UnreadableFileError
from yuantu.forecast.reading.layout import Layout, count_roles
from yuantu.i18n import _
from yuantu.ingest.readers import read_text, refusals
from yuantu.ingest.readers.decoding import decode
from yuantu.ingest.readers.delimited import find_separator, read_rows
from yuantu.schema.spreadsheet import FORMULA

MAX_EVENTS, MAX_CELLS, MAX_COLUMNS = 600_000, 15_000_000, 500
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TOTAL = re.compile(r"(?i)(?:grand |sub)?totals?:?|sum|[合总小共]\s*计[:：]?")

Row = dict[str, str]


@dataclass(frozen=True)
class Table:
    """A row holds only its filled cells, and comes with the number of its line."""

    headings: list[str]
    rows: list[tuple[int, Row]]

    def column(self, heading: str) -> Iterator[tuple[int, str]]:
        return ((line, row[heading]) for line, row in self.rows if heading in row)


def read_table(content: bytes, layout: Layout) -> Table:
    rows = _read_workbook(content) if content.startswith(_WORKBOOKS) else _read_csv(decode(content))
    check_size(len(rows), max(map(len, rows.values()), default=0))
    top = [line for line, row in islice(rows.items(), 30) if len(row) > 2]
    if not top:
        message = _("This is no event log: it needs columns for the case, activity and time.")
        raise UnreadableFileError(message)
    first = max(top, key=lambda line: (count_roles(rows[line], layout), sum(map(bool, rows[line]))))
    headings = _number_repeats([_cell(heading) for heading in rows[first]])
    below = ((line, row) for line, row in rows.items() if line > first and row != rows[first])
    filled = ((line, _filled(headings, row)) for line, row in below)
    return Table([*filter(None, headings)], [(n, row) for n, row in filled if _is_event(row)])


def check_size(events: int, columns: int = 0, cells: int = 0) -> None:
    if events > MAX_EVENTS or columns > MAX_COLUMNS or cells > MAX_CELLS:
        limit = _("{events:,} events, {columns} columns and {cells:,} cells")
        limit = limit.format(events=MAX_EVENTS, columns=MAX_COLUMNS, cells=MAX_CELLS)
        raise refusals.too_large(limit)


def _read_workbook(content: bytes) -> dict[int, list[str]]:
    lines = read_text(content, "log.xlsx").split("\n")
    return {number: line.split("\t") for number, line in enumerate(lines, 1)}


def _read_csv(text: str) -> dict[int, list[str]]:
    separator = find_separator(text)
    check_size(text.count("\n"), cells=text.count(separator))
    return read_rows(text, separator)


def _number_repeats(headings: list[str]) -> list[str]:
    """`time (2)` still reads as `time`, so the user is asked which is meant."""
    seen: Counter[str] = Counter()
    numbered = []
    for heading in headings:
        seen[heading] += 1
        numbered.append(
            f"{heading} ({seen[heading]})" if heading and seen[heading] > 1 else heading
        )
    return numbered


def _filled(headings: list[str], cells: list[str]) -> Row:
    pairs = zip(headings, map(_cell, cells), strict=False)
    return {heading: text for heading, text in pairs if heading and text}


def _cell(text: str) -> str:
    text = text[1:] if text.startswith("'") and FORMULA.match(text) else text
    return text.rstrip("\0").strip()  # Fixed-width exports pad with NULs.


def _is_event(row: Row) -> bool:
    """Not a note, a sheet's name or a row of totals."""
    return len(row) > 1 and not _TOTAL.fullmatch(next(iter(row.values())))
