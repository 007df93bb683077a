"""Which stored document a file takes the place of."""

from collections.abc import Iterable

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.kg.access import Access
from yuantu.kg.catalogue import list_documents
from yuantu.kg.lookup import find_document, find_replaced
from yuantu.schema.document import Document


class Replacer:
    def __init__(self, graph: Access, replace: bool | str, files: int) -> None:
        """Only what is there when the run begins can be replaced. A string names the one to be."""
        documents = graph.call(list_documents) if replace or replace == "" else []
        self._old = {document.id: document for document in documents}
        self._names = {(id, file.name) for id, old in self._old.items() for file in old.files}
        self.target = find_document(documents, replace).id if isinstance(replace, str) else None
        if self.target and files != 1:
            raise QueryError(_("One document can be replaced by one file only."))

    def find(self, document: Document, name: str) -> tuple[str, ...]:
        if self.target:
            return (self.target,) if self.target != document.key else ()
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
