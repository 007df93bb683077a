"""Which stored document a file of `ingest --replace` takes the place of."""

from collections.abc import Iterable

from yuantu.kg.lookup import find_replaced
from yuantu.schema.document import Document
from yuantu.schema.stored import StoredDocument


class Replacer:
    def __init__(self, documents: Iterable[StoredDocument]) -> None:
        """Those that were there when the run began."""
        self._old = {document.id: document for document in documents}
        self._names = {(id, file.name) for id, old in self._old.items() for file in old.files}

    def find(self, document: Document, name: str) -> tuple[str, ...]:
        if (document.key, name) in self._names:
            return ()
        others = [old for id, old in self._old.items() if id != document.key]
        return (old.id,) if (old := find_replaced(others, name, document.metadata)) else ()

    def note(self, id: str, name: str, replaced: Iterable[str] = ()) -> None:
        """The files of one run never replace each other."""
        self._old.pop(id, None)
        self._names.add((id, name))
        for old in map(self._old.pop, replaced):
            self._names -= {(old.id, file.name) for file in old.files}
