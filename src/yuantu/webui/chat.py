"""The chat page and its API."""

from apiflask import APIBlueprint
from flask import render_template
from pydantic import BaseModel, Field

from yuantu.schema.answer import Answer
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class Question(BaseModel):
    question: str = Field(examples=["云岭防汛四级响应谁主持会商"])
    after: str = Field("", description="The `understood` of the answer before, for a follow-up.")


class Typed(BaseModel):
    text: str = ""


def chat_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("chat", __name__)

    @pages.get("/")
    @needs(Role.READER)
    def page() -> str:
        documents = workspace.documents()
        return render_template("chat.html", count=len(documents), examples=workspace.examples())

    @pages.post("/api/ask")
    @needs(Role.READER)
    @pages.input(Question, arg_name="asked")
    @returns(Answer)
    def ask(asked: Question) -> Answer:
        """Answer a question, with the clauses."""
        return workspace.ask(asked.question, after=asked.after)

    @pages.get("/api/complete")
    @needs(Role.READER)
    @pages.input(Typed, "query", "typed")
    @returns(list[str])
    def complete(typed: Typed) -> list[str]:
        """Complete the name at the end of a half-typed question."""
        return workspace.complete(typed.text)

    @pages.get("/api/examples")
    @needs(Role.READER)
    @returns(list[str])
    def examples() -> list[str]:
        """A few questions that this workspace can answer."""
        return workspace.examples()

    return pages
