"""`ingest`, `list`, `show` and `remove`."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import yuantu
from yuantu.cli.output import AsJson, AsKind, report, say, say_json, say_table, track
from yuantu.cli.reports import metadata_lines, stored_json
from yuantu.i18n import _
from yuantu.schema.words import describe_bearing, describe_status

if TYPE_CHECKING:
    from yuantu.schema.stored import Outcome

app = typer.Typer()
Name = Annotated[
    str, typer.Argument(metavar="DOC", help=_("A document's id, file name, title or number."))
]


@app.command(help=_("Read files and folders into the graph."))
def ingest(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", readable=False)],
    kind: AsKind = None,
    replace: Annotated[
        bool, typer.Option("--replace", help=_("Replace a document of the same name or title."))
    ] = False,
    ontology: Annotated[
        str | None, typer.Option(help=_("A YAML file, whose entities are added to the graph."))
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help=_("A folder that `train` or `model import` wrote."))
    ] = None,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help=_("Read the files on this Dask cluster.")),
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help=_("How long each step may take on one file.")),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from yuantu.importing.crews import warm_up

    warm_up(scheduler)
    with yuantu.Workspace() as workspace:
        outcomes = workspace.ingest_each(
            *paths,
            kind=kind,
            replace=replace,
            ontology=ontology,
            model=model,
            scheduler=scheduler,
            timeout=timeout,
            track=track,
            warn=report,
        )
        with closing(outcomes):
            failures = sum(_tell(outcome, as_json) for outcome in outcomes)
    raise typer.Exit(int(failures > 0))


def _tell(outcome: "Outcome", as_json: bool) -> bool:
    """Whether it is a failure."""
    if as_json:
        say_json(asdict(outcome))
    elif not outcome.error:
        say(f"{outcome.file}: {describe_status(outcome.status)}")
    if outcome.error:
        report(f"{outcome.file}: {outcome.error}")
    return bool(outcome.error)


@app.command("list", help=_("List the documents in the workspace."))
def list_documents(as_json: AsJson = False) -> None:
    with yuantu.Workspace() as workspace:
        documents = workspace.documents()
    if as_json:
        for document in documents:
            say_json(stored_json(document))
    elif documents:
        say_table(
            ["id", _("kind"), _("title"), _("status"), _("files")],
            (
                [d.id, d.kind, d.title, d.status, ", ".join(f.name for f in d.files)]
                for d in documents
            ),
        )
    else:
        say(_("The workspace is empty. Add files with `yuantu ingest PATH`."))


@app.command(help=_("Show a document's metadata, status and links to others."))
def show(name: Name, as_json: AsJson = False) -> None:
    with yuantu.Workspace() as workspace:
        document = workspace.document(name)
        links = workspace.links(document.id)
    if as_json:
        say_json(stored_json(document) | {"links": [asdict(link) for link in links]})
        return
    facts = metadata_lines(document.kind, document.metadata, document.domain)
    say("\n".join([document.title, *facts]))
    say(_("status") + f": {document.status}")
    for name in dict.fromkeys(successor.name for successor in document.chain):
        say(f"  → {name}")
    for link in links:
        other = " ".join(filter(None, [link.title and f"《{link.title}》", link.number]))
        absent = "" if link.id else _(" (not in the workspace)")
        bearing = describe_bearing(link.bearing, link.outgoing)
        say(f"{bearing} {other}{absent}\n  {link.section} “{link.clause}”")


@app.command(help=_("Remove a document, under all of its names."))
def remove(name: Name, as_json: AsJson = False) -> None:
    with yuantu.Workspace() as workspace:
        document = workspace.remove(name)
    if as_json:
        say_json(stored_json(document) | {"status": "removed"})
    else:
        files = ", ".join(file.name for file in document.files)
        say(_("Removed {title} ({files}).").format(title=document.title, files=files))
