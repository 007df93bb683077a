"""Incidents as JSON."""

from typing import Annotated, Any, get_type_hints

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, ConfigDict, Field, SkipValidation, create_model

from yuantu.respond.board.entries import FIELDS, make_id
from yuantu.respond.board.view import plain_board
from yuantu.schema.incident import Act, Board, Entry, Summary
from yuantu.schema.plain import to_plain
from yuantu.webui.api import download, returns, sends
from yuantu.webui.guard import Role, needs
from yuantu.webui.signing import sign
from yuantu.workspace import Workspace

TYPES = {"xes": "application/xml", "csv": "text/csv"}


def _describe(name: str, acts: list[Act], **more: type) -> Any:
    """Only for the OpenAPI description: the board checks an entry, and says what is wrong."""
    types = get_type_hints(Entry) | more
    taken = {
        "id",
        "name",
        "body",
        *more,
        *(own for act in acts for part in FIELDS[act] for own in part),
    }
    fields: Any = {own: (Annotated[types[own], SkipValidation], None) for own in sorted(taken)}
    return create_model(name, __config__=ConfigDict(extra="allow"), **fields)


Opening = _describe(
    "Opening", [Act.OPEN], description=str, plan=str, scale=str, checklist=str, section=str
)
Step = _describe("Step", [act for act in FIELDS if act is not Act.OPEN], act=Act)


class After(BaseModel):
    after: int = Field(0, ge=0, description="The number of the last event that you have.")

    def within(self, board: Board) -> int:
        """Whoever is ahead of the board has seen another workspace, and gets all of this one."""
        return self.after if self.after <= len(board.events) else 0


class Drills(BaseModel):
    drills: bool = Field(False, description="The drills, and not the real incidents.")


def add_api(pages: APIBlueprint, workspace: Workspace) -> None:
    @pages.get("/api/incidents")
    @needs(Role.READER)
    @returns(list[Summary])
    def summaries() -> list[Summary]:
        """All incidents, the newest first."""
        return workspace.incidents.summaries()

    @pages.post("/api/incidents")
    @needs(Role.RESPONDER)
    @pages.input(Opening, arg_name="given")
    @returns(dict[str, Any])
    def opening(given: BaseModel) -> dict[str, Any]:
        """Open an incident, under a plan, a checklist's section or neither."""
        fields = sign(_fields(given))
        return plain_board(workspace.incidents.open(fields.pop("description", ""), **fields))

    @pages.get("/api/incidents/<incident>")
    @needs(Role.READER)
    @pages.input(After, "query", "asked")
    @returns(dict[str, Any])
    def state(incident: str, asked: After) -> dict[str, Any]:
        """An incident's board: its `jobs` and `events`."""
        board = workspace.incidents.board(incident)
        if after := asked.within(board):
            return plain_board(board, after)
        return plain_board(board) | {"notices": workspace.incidents.notices(board)}

    @pages.post("/api/incidents/<incident>/events")
    @needs(Role.RESPONDER)
    @pages.input(Step, arg_name="given")
    @returns(dict[str, Any])
    def record(incident: str, given: BaseModel) -> dict[str, Any]:
        """Record an entry.

        The reply starts at the entry's own event, though others may have come since.
        """
        fields = sign(_fields(given), workspace.incidents.board(incident))
        if fields.get("id") in (None, ""):
            fields["id"] = make_id()
        board = workspace.incidents.record(incident, fields.pop("act", ""), **fields)
        return plain_board(board, board.by_id[fields["id"]].number - 1)

    @pages.post("/api/incidents/<incident>/case")
    @needs(Role.RESPONDER)
    @returns(Summary)
    def file(incident: str) -> Summary:
        """File a closed incident as a case, if that was cut short."""
        return workspace.incidents.file(incident).summary

    @pages.get("/api/incidents/<incident>/forecast")
    @needs(Role.READER)
    @returns(dict[str, Any])
    def forecast(incident: str) -> Any:
        """The time that remains, by the closed incidents."""
        return to_plain(workspace.incidents.forecast(incident))

    @pages.get("/api/incidents/events.<form>")
    @needs(Role.READER)
    @pages.input(Drills, "query", "asked")
    @sends(*TYPES.values())
    def export_all(form: str, asked: Drills) -> Response:
        """The events of all incidents, as `xes` or `csv`."""
        content = workspace.incidents.export(form, drills=asked.drills)
        return download(content, f"{'drills' if asked.drills else 'incidents'}.{form}", TYPES[form])

    @pages.get("/api/incidents/<incident>/events.<form>")
    @needs(Role.READER)
    @sends(*TYPES.values())
    def export(incident: str, form: str) -> Response:
        """The events of one incident, as `xes` or `csv`."""
        content = workspace.incidents.export(form, incident)
        kind = "drill" if workspace.incidents.board(incident).summary.drill else "incident"
        return download(content, f"{kind}-{incident}.{form}", TYPES[form])


def _fields(given: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in given if name in given.model_fields_set}
