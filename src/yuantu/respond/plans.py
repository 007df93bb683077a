"""One stored plan, named by its id: the level that a description reaches, and its tasks."""

from pathlib import Path

from yuantu.errors import QueryError, UnknownDocumentError
from yuantu.i18n import _
from yuantu.kg.store import Store
from yuantu.qa.library import Library, consult_library
from yuantu.respond.dossiers import Dossier, open_dossier
from yuantu.respond.grading import grade_description
from yuantu.respond.reading import admit
from yuantu.schema.advice import Assignment, Grading
from yuantu.schema.document import Kind
from yuantu.schema.level import ScaleKind


def grade(store: Store, index: Path, plan: str, description: str, scale: str = "") -> Grading:
    """Without a `scale`, the description's words choose among the plan's hazards."""
    return grade_description(_open(store, index, plan), admit(description), scale)


def list_tasks(
    store: Store, index: Path, plan: str, scale: str, level: int | None
) -> list[Assignment]:
    """Urgent ones first. With no level, only the duties that hold at all levels."""
    dossier = _open(store, index, plan)
    if level is not None and all(
        (own.scale, own.level) != (scale, level) for own in dossier.responses
    ):
        names = "、".join(own.name for own in dossier.responses) or "-"
        raise QueryError(_("The plan has no such level. It has: {names}").format(names=names))
    return list(dossier.list_tasks(ScaleKind.RESPONSE, scale, level))


def _open(store: Store, index: Path, plan: str) -> Dossier:
    def work(library: Library) -> Dossier:
        document = library.documents.get(plan)
        if not document or document.kind is not Kind.PLAN:
            raise UnknownDocumentError(_("The workspace has no plan {id}.").format(id=plan))
        return open_dossier(store, library, document)

    return consult_library(store, index, work)
