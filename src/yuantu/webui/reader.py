"""The page that every citation leads to, and what it shows, as JSON."""

from apiflask import APIBlueprint
from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from yuantu.schema.full_text import FullText
from yuantu.schema.library import Highlight, Milestone, Tie
from yuantu.webui.api import download, returns, sends
from yuantu.webui.guard import Role, needs
from yuantu.webui.layout import lay_out, list_outline
from yuantu.workspace import Workspace

# Never the file's own type: an uploaded web page must not run as one of ours.
ANY_FILE = "application/octet-stream"
MOST_TIES = 60


def reader_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("reader", __name__, tag="Library")

    @pages.get("/documents/<document>")
    @needs(Role.READER)
    def page(document: str) -> ResponseReturnValue:
        full, library = workspace.read(document), workspace.library
        cited, highlights = _cited_range(len(full.text)), library.highlights(full.document.id)
        page = render_template(
            "document.html",
            full=full,
            outline=list_outline(full),
            blocks=lay_out(full, cited or range(0), highlights),
            is_misplaced=cited is None,
            titles=list(dict.fromkeys(highlight.title for highlight in highlights)),
            history=library.history(full.document.id),
            ties=_group_ties(library.ties(full.document.id), full.document.id),
            most_ties=MOST_TIES,
        )
        return page, 400 if cited is None else 200

    @pages.get("/api/documents/<document>")
    @needs(Role.READER)
    @returns(FullText)
    def text(document: str) -> FullText:
        """A document's metadata, text and outline. `document` is an id, a name or a title."""
        return workspace.read(document)

    @pages.get("/api/documents/<document>/highlights")
    @needs(Role.READER)
    @returns(list[Highlight])
    def spans(document: str) -> list[Highlight]:
        """The spans that were extracted from it."""
        return workspace.library.highlights(document)

    @pages.get("/api/documents/<document>/links")
    @needs(Role.READER)
    @returns(list[Tie])
    def links(document: str) -> list[Tie]:
        """What it says of other documents, and they of it."""
        return workspace.library.ties(document)

    @pages.get("/api/documents/<document>/history")
    @needs(Role.READER)
    @returns(list[Milestone])
    def history(document: str) -> list[Milestone]:
        """Its chain of amendment and repeal, oldest first."""
        return workspace.library.history(document)

    @pages.get("/api/documents/<document>/files/<int:number>")
    @needs(Role.READER)
    @sends(ANY_FILE)
    def original(document: str, number: int) -> Response:
        """One of the files that it was read from, counted from 0."""
        name, content = workspace.library.original(document, number)
        return download(content, name, ANY_FILE)

    return pages


def _cited_range(length: int) -> range | None:
    """Empty where the address cites nothing, and None where it cites what is not there."""
    given = [request.args.get(name) for name in ("start", "end")]
    if given == [None, None]:
        return range(0)
    start, end = (request.args.get(name, -1, type=int) for name in ("start", "end"))
    return range(start, end) if 0 <= start < end <= length else None


def _group_ties(ties: list[Tie], document: str) -> dict[tuple[str, bool], list[Tie]]:
    """Each document once, by bearing and direction. Changes are on the timeline."""
    groups: dict[tuple[str, bool], dict[object, Tie]] = {}
    for tie in sorted(ties, key=lambda tie: (tie.stated_in != document, tie.bearing)):
        if not tie.bearing.is_change:
            group = groups.setdefault((tie.bearing, tie.stated_in == document), {})
            group.setdefault(tie.id or (tie.title, tie.number), tie)
    return {key: list(group.values()) for key, group in groups.items()}
