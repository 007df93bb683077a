"""`corrections`: what people have corrected, as a list and as training data."""

import getpass
from pathlib import Path
from typing import Annotated

import typer

import yuantu
from yuantu.cli.files import AsForce, write_files
from yuantu.cli.output import AsJson, report, say, say_json, say_table
from yuantu.errors import CorrectionError
from yuantu.i18n import _
from yuantu.schema.plain import to_plain

app = typer.Typer()
commands = typer.Typer(help=_("List, undo and export people's corrections."), no_args_is_help=True)
app.add_typer(commands, name="corrections")
Document = Annotated[str | None, typer.Argument(metavar="[DOC]")]


@commands.command("list", help=_("List the corrections, newest first."))
def list_corrections(
    document: Document = None,
    unmatched: Annotated[
        bool, typer.Option("--unmatched", help=_("Only those that no longer match the text."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from yuantu.review import State, wording

    with yuantu.Workspace() as workspace:
        entries = workspace.review.history(document, state=State.UNMATCHED if unmatched else None)
    if as_json:
        for entry in entries:
            say_json(
                to_plain(entry.correction) | {"state": entry.state, "document": entry.document}
            )
        return
    verdicts, states = wording.name_verdicts(), wording.name_states()
    say_table(
        ["id", _("When"), _("Who"), _("Document"), _("Correction"), _("State")],
        (
            (
                own.id,
                f"{own.time.astimezone():%Y-%m-%d %H:%M}",
                own.author,
                own.title,
                f"{verdicts[own.verdict]}: {wording.describe(own)}",
                states[state],
            )
            for own, state in ((entry.correction, entry.state) for entry in entries)
        ),
    )


@commands.command(help=_("Undo a correction. It stays in the history."))
def undo(
    correction: Annotated[str, typer.Argument(metavar="ID")],
    by: Annotated[
        str,
        typer.Option(default_factory=getpass.getuser, help=_("Who undoes it."), show_default=False),
    ],
    as_json: AsJson = False,
) -> None:
    from yuantu.review import wording

    with yuantu.Workspace() as workspace:
        undone = workspace.review.undo(correction, by=by)
    message = _("Undone: {correction}").format(correction=wording.describe(undone))
    say_json(to_plain(undone)) if as_json else say(message)


@commands.command(help=_("Write the reviewed sentences as doccano data, for `train`."))
def export(
    output: Annotated[Path, typer.Option("-o", "--output", help=_("The folder to write to."))],
    document: Document = None,
    unreviewed: Annotated[
        bool,
        typer.Option(
            "--unreviewed", help=_("Also half-reviewed sentences, with the model's guesses.")
        ),
    ] = False,
    force: AsForce = False,
    as_json: AsJson = False,
) -> None:
    with yuantu.Workspace() as workspace:
        datasets = workspace.review.datasets(document, unreviewed=unreviewed)
    if not (files := {output / own.file: own.content for own in datasets if own.lines}):
        message = _("No sentence is wholly reviewed yet. Review more, or give --unreviewed.")
        raise CorrectionError(message)
    write_files(files, force)
    line = _(
        "{path}: {passages} passages, with {unreviewed} unreviewed extractions. "
        "{unfinished} half-reviewed passages are left out."
    )
    for own in datasets:
        path = str(output / own.file) if own.lines else None
        counts = {"unreviewed": own.unreviewed, "unfinished": own.unfinished}
        row = {"name": own.name, "path": path, "passages": len(own.lines), **counts}
        say_json(row) if as_json else say(line.format(**row | {"path": path or own.name}))
    report(_("A model learns that whatever these passages do not mark is nothing."))
