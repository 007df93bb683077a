"""The duty matrix as an xlsx file: a sheet for each scale, and then one for each card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any

from yuantu.process.spreadsheet import A3, A4, Book, count_lines
from yuantu.schema.matrix import Entry, Matrix
from yuantu.schema.runs import split_runs

BODY_WIDTH, MATRIX_WIDTH, OCCASION_WIDTH, CARD_WIDTH = 22, 190, 16, 76
# A row has a greatest height and cannot break across pages, so a long cell runs on in more rows.
MOST_LINES = 26

# Each row's label, and the entries of each of its cells.
Rows = Iterable[tuple[str, Sequence[Sequence[Entry]]]]


def write_workbook(matrix: Matrix) -> bytes:
    book, notes = Book(matrix.title), "\n".join([matrix.title, *matrix.notices, matrix.legend])
    for table in matrix.tables:
        names = [column.name for column in table.columns]
        widths = [BODY_WIDTH, *[MATRIX_WIDTH // len(names)] * len(names)]
        rows = [(card.body, [card.duties.get(name, ()) for name in names]) for card in table.rows]
        page = _add_sheet(book, table.name, notes, ["单位", *names], widths, rows)
        page.set_paper(A3)
        page.set_landscape()
    for card in matrix.cards:
        header, widths = ["级别", "任务（条款）"], [OCCASION_WIDTH, CARD_WIDTH]
        rows = [(name, [entries]) for name, entries in card.duties.items()]
        _add_sheet(book, card.body, notes, header, widths, rows).set_paper(A4)
    return book.finish()


def _add_sheet(
    book: Book, name: str, notes: str, header: Sequence[str], widths: Sequence[int], rows: Rows
) -> Any:
    sheet = book.add_sheet(name, widths)
    sheet.add_across(name, "title")
    sheet.add_across(notes, "note")
    sheet.add_row(header, "header")
    for label, cells in rows:
        for texts in _run_on(label, cells, widths[1]):
            sheet.add_row(texts, first="name")
    _set_up_printing(sheet.page)
    return sheet.page


def _set_up_printing(page: Any) -> None:
    page.freeze_panes(3, 1)
    page.repeat_rows(0, 2)
    page.set_margins(left=0.5, right=0.5, top=0.6, bottom=0.7)
    page.set_footer("&C&P")
    page.hide_gridlines(2)


def _run_on(label: str, cells: Sequence[Sequence[Entry]], width: int) -> Iterator[list[str]]:
    def fits(run: Sequence[str], line: str) -> bool:
        return count_lines("\n".join([*run, line]), width) <= MOST_LINES

    def cut(entry: Entry) -> list[str]:
        words, size = f"• {entry}", MOST_LINES * (width - 1) // 2
        return [words[at : at + size] for at in range(0, len(words), size)]

    pieces = (split_runs(chain.from_iterable(map(cut, cell)), fits) for cell in cells)
    for at, runs in enumerate(zip_longest(*pieces, fillvalue=())):
        yield [f"{label}（续）" if at else label, *("\n".join(run) for run in runs)]
