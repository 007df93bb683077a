"""`diff`: what changed between two editions of a plan."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import yuantu
from yuantu.cli.output import AsJson, say, say_json
from yuantu.errors import NotEditionsError
from yuantu.i18n import _

if TYPE_CHECKING:
    from yuantu.comparison.changes import Comparison

app = typer.Typer()


@app.command(help=_("Show what changed between two editions of a plan, stored or as files."))
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD")],
    new: Annotated[str, typer.Argument(metavar="NEW")],
    summary: Annotated[bool, typer.Option("--summary", help=_("Only the summary."))] = False,
    wording: Annotated[bool, typer.Option("--wording", help=_("List rewordings too."))] = False,
    force: Annotated[bool, typer.Option("--force", help=_("Compare different plans."))] = False,
    as_json: AsJson = False,
) -> None:
    from yuantu.cli.editions_text import print_changes, summary_lines

    try:
        comparison = _compare(_source(old), _source(new), force)
    except NotEditionsError as error:
        message = _("{verdict} To compare them anyway, add --force.")
        raise NotEditionsError(message.format(verdict=error)) from error
    if as_json:
        say_json(asdict(comparison))
        return
    say("\n".join(summary_lines(comparison)))
    if not summary:
        print_changes(comparison.changes)
    if wording:
        print_changes(comparison.rewordings)


def _source(name: str) -> str | Path:
    # Path's own test raises on a title too long for a file name.
    return Path(name) if os.path.isfile(name) else name  # noqa: PTH113


def _compare(old: str | Path, new: str | Path, force: bool) -> "Comparison":
    if isinstance(old, Path) and isinstance(new, Path):
        from yuantu.pipeline import compare_files

        return compare_files(old, new, force=force)
    with yuantu.Workspace() as workspace:
        return workspace.diff(old, new, force=force)
