"""A plan that a request carries, pasted or uploaded. It never enters the workspace."""

import hashlib
from functools import lru_cache

from apiflask.fields import UploadFile
from flask import abort
from pydantic import BaseModel, Field

from yuantu.i18n import _
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.full_text import FullText
from yuantu.schema.stored import SourceFile, StoredDocument
from yuantu.webui.guard import Role, needs

MAX_FILE_BYTES, MAX_CHARACTERS = 20 << 20, 200_000
# With room for the form around the file.
MAX_DRAFT_BYTES = MAX_FILE_BYTES + (64 << 10)
PASTED = "粘贴的文本.txt"


class Draft(BaseModel):
    file: UploadFile | None = None
    text: str = Field("", description="The plan's text, if no file is sent.")


def read_draft(draft: Draft) -> tuple[FullText, Findings]:
    from yuantu.ingest.kind import doubt_plan
    from yuantu.ingest.readers import read_text

    content, name = _read_form(draft)
    if len(text := read_text(content, name)) > MAX_CHARACTERS:
        abort(413, describe_limits())
    findings = _analyse(text)
    document = findings.document
    file = SourceFile(name, hashlib.sha256(content).hexdigest())
    listed = StoredDocument(document.key, document.kind, document.metadata, (file,))
    return FullText(listed, text, document.sections, doubt_plan(document)), findings


@lru_cache(maxsize=1)
def _analyse(text: str) -> Findings:
    """The same draft comes again for its matrix and its workbook, and the model takes seconds."""
    from yuantu.ingest.document import parse_document
    from yuantu.pipeline import analyse

    return analyse(parse_document(text, kind=Kind.PLAN))


def describe_limits() -> str:
    message = _("The limit is {size} MB and {count} characters. Add a larger plan with `ingest`.")
    return message.format(size=MAX_FILE_BYTES >> 20, count=f"{MAX_CHARACTERS:,}")


takes_draft = needs(Role.READER, max_bytes=MAX_DRAFT_BYTES, explain_size=describe_limits)


def _read_form(draft: Draft) -> tuple[bytes, str]:
    if draft.file and draft.file.filename:
        return draft.file.read(), draft.file.filename
    if not draft.text.strip():
        abort(400, _("Paste the plan's text, or choose a file."))
    # The mark leaves no doubt of the encoding, however short the text.
    return draft.text.encode("utf-8-sig"), PASTED
