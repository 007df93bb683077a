"""Rows as a CSV file that Excel opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
# A spreadsheet would run these as formulas, but for an apostrophe before them.
FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def write_rows(rows: Iterable[Iterable[T | str]], spell: Callable[[T], str]) -> bytes:
    """In UTF-8 with the mark that Excel needs. `spell` writes what is not text."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_defuse(cell) if isinstance(cell, str) else spell(cell) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _defuse(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text
