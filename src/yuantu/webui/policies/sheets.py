"""Tables as an xlsx file, each on a sheet that can be filtered."""

from collections.abc import Sequence
from itertools import zip_longest

from yuantu.process.spreadsheet import A4, Book, Value, count_lines
from yuantu.webui.policies.tables import Link, Table

NARROWEST, WIDEST = 12, 60


def write_sheets(title: str, tables: Sequence[Table]) -> bytes:
    book = Book(title)
    for table in tables:
        _add_sheet(book, title, table)
    return book.finish()


def _add_sheet(book: Book, title: str, table: Table) -> None:
    rows = [[cell.text if isinstance(cell, Link) else cell for cell in row] for row in table.rows]
    widths = [_fit_column(column) for column in zip_longest(table.header, *rows)]
    sheet = book.add_sheet(table.name, widths)
    sheet.add_across(title, "title")
    for note in table.notes:
        sheet.add_across(note, "note")
    top = sheet.rows
    sheet.add_row(table.header, "header")
    for row in rows:
        sheet.add_row(row)
    sheet.page.autofilter(top, 0, top + len(rows), len(widths) - 1)
    sheet.page.freeze_panes(top + 1, 0)
    sheet.page.repeat_rows(top)
    sheet.page.set_paper(A4)
    sheet.page.set_landscape()


def _fit_column(cells: Sequence[Value]) -> int:
    widths = range(NARROWEST, WIDEST, 4)
    return next((w for w in widths if all(count_lines(c, w - 2) == 1 for c in cells)), WIDEST)
