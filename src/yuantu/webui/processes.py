"""The process page and the duty matrix, each for a stored plan or for a draft."""

from dataclasses import asdict, replace
from typing import Any

from apiflask import APIBlueprint
from flask import Response, render_template

from yuantu.schema.document import Kind
from yuantu.schema.full_text import FullText
from yuantu.schema.matrix import Matrix
from yuantu.schema.response import Diagram
from yuantu.schema.stored import StoredDocument
from yuantu.webui.api import XLSX, download, returns, sends
from yuantu.webui.drafts import MAX_FILE_BYTES, Draft, describe_limits, read_draft, takes_draft
from yuantu.webui.guard import Role, needs
from yuantu.webui.layout import lay_out
from yuantu.workspace import Workspace


def process_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("process", __name__, tag="Plans")

    @pages.get("/process")
    @needs(Role.READER)
    def page() -> str:
        limits = {"limits": describe_limits(), "most_bytes": MAX_FILE_BYTES}
        return render_template("process.html", plans=_list_plans(workspace), **limits)

    @pages.get("/api/documents/<document>/diagrams")
    @needs(Role.READER)
    @returns(list[Diagram])
    def diagrams(document: str) -> list[Diagram]:
        """A plan's BPMN, one diagram for each scale and level."""
        return workspace.diagrams(document)

    @pages.get("/api/documents/<document>/process")
    @needs(Role.READER)
    @returns(dict[str, Any])
    def stored(document: str) -> dict[str, Any]:
        """A plan's `diagrams`, with its `title`, `notices`, `text` and `html`."""
        return _as_json(workspace.read(document), workspace.diagrams(document))

    @pages.post("/api/process")
    @takes_draft
    @pages.input(Draft, "form_and_files", "draft")
    @returns(dict[str, Any])
    def drafted(draft: Draft) -> dict[str, Any]:
        """The same for a draft, which is not stored."""
        from yuantu.process.diagrams import draw_diagrams
        from yuantu.process.responses import find_responses

        full, findings = read_draft(draft)
        return _as_json(full, draw_diagrams(find_responses(findings, full.document.title)))

    return pages


def duty_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("duties", __name__, tag="Plans")

    @pages.get("/duties")
    @needs(Role.READER)
    def choice() -> str:
        return render_template("plans.html", plans=_list_plans(workspace))

    @pages.get("/documents/<document>/duties")
    @needs(Role.READER)
    def page(document: str) -> str:
        return render_template("duties.html", matrix=workspace.duties(document), document=document)

    @pages.post("/duties")
    @takes_draft
    @pages.input(Draft, "form_and_files", "draft")
    def draft_page(draft: Draft) -> str:
        return render_template("duties.html", matrix=_draft_matrix(draft), document=None)

    @pages.get("/api/documents/<document>/duties")
    @needs(Role.READER)
    @returns(Matrix)
    def stored(document: str) -> Matrix:
        """Who does what at each level of a plan."""
        return workspace.duties(document)

    @pages.post("/api/duties")
    @takes_draft
    @pages.input(Draft, "form_and_files", "draft")
    @returns(Matrix)
    def drafted(draft: Draft) -> Matrix:
        """The same for a draft, which is not stored."""
        return _draft_matrix(draft)

    @pages.get("/api/documents/<document>/duties.xlsx")
    @needs(Role.READER)
    @sends(XLSX)
    def workbook(document: str) -> Response:
        """A plan's duty matrix and cards as a workbook."""
        return _send_workbook(workspace.duties(document))

    @pages.post("/api/duties.xlsx")
    @takes_draft
    @pages.input(Draft, "form_and_files", "draft")
    @sends(XLSX)
    def draft_workbook(draft: Draft) -> Response:
        """The same for a draft, which is not stored."""
        return _send_workbook(_draft_matrix(draft))

    return pages


def _draft_matrix(draft: Draft) -> Matrix:
    from yuantu.process.matrix import build_matrix

    full, findings = read_draft(draft)
    return replace(build_matrix(findings, full.document.title), notices=full.notices)


def _send_workbook(matrix: Matrix) -> Response:
    from yuantu.process.workbook import write_workbook

    return download(write_workbook(matrix), f"{matrix.title}-职责.xlsx")


def _list_plans(workspace: Workspace) -> list[StoredDocument]:
    return [document for document in workspace.documents() if document.kind is Kind.PLAN]


def _as_json(full: FullText, diagrams: list[Diagram]) -> dict[str, Any]:
    return {
        "title": full.document.title,
        "notices": full.notices,
        "text": full.text,
        "html": render_template("text.html", blocks=lay_out(full, range(0))),
        "diagrams": _with_bodies(diagrams, full.document.metadata.region),
    }


def _with_bodies(diagrams: list[Diagram], region: tuple[str, ...]) -> list[dict[str, Any]]:
    """Each step also gets the body behind each of its actors, for the filter."""
    from yuantu.process.posts import Posts

    posts = Posts((name for d in diagrams for step in d.steps for name in step.actors), region, {})
    drawn = [asdict(diagram) for diagram in diagrams]
    for step in (step for diagram in drawn for step in diagram["steps"]):
        found = zip(step["actors"], posts.find(step["actors"], step["clause"]), strict=True)
        step["bodies"] = [post.body.name if post.officer else name for name, post in found]
    return drawn
