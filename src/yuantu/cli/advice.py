"""`advise`."""

from pathlib import Path
from typing import Annotated

import typer

import yuantu
from yuantu.cli.output import AsJson, report, say, say_json
from yuantu.cli.questions import read_batch
from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.schema.plain import to_plain

app = typer.Typer()


@app.command(help=_("What to do about an incident: checklists, plans, levels, tasks and cases."))
def advise(
    description: Annotated[str | None, typer.Argument()] = None,
    batch: Annotated[
        Path | None, typer.Option(help=_("A text file of one description a line."))
    ] = None,
    body: Annotated[
        str, typer.Option(metavar="NAME", help=_("Print all tasks of the bodies with this name."))
    ] = "",
    in_full: Annotated[
        bool, typer.Option("--all", help=_("Print all tasks of all bodies."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from yuantu.cli.advice_text import advice_blocks
    from yuantu.schema.advice import Advice

    if (description is None) == (batch is None):
        raise QueryError(_("Give either a description or --batch FILE."))
    descriptions = read_batch(batch) if batch else [description or ""]
    failed = False
    with yuantu.Workspace() as workspace:
        for told in descriptions:
            try:
                advice = workspace.advise(told)
            except QueryError as error:
                # A refused description still gets its line, so that a batch's lines stay paired.
                report(error)
                advice, failed = Advice(), True
            if as_json:
                say_json({"description": told.encode(errors="replace").decode()} | to_plain(advice))
            else:
                text = "\n\n".join("\n".join(x) for x in advice_blocks(advice, body, in_full) if x)
                say(f"> {told}\n{text}\n" if batch else text)
    raise typer.Exit(int(failed))
