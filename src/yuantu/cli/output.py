"""Results go to standard output; progress and failures go to standard error."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from yuantu.i18n import _
from yuantu.schema.document import Kind

AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON, one object a line."))]
AsKind = Annotated[Kind | None, typer.Option(help=_("Take the files to be of this kind."))]
# A document or a file name must not steer the terminal.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# How often progress is told where there is no terminal to draw a bar in.
LOG_SECONDS = 60


def say(text: object = "") -> None:
    print(CONTROL.sub("", str(text)), flush=True)


def say_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def report(failure: object) -> None:
    print(CONTROL.sub("", str(failure)), file=sys.stderr, flush=True)


def say_table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(h, overflow="fold") for h in headings), box=SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*("" if cell is None else CONTROL.sub("", str(cell)) for cell in row))
    # A pipe has no width, and its reader wants each row on one line.
    Console(markup=False, emoji=False, width=None if sys.stdout.isatty() else 10_000).print(table)


def track(files: Sequence[Path]) -> Iterator[Path]:
    """Each file in turn, with how far it has come and the time remaining on standard error."""
    return _track_in_terminal(files) if sys.stderr.isatty() else _track_in_log(files)


def _track_in_log(files: Sequence[Path]) -> Iterator[Path]:
    """The first file also waits for the models to load, so it says nothing of the speed."""
    yield from files[:1]
    start = told = time.monotonic()
    for done, file in enumerate(files[1:], start=1):
        if done > 1 and (now := time.monotonic()) - told >= LOG_SECONDS:
            told, seconds = now, round((now - start) / (done - 1) * (len(files) - done))
            message = _("{done} of {total} files, about {time} left")
            report(message.format(done=done, total=len(files), time=timedelta(seconds=seconds)))
        yield file


def _track_in_terminal(files: Sequence[Path]) -> Iterator[Path]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        # Files differ a hundredfold in length, so a short memory would make the estimate jump.
        speed_estimate_period=600,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(files, description=_("Reading"))
