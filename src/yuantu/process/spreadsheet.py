"""Xlsx files in one look, in which a text stays a text and every row is high enough to print."""

import io
import re
from collections.abc import Sequence
from datetime import date, datetime
from itertools import count, zip_longest
from math import ceil
from typing import Any

from xlsxwriter import Workbook

A3, A4 = 8, 9
# Widths count digits, and a Chinese character takes two. Heights are in points.
LINE_HEIGHT, PADDING, HIGHEST_ROW = 14.5, 10, 409
LONGEST_SHEET_NAME = 31
CELL = {"font_name": "宋体", "font_size": 10, "text_wrap": True, "valign": "top"}
STYLES: dict[str, dict[str, Any]] = {
    "title": CELL | {"font_size": 14, "bold": True, "valign": "vcenter"},
    "note": CELL | {"font_color": "#5B6876"},
    "header": CELL | {"border": 1, "bold": True, "font_color": "white", "bg_color": "#17558F"},
    "name": CELL | {"border": 1, "bold": True, "bg_color": "#F5F7F9"},
    "plain": CELL | {"border": 1},
    "date": CELL | {"border": 1, "num_format": "yyyy-mm-dd"},
}

Value = str | float | date | None


class Sheet:
    """Filled from the top. `page` is XlsxWriter's worksheet, for panes and printing."""

    def __init__(self, page: Any, widths: Sequence[int], styles: dict[str, Any]) -> None:
        self.page, self._widths, self._styles = page, widths, styles
        self.rows = 0
        for column, width in enumerate(widths):
            page.set_column(column, column, width)
        page.fit_to_pages(1, 0)

    def add_across(self, text: str, style: str) -> None:
        scale = STYLES[style]["font_size"] / CELL["font_size"]
        self.page.merge_range(
            self.rows, 0, self.rows, len(self._widths) - 1, "", self._styles[style]
        )
        self._write(0, text, style)
        self._end_row(count_lines(text, sum(self._widths) / scale) * scale)

    def add_row(self, values: Sequence[Value], style: str = "plain", *, first: str = "") -> None:
        """`first` is another style for the first cell. A short row ends in empty cells."""
        for column, (value, _width) in enumerate(zip_longest(values, self._widths)):
            self._write(column, value, style if column else first or style)
        self._end_row(max(map(count_lines, values, self._widths)))

    def _write(self, column: int, value: Value, style: str) -> None:
        """`write_string` keeps a text that starts with = from becoming a formula."""
        look = self._styles["date" if isinstance(value, date) else style]
        if isinstance(value, str):
            self.page.write_string(self.rows, column, str(value), look)
        else:
            self.page.write(self.rows, column, value, look)

    def _end_row(self, lines: float) -> None:
        self.page.set_row(self.rows, min(HIGHEST_ROW, lines * LINE_HEIGHT + PADDING))
        self.rows += 1


class Book:
    def __init__(self, title: str) -> None:
        self._content = io.BytesIO()
        self._book = Workbook(self._content, {"in_memory": True})
        # With the zip format's first day for a date, the same tables give the same bytes.
        self._book.set_properties({"title": title, "created": datetime(1980, 1, 1)})
        self._styles = {name: self._book.add_format(style) for name, style in STYLES.items()}
        # Excel keeps this name for itself.
        self._taken = {"history"}

    def add_sheet(self, name: str, widths: Sequence[int]) -> Sheet:
        return Sheet(self._book.add_worksheet(self._claim(name)), widths, self._styles)

    def finish(self) -> bytes:
        self._book.close()
        return self._content.getvalue()

    def _claim(self, name: str) -> str:
        """The end of a name tells a body from its kin, so a long one loses its middle."""
        name = re.sub(r"[\[\]:*?/\\\x00-\x1f\U00010000-\U0010ffff]|^'|'$", "_", name) or "_"
        if len(name) > LONGEST_SHEET_NAME:
            name = f"{name[:15]}…{name[-15:]}"
        suffixes = (f"({number})" if number > 1 else "" for number in count(1))
        names = (name[: LONGEST_SHEET_NAME - len(suffix)] + suffix for suffix in suffixes)
        free = next(name for name in names if name.casefold() not in self._taken)
        self._taken.add(free.casefold())
        return free


def count_lines(value: Value, width: float) -> int:
    """Spreadsheets fit no merged row to its text, and some fit no row at all on opening."""
    lines = ("" if value is None else str(value)).split("\n")
    sizes = (len(line) + sum(not c.isascii() for c in line) for line in lines)
    return sum(max(1, ceil(size / (width - 1))) for size in sizes)
