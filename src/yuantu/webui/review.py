"""The review's pages: the queue, names, the history and the export."""

from typing import Any, Literal

from apiflask import APIBlueprint
from flask import render_template
from pydantic import BaseModel, Field

from yuantu.review import Review, State, wording
from yuantu.webui import review_api
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace

NAMES_SHOWN, ENTRIES_SHOWN = 200, 50


class ReviewView(BaseModel):
    view: Literal["queue", "names", "history", "unmatched", "export"] = "queue"
    document: str = ""
    # Of the names: what their list is narrowed to, and the one that is open.
    find: str = ""
    label: str = ""
    name: str = ""
    skip: int = Field(0, ge=0)


def review_pages(workspace: Workspace) -> APIBlueprint:
    pages, review = APIBlueprint("review", __name__, tag="Review"), workspace.review

    @pages.get("/review")
    @needs(Role.EDITOR)
    @pages.input(ReviewView, "query", "asked")
    def page(asked: ReviewView) -> str:
        chosen = workspace.document(asked.document).id if asked.document else None
        documents = sorted(workspace.documents(), key=lambda document: document.title)
        return render_template(
            f"review/{'history' if asked.view == 'unmatched' else asked.view}.html",
            asked=asked,
            chosen=chosen,
            documents=documents,
            **_gather(review, chosen, asked),
        )

    review_api.add_queue_routes(pages, review)
    review_api.add_item_routes(pages, review)
    review_api.add_name_routes(pages, review)
    review_api.add_history_routes(pages, review)
    return pages


def _gather(review: Review, document: str | None, asked: ReviewView) -> dict[str, Any]:
    match asked.view:
        case "names" if document:
            return _gather_names(review, document, asked)
        case "history" | "unmatched":
            state = State.UNMATCHED if asked.view == "unmatched" else None
            entries = review.history(document, state=state, skip=asked.skip)
            return {"entries": entries, "shown": ENTRIES_SHOWN, "wording": wording}
        case "export":
            return {"datasets": review.datasets(document)}
    return {}


def _gather_names(review: Review, document: str, asked: ReviewView) -> dict[str, Any]:
    names = sorted(review.names(document), key=lambda name: -len(name.mentions))
    alike = [name for name in names if name.label == asked.label]
    return {
        "names": [name for name in names if asked.find in name.name or asked.find == name.title],
        "shown": NAMES_SHOWN,
        "opened": next((name for name in alike if name.name == asked.name), None),
        "others": [name.name for name in alike if name.name != asked.name],
    }
