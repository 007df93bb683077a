"""The document behind a citation."""

from pathlib import Path

from yuantu.kg.books import read_text
from yuantu.kg.store import Store
from yuantu.qa.library import Library, consult_library
from yuantu.qa.notices import warn
from yuantu.schema.full_text import FullText
from yuantu.schema.stored import StoredDocument


def read_full_text(store: Store, index: Path, document: StoredDocument) -> FullText:
    def read(library: Library) -> FullText:
        text, sections = read_text(store, document.id)
        # Somebody may have removed it just now.
        notices = warn(document, library.shelf) if document.id in library.documents else []
        return FullText(document, text, tuple(sections), tuple(notices))

    return consult_library(store, index, read)
