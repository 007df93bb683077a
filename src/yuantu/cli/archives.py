"""`export` and `restore`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import yuantu
from yuantu.cli.output import AsJson, report, say, say_json
from yuantu.errors import ArchiveError
from yuantu.i18n import _

if TYPE_CHECKING:
    from yuantu.archive import Contents

app = typer.Typer()
File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


@app.command(help=_("Write the workspace to one archive, or its graph for another tool."))
def export(
    file: File,
    form: Annotated[
        Literal["archive", "graphml", "neo4j-csv"],
        typer.Option("--format", help=_("Only an archive can be restored. CSV makes a folder.")),
    ] = "archive",
    accounts: Annotated[
        bool, typer.Option("--accounts", help=_("Include the accounts and their password hashes."))
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help=_("Replace the file if it is there."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from yuantu.workspace import default_home, has_default_graph

    # A slip in the environment must not put an empty archive in place of last night's backup.
    if not has_default_graph():
        message = _("There is no workspace in {home}. Check YUANTU_HOME.")
        raise ArchiveError(message.format(home=default_home()))
    with yuantu.Workspace() as workspace:
        contents = workspace.export(file, form=form, accounts=accounts, overwrite=overwrite)
    _tell(_("Exported to {file}."), file, contents, as_json)


@app.command(help=_("Fill an empty workspace from an archive, on either store."))
def restore(file: File, as_json: AsJson = False) -> None:
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with yuantu.Workspace() as workspace, bar:
        task = bar.add_task(_("Restoring"), total=None)
        contents = workspace.restore(
            file, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )
    _tell(_("Restored from {file}."), file, contents, as_json)


def _tell(headline: str, file: Path, contents: "Contents", as_json: bool) -> None:
    if as_json:
        say_json({"file": str(file)} | asdict(contents))
    else:
        counts = _(
            "Documents: {documents}. Incidents: {incidents}. Original files: {originals}. "
            "Nodes: {nodes}. Edges: {edges}."
        )
        say(headline.format(file=file) + "\n" + counts.format(**asdict(contents)))
        if contents.accounts:
            say(_("The accounts are included."))
    if contents.missing_originals:
        message = _(
            "Original files left out: {count}. They were imported on another machine, or are "
            "lost or damaged. Their documents are whole."
        )
        report(message.format(count=contents.missing_originals))
