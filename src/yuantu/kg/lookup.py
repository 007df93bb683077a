"""Which stored document a person means."""

from collections.abc import Iterable, Sequence

from yuantu.errors import UnknownDocumentError
from yuantu.i18n import _
from yuantu.lexicon.titles import strip_edition
from yuantu.schema.metadata import Metadata
from yuantu.schema.stored import StoredDocument

# People leave this out of a law's title.
NATION = "中华人民共和国"


def find_document(documents: Iterable[StoredDocument], name: str) -> StoredDocument:
    """By id, file name (with or without its suffix), number or title. Never by a part of one."""
    bare = name.strip("《》")
    near = [document for document in documents if bare in _any_name(document)]
    found = (
        [document for document in near if document.id == name]
        or [document for document in near if name in _file_names(document)]
        or [document for document in near if bare in _other_names(document)]
        or [document for document in near if NATION + bare == document.title]
    )
    if not found:
        message = _("No document here is called {name}. `yuantu list` shows what there is.")
        raise UnknownDocumentError(message.format(name=name))
    if len(found) > 1:
        message = _("{name} fits several documents. Use one of these ids: {choices}")
        raise UnknownDocumentError(message.format(name=name, choices=_choices(found)))
    return found[0]


def find_replaced(
    documents: Sequence[StoredDocument], file: str, metadata: Metadata
) -> StoredDocument | None:
    """The one document with this file name or this title, or with both."""
    nearby = [d for d in documents if _may_be_one(d.metadata, metadata)]
    by_name = [document for document in nearby if file in _file_names(document)]
    by_title = [d for d in nearby if metadata.title and d.metadata.title]
    found = [document for document in by_name if document in by_title] or by_name or by_title
    if len(found) > 1:
        message = _("{name} could replace several documents. Remove one by its id: {choices}")
        raise UnknownDocumentError(message.format(name=file, choices=_choices(found)))
    return found[0] if found else None


def _may_be_one(one: Metadata, other: Metadata) -> bool:
    """Every office has its own 应急预案.docx, so another title or region rules it out."""
    pairs = [(one.region, other.region), (strip_edition(one.title), strip_edition(other.title))]
    return all(first == second for first, second in pairs if first and second)


def _any_name(document: StoredDocument) -> str:
    """A text that holds each of its names, which rules most documents out at little cost."""
    metadata, files = document.metadata, [file.name for file in document.files]
    return f"{document.id} {metadata.title} {metadata.number} {metadata.code} {' '.join(files)}"


def _file_names(document: StoredDocument) -> set[str]:
    return {file.name for file in document.files}


def _other_names(document: StoredDocument) -> set[str | None]:
    stems = (name.rpartition(".")[0] for name in _file_names(document))
    metadata = document.metadata
    titles = (metadata.title, strip_edition(metadata.title))
    return {*stems, *titles, metadata.number, metadata.code} - {""}


def _choices(documents: Sequence[StoredDocument]) -> str:
    return "; ".join(
        f"{document.id} {document.full_title} {document.file}" for document in documents
    )
