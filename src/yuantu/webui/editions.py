"""The page that sets two editions of a plan side by side."""

from collections import Counter

from apiflask import APIBlueprint
from flask import render_template, request
from pydantic import BaseModel, Field

from yuantu.comparison import wording
from yuantu.comparison.changes import ChangeKind, Comparison
from yuantu.errors import NotEditionsError
from yuantu.schema.document import Kind
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class Pair(BaseModel):
    old: str
    new: str
    force: bool = Field(False, description="Compare them even if they are different plans.")


def edition_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("editions", __name__, tag="Plans")

    def compare() -> Comparison | None:
        old, new = request.args.get("old"), request.args.get("new")
        force = request.args.get("force") == "1"
        return workspace.diff(old, new, force=force) if old and new else None

    @pages.get("/diff")
    @needs(Role.READER)
    def page() -> str:
        plans = [document for document in workspace.documents() if document.kind is Kind.PLAN]
        try:
            comparison, refusal = compare(), ""
        except NotEditionsError as error:
            comparison, refusal = None, str(error)
        counts = Counter(change.kind for change in comparison.changes) if comparison else Counter()
        return render_template(
            "editions.html",
            plans=sorted(plans, key=lambda plan: plan.full_title),
            comparison=comparison,
            refusal=refusal,
            counts={kind: counts[kind] for kind in ChangeKind if counts[kind]},
            wording=wording,
        )

    @pages.get("/api/diff")
    @needs(Role.READER)
    @pages.input(Pair, "query", "pair")
    @returns(Comparison)
    def changes(pair: Pair) -> Comparison:
        """What changed between two stored editions of a plan."""
        return workspace.diff(pair.old, pair.new, force=pair.force)

    return pages
