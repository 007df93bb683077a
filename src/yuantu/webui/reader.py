"""The page that every citation leads to."""

from apiflask import APIBlueprint
from flask import render_template, request
from flask.typing import ResponseReturnValue

from yuantu.webui.guard import Role, needs
from yuantu.webui.layout import lay_out, list_outline
from yuantu.workspace import Workspace


def reader_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("reader", __name__)

    @pages.get("/documents/<document>")
    @needs(Role.READER)
    def page(document: str) -> ResponseReturnValue:
        full = workspace.read(document)
        cited = _cited_range(len(full.text))
        page = render_template(
            "document.html",
            full=full,
            outline=list_outline(full),
            blocks=lay_out(full, cited or range(0)),
            is_misplaced=cited is None,
        )
        return page, 400 if cited is None else 200

    return pages


def _cited_range(length: int) -> range | None:
    """Empty where the address cites nothing, and None where it cites what is not there."""
    given = [request.args.get(name) for name in ("start", "end")]
    if given == [None, None]:
        return range(0)
    start, end = (request.args.get(name, -1, type=int) for name in ("start", "end"))
    return range(start, end) if 0 <= start < end <= length else None
