"""`workspace.library`: finding documents, and what the reader shows of one."""

from collections.abc import Callable
from pathlib import Path

from yuantu.errors import QueryError, UnknownDocumentError
from yuantu.i18n import _
from yuantu.kg.access import Access
from yuantu.kg.originals import Originals
from yuantu.library import finding, highlights, history
from yuantu.schema.library import Filters, Highlight, Hits, Milestone, Tie
from yuantu.schema.stored import StoredDocument

PAGE, LARGEST_PAGE, LONGEST_SEARCH = 30, 200, 200


class Library:
    def __init__(
        self,
        graph: Access,
        index: Path,
        originals: Originals,
        find: Callable[[str], StoredDocument],
    ) -> None:
        self._graph, self._index, self._originals, self._find = graph, index, originals, find

    def search(
        self, words: str = "", filters: Filters | None = None, *, skip: int = 0, limit: int = PAGE
    ) -> Hits:
        """The documents that have every word, best first. With no words, the newest first."""
        if len(words) > LONGEST_SEARCH:
            message = _("A search may have {limit} characters.")
            raise QueryError(message.format(limit=LONGEST_SEARCH))
        if skip < 0 or not 0 < limit <= LARGEST_PAGE:
            message = _("`limit` must be from 1 to {limit}, and `skip` not below 0.")
            raise QueryError(message.format(limit=LARGEST_PAGE))
        page = slice(skip, skip + limit)
        return self._graph.call(finding.search, self._index, words, filters or Filters(), page)

    def follow(self) -> None:
        """Index new documents now, so that the next search need not."""
        self._graph.call(finding.follow, self._index)

    def highlights(self, name: str) -> list[Highlight]:
        return self._graph.call(highlights.list_highlights, self._find(name).id)

    def ties(self, name: str) -> list[Tie]:
        return self._graph.call(history.list_ties, self._find(name).id)

    def history(self, name: str) -> list[Milestone]:
        """What it amends or repeals, itself, and what amends or repeals it, oldest first."""
        return self._graph.call(history.trace, self._find(name).id)

    def original(self, name: str, file: int = 0) -> tuple[str, bytes]:
        """The name and the content of one of the document's `files`."""
        try:
            source = self._find(name).files[file]
            return source.name, self._originals.path(source.sha256).read_bytes()
        except (IndexError, FileNotFoundError) as error:
            message = _(
                "This workspace has no such original. Another machine may have imported it."
            )
            raise UnknownDocumentError(message) from error
