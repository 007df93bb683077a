"""The audit of a stored plan, or of a draft."""

from apiflask import APIBlueprint
from flask import render_template
from flask.typing import ResponseReturnValue
from pydantic import Field
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from yuantu.audit import Audit
from yuantu.errors import NotAPlanError, UnreadableFileError
from yuantu.schema.document import Kind
from yuantu.webui.api import returns
from yuantu.webui.drafts import Draft, describe_limits, read_draft, takes_draft
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class AuditedDraft(Draft):
    force: bool = Field(False, description="Audit it even if it reads as a regulation.")


def audit_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("audit", __name__, tag="Plans")

    def audit_draft(draft: AuditedDraft) -> Audit:
        from yuantu.pipeline import require_plan

        full, findings = read_draft(draft)
        if not draft.force:
            require_plan(findings.document)
        return workspace.audit_draft(findings, full.document.file)

    @pages.get("/audit")
    @needs(Role.READER)
    def choice(**refusal: object) -> str:
        plans = [document for document in workspace.documents() if document.kind is Kind.PLAN]
        return render_template(
            "audit_choice.html", plans=plans, limits=describe_limits(), **refusal
        )

    @pages.get("/documents/<document>/audit")
    @needs(Role.READER)
    def page(document: str) -> str:
        return render_template("audit.html", audit=workspace.audit(document))

    @pages.post("/audit")
    @takes_draft
    @pages.input(AuditedDraft, "form_and_files", "draft")
    def draft_page(draft: AuditedDraft) -> ResponseReturnValue:
        """A draft that is refused comes back in its form."""
        try:
            return render_template("audit.html", audit=audit_draft(draft))
        except RequestEntityTooLarge as error:
            return choice(failure=error.description), 413
        except (BadRequest, UnreadableFileError, NotAPlanError) as error:
            failure = error.description if isinstance(error, BadRequest) else str(error)
            may_insist = isinstance(error, NotAPlanError)
            return choice(failure=failure, text=draft.text, may_insist=may_insist), 400

    @pages.get("/api/documents/<document>/audit")
    @needs(Role.READER)
    @returns(Audit)
    def stored(document: str) -> Audit:
        """The holes in a stored plan."""
        return workspace.audit(document)

    @pages.post("/api/audit")
    @takes_draft
    @pages.input(AuditedDraft, "form_and_files", "draft")
    @returns(Audit)
    def drafted(draft: AuditedDraft) -> Audit:
        """The holes in a draft, which is not stored."""
        return audit_draft(draft)

    return pages
