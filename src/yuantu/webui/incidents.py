"""The incident board. Pages ask for changes twice a second, so no request holds a thread."""

from functools import lru_cache
from threading import Lock
from typing import Any

from apiflask import APIBlueprint
from flask import Response, render_template, request

from yuantu.i18n import current_language
from yuantu.respond.board import journal, progress, rules, view, wording
from yuantu.schema.document import Kind
from yuantu.schema.incident import Act, Board
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.webui.incident_api import After, add_api
from yuantu.webui.signing import list_own_bodies
from yuantu.workspace import Workspace

# These move jobs, and change which are shown.
REARRANGING = (Act.OPEN, Act.ADD, Act.REGRADE, Act.CLOSE)


def incident_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("incidents", __name__)

    @pages.get("/incidents")
    @needs(Role.READER)
    def choice() -> str:
        return render_template("incidents.html", incidents=workspace.incidents.summaries())

    @pages.get("/incidents/new")
    @needs(Role.RESPONDER)
    def form() -> str:
        plan, description = (request.args.get(name, "") for name in ("plan", "description"))
        scales, grading = workspace.incidents.offer(
            plan, description, request.args.get("scale", "")
        )
        return render_template(
            "incident_form.html",
            plans=[document for document in workspace.documents() if document.kind is Kind.PLAN],
            plan=plan and workspace.document(plan),
            checklist=(name := request.args.get("checklist")) and workspace.document(name),
            scales=scales,
            grading=grading,
        )

    @pages.get("/incidents/<incident>")
    @needs(Role.READER)
    def page(incident: str) -> str:
        board = workspace.incidents.board(incident)
        notices = workspace.incidents.notices(board)
        return _render("board.html", board, notices=notices, own_bodies=list_own_bodies(board))

    @pages.get("/incidents/<incident>/handover")
    @needs(Role.READER)
    def handover(incident: str) -> str:
        board = workspace.incidents.board(incident)
        return _render("handover.html", board, notices=workspace.incidents.notices(board))

    _add_changes(pages, workspace)
    add_api(pages, workspace)
    pages.after_request(_forbid_caching)
    return pages


def _add_changes(pages: APIBlueprint, workspace: Workspace) -> None:
    """Every browser asks for the same changes at once, so one renders them for all."""
    turn = Lock()

    @lru_cache(maxsize=32)
    def render(incident: str, after: int, _latest: str, _language: str) -> tuple[int, str]:
        board = workspace.incidents.board(incident)
        is_whole = any(event.entry.act in REARRANGING for event in board.events[after:])
        html = _render("board_changes.html", board, after=after, is_whole=is_whole)
        return len(board.events), html

    @pages.get("/api/incidents/<incident>/page")
    @needs(Role.READER)
    @pages.input(After, "query", "asked")
    @returns(dict[str, Any])
    def changes(incident: str, asked: After) -> dict[str, Any]:
        """The parts of the page that have changed since the event numbered `after`."""
        board = workspace.incidents.board(incident)
        length, html = len(board.events), ""
        if (after := asked.within(board)) < length:
            with turn:
                length, html = render(
                    incident, after, board.events[-1].entry.id, current_language()
                )
        return {"length": length, "now": journal.now().isoformat(), "html": html}


def _render(template: str, board: Board, **more: object) -> str:
    modules = {"progress": progress, "rules": rules, "view": view, "wording": wording}
    known = {"board": board, "incident": board.summary, "now": journal.now()}
    return render_template(template, **modules, **known, **more)


def _forbid_caching(response: Response) -> Response:
    """The Back button must not bring up a board of an hour ago."""
    response.cache_control.no_store = True
    return response
