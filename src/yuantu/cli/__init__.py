"""The `yuantu` command. Each command imports what it needs, so that the others start fast."""

import io
import sys
import warnings
from typing import Annotated

import typer

from yuantu import __version__
from yuantu.cli import (
    accounts,
    advice,
    archives,
    audits,
    corrections,
    duties,
    editions,
    files,
    forecasts,
    incidents,
    library,
    models,
    policies,
    profiles,
    questions,
    serving,
)
from yuantu.cli.output import report
from yuantu.errors import YuantuError
from yuantu.i18n import _

app = typer.Typer(
    help=_("A knowledge graph of Chinese emergency plans. Every answer cites its clause."),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (
    serving,
    library,
    questions,
    advice,
    incidents,
    files,
    duties,
    editions,
    audits,
    profiles,
    policies,
    forecasts,
    corrections,
    models,
    archives,
    accounts,
):
    app.add_typer(commands.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"yuantu {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help=_("Show the version."))
    ] = False,
) -> None:
    """Typer takes the options that come before a command from a callback."""


def main() -> None:
    # A pipe on Windows would get GBK, which lacks some characters and is not valid JSON.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    warnings.formatwarning = lambda message, *_where, **_line: f"{message}\n"
    try:
        app()
    except YuantuError as error:
        report(error)
        sys.exit(1)
