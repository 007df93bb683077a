"""The HTTP API of the review."""

from dataclasses import dataclass

from apiflask import APIBlueprint
from flask import Response, abort
from pydantic import BaseModel, Field
from werkzeug.exceptions import NotFound

from yuantu.i18n import _
from yuantu.review import DEEPEST, Review
from yuantu.review.shapes import Allowed, Entry, Extracted, Name, Passage, State
from yuantu.schema.correction import Correction
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.item import BODY, Item
from yuantu.schema.task import Task
from yuantu.webui.api import download, returns, sends
from yuantu.webui.guard import Role, needs, signer

JSON_LINES = "application/jsonl"
DOCUMENT = "/api/documents/<document>/review"


class ReviewSlice(BaseModel):
    document: str | None = None
    skip: int = Field(0, ge=0)
    limit: int = Field(20, ge=1, le=DEEPEST)


class HistorySlice(ReviewSlice):
    state: State | None = None


class Offsets(BaseModel):
    start: int = Field(0, ge=0)
    end: int = Field(0, ge=0)


class GivenItem(BaseModel):
    """One of the three, as the queue gives them. A span's `text` must be what the document has."""

    task: Task | None = None
    entity: Entity | None = None
    triple: Relation | None = None

    @property
    def item(self) -> Item:
        given = [item for item in (self.task, self.entity, self.triple) if item]
        if len(given) != 1:
            abort(400, _("Give one of `task`, `entity` and `triple`."))
        return given[0]


class Merge(BaseModel):
    label: str = BODY
    name: str
    into: str


class Split(Merge):
    starts: list[int] = Field(description="Where each mention that means something else starts.")


class DatasetChoice(BaseModel):
    document: str | None = None
    unreviewed: bool = Field(
        False, description="Also sentences in which some extractions are the model's guesses."
    )


@dataclass(frozen=True)
class DatasetSummary:
    name: str
    passages: int
    unfinished: int
    unreviewed: int


def add_queue_routes(routes: APIBlueprint, review: Review) -> None:
    @routes.get("/api/review/queue")
    @needs(Role.READER)
    @routes.input(ReviewSlice, "query", "asked")
    @returns(list[Extracted])
    def queue(asked: ReviewSlice) -> list[Extracted]:
        """The extractions that nobody has reviewed, least confident first."""
        return review.queue(asked.document, skip=asked.skip, limit=asked.limit)

    @routes.get(f"{DOCUMENT}/passage")
    @needs(Role.READER)
    @routes.input(Offsets, "query", "asked")
    @returns(Passage)
    def passage(document: str, asked: Offsets) -> Passage:
        """The paragraphs at some offsets, with all that was extracted from them."""
        return review.passage(document, asked.start, asked.end)

    @routes.get(f"{DOCUMENT}/allowed")
    @needs(Role.READER)
    @returns(Allowed)
    def allowed(document: str) -> Allowed:
        """The entity types and relations that may be added to a document."""
        return review.allowed(document)


def add_item_routes(routes: APIBlueprint, review: Review) -> None:
    @routes.post(f"{DOCUMENT}/items")
    @needs(Role.EDITOR)
    @routes.input(GivenItem, "json", "given")
    @returns(Correction, 201)
    def add(document: str, given: GivenItem) -> Correction:
        """Add a task, an entity or a triple."""
        return review.add(document, given.item, by=signer())

    @routes.post(f"{DOCUMENT}/items/<item>/accept")
    @needs(Role.EDITOR)
    @returns(Correction, 201)
    def accept(document: str, item: str) -> Correction:
        """Say that an extraction is right."""
        return review.accept(document, item, by=signer())

    @routes.post(f"{DOCUMENT}/items/<item>/fix")
    @needs(Role.EDITOR)
    @routes.input(GivenItem, "json", "given")
    @returns(Correction, 201)
    def fix(document: str, item: str, given: GivenItem) -> Correction:
        """Say what an extraction should be."""
        return review.fix(document, item, given.item, by=signer())

    @routes.post(f"{DOCUMENT}/items/<item>/reject")
    @needs(Role.EDITOR)
    @returns(Correction, 201)
    def reject(document: str, item: str) -> Correction:
        """Take an extraction out of the graph."""
        return review.reject(document, item, by=signer())


def add_name_routes(routes: APIBlueprint, review: Review) -> None:
    @routes.get(f"{DOCUMENT}/names")
    @needs(Role.READER)
    @returns(list[Name])
    def names(document: str) -> list[Name]:
        """A document's bodies and other entities, each with its mentions."""
        return review.names(document)

    @routes.post(f"{DOCUMENT}/merge")
    @needs(Role.EDITOR)
    @routes.input(Merge, "json", "given")
    @returns(Correction, 201)
    def merge(document: str, given: Merge) -> Correction:
        """Say that two names are one thing."""
        return review.merge(document, given.name, given.into, label=given.label, by=signer())

    @routes.post(f"{DOCUMENT}/split")
    @needs(Role.EDITOR)
    @routes.input(Split, "json", "given")
    @returns(Correction, 201)
    def split(document: str, given: Split) -> Correction:
        """Say that some mentions of a name mean another thing."""
        name, starts, into = given.name, given.starts, given.into
        return review.split(document, name, starts, into, label=given.label, by=signer())


def add_history_routes(routes: APIBlueprint, review: Review) -> None:
    @routes.get("/api/review/corrections")
    @needs(Role.READER)
    @routes.input(HistorySlice, "query", "asked")
    @returns(list[Entry])
    def history(asked: HistorySlice) -> list[Entry]:
        """People's corrections and what has become of each, newest first."""
        return review.history(asked.document, state=asked.state, skip=asked.skip, limit=asked.limit)

    @routes.post("/api/review/corrections/<correction>/undo")
    @needs(Role.EDITOR)
    @returns(Correction)
    def undo(correction: str) -> Correction:
        """Undo a correction. It stays in the history."""
        return review.undo(correction, by=signer())

    @routes.get("/api/review/datasets")
    @needs(Role.READER)
    @routes.input(DatasetChoice, "query", "asked")
    @returns(list[DatasetSummary])
    def datasets(asked: DatasetChoice) -> list[DatasetSummary]:
        """The training data that the corrections make, one set for each ontology."""
        found = review.datasets(asked.document, unreviewed=asked.unreviewed)
        return [DatasetSummary(d.name, len(d.lines), d.unfinished, d.unreviewed) for d in found]

    @routes.get("/api/review/datasets/<name>")
    @needs(Role.READER)
    @routes.input(DatasetChoice, "query", "asked")
    @sends(JSON_LINES)
    def dataset(name: str, asked: DatasetChoice) -> Response:
        """One set as doccano's JSON Lines, which `yuantu train` reads."""
        for found in review.datasets(asked.document, unreviewed=asked.unreviewed):
            if found.name == name and found.lines:
                return download(found.content, found.file, JSON_LINES)
        raise NotFound(_("No sentence of this kind is wholly reviewed yet."))
