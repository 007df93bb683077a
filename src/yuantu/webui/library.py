"""The library: finding, adding, replacing and removing documents."""

import datetime
from collections import Counter
from typing import Any

from apiflask import APIBlueprint
from apiflask.fields import UploadFile
from flask import abort, render_template
from pydantic import BaseModel, Field

from yuantu.ingest.readers import SUFFIXES
from yuantu.library import PAGE
from yuantu.schema.document import Kind
from yuantu.schema.library import Filters, Hits
from yuantu.schema.stored import Outcome, Standing, Status, StoredDocument
from yuantu.webui import uploads
from yuantu.webui.api import Form, returns
from yuantu.webui.guard import Role, needs
from yuantu.webui.marking import mark_words
from yuantu.workspace import Workspace

MOST_ISSUERS = 200


class Search(Form):
    words: str = Field("", description="Each must be in the text, or all in the names.")
    kind: Kind | None = None
    region: str = Field("", description="A place. Its cities and counties count too.")
    issuer: str = Field("", description="A part of an issuer's name.")
    since: datetime.date | None = None
    until: datetime.date | None = None
    status: Standing | None = None
    skip: int = 0
    limit: int = PAGE


class Upload(Form):
    files: list[UploadFile]
    kind: Kind | None = Field(None, description="By default it is recognised from the content.")
    replace: bool = Field(False, description="Replace documents of the same name or title.")


class Replacement(BaseModel):
    file: UploadFile


def library_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("library", __name__)

    def find(asked: Search) -> Hits:
        filters = Filters(**asked.model_dump(exclude={"words", "skip", "limit"}))
        return workspace.library.search(asked.words, filters, skip=asked.skip, limit=asked.limit)

    @pages.get("/library")
    @needs(Role.READER)
    @pages.input(Search, "query", "asked")
    def page(asked: Search) -> str:
        return render_template(
            "library.html",
            asked=asked,
            found=find(asked),
            mark_words=mark_words,
            uploads=uploads,
            suffixes=sorted(SUFFIXES),
            **_list_choices(workspace.documents()),
        )

    @pages.get("/api/documents")
    @needs(Role.READER)
    @pages.input(Search, "query", "asked")
    @returns(Hits)
    def search(asked: Search) -> Hits:
        """List the documents, or search their full text."""
        return find(asked)

    @pages.post("/api/documents")
    @uploads.takes_uploads
    @pages.input(Upload, "form_and_files", "sent")
    @returns(list[Outcome])
    def add(sent: Upload) -> list[Outcome]:
        """Import files. Each has its own outcome, and a bad one fails alone."""
        return uploads.ingest_uploads(workspace, sent.files, sent.kind, sent.replace)

    @pages.put("/api/documents/<document>")
    @uploads.takes_uploads
    @pages.input(Replacement, "form_and_files", "sent")
    @returns(Outcome)
    def replace(document: str, sent: Replacement) -> Outcome:
        """Put a file in a document's place. If the file is bad, the document stays."""
        old = workspace.document(document)
        (outcome,) = uploads.ingest_uploads(workspace, [sent.file], None, old.id)
        if outcome.error:
            abort(400, f"{outcome.file}: {outcome.error}")
        return outcome

    @pages.delete("/api/documents/<document>")
    @needs(Role.EDITOR)
    @returns(StoredDocument)
    def remove(document: str) -> StoredDocument:
        """Remove a document under all of its names, with its original files."""
        return workspace.remove(document)

    return pages


def _list_choices(documents: list[StoredDocument]) -> dict[str, Any]:
    issuers = Counter(name for document in documents for name in document.metadata.issuers)
    regions = {own.metadata.region[:depth] for own in documents for depth in range(1, 5)} - {()}
    return {
        "count": len(documents),
        "kinds": list(Kind),
        "standings": list(Standing),
        "statuses": list(Status),
        # Roughly by pinyin.
        "regions": sorted(regions, key=lambda path: [name.encode("gb18030") for name in path]),
        "issuers": [name for name, _count in issuers.most_common(MOST_ISSUERS)],
    }
