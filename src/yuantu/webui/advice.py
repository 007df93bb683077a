"""The advice page and its API."""

from apiflask import APIBlueprint
from flask import render_template, request
from pydantic import BaseModel, Field

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.schema.advice import LONGEST_DESCRIPTION, Advice, Assignment, PlanAdvice, group_by_body
from yuantu.schema.matrix import REST
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class Situation(BaseModel):
    description: str = Field(examples=["云岭省洪水，死亡12人"])


class LevelChoice(BaseModel):
    level: int | None = Field(None, ge=1, le=4)
    scale: str = Field("", description="For a plan that has several, such as 防汛 and 抗旱.")


def advice_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("advice", __name__)

    @pages.get("/advice")
    @needs(Role.READER)
    def page() -> tuple[str, int]:
        description = request.args.get("description", "").replace("\r\n", "\n").strip()
        try:
            shown, status = _advise(workspace, description) if description else {}, 200
        except QueryError as error:
            # The description stays in its box, to be mended.
            shown, status = {"failure": str(error)}, 400
        given = {"description": description, "longest": LONGEST_DESCRIPTION, "rest": REST}
        return render_template("advice.html", **given, **shown), status

    @pages.post("/api/advise")
    @needs(Role.READER)
    @pages.input(Situation, arg_name="given")
    @returns(Advice)
    def advise(given: Situation) -> Advice:
        """The checklists, plans, levels and past cases that fit an incident."""
        return workspace.advise(given.description)

    @pages.get("/api/documents/<document>/tasks")
    @needs(Role.READER)
    @pages.input(LevelChoice, "query", "chosen")
    @returns(list[Assignment])
    def tasks(document: str, chosen: LevelChoice) -> list[Assignment]:
        """A plan's tasks at one level, urgent ones first."""
        return workspace.tasks(document, chosen.level, chosen.scale)

    return pages


def _advise(workspace: Workspace, description: str) -> dict[str, object]:
    """The address may choose another of the plans, and another of its levels."""
    advice = workspace.advise(description)
    if not (plan := _asked_plan(advice)):
        return {"advice": advice}
    tasks, level, scale = list(plan.tasks), plan.response_level, plan.scale
    if asked := _asked_level():
        level, scale = asked, request.args.get("scale", "")
    if asked or not tasks:
        tasks = workspace.tasks(plan.id, level, scale)
    chosen = next((own for own in plan.levels if (own.scale, own.level) == (scale, level)), None)
    return {"advice": advice, "plan": plan, "chosen": chosen, "bodies": group_by_body(tasks)}


def _asked_plan(advice: Advice) -> PlanAdvice | None:
    asked = (plan for plan in advice.plans if plan.id == request.args.get("plan"))
    return next(asked, advice.plans[0] if advice.plans else None)


def _asked_level() -> int | None:
    level = request.args.get("level", "")
    if level not in ("", "1", "2", "3", "4"):
        raise QueryError(_("`level` must be 1, 2, 3 or 4."))
    return int(level) if level else None
