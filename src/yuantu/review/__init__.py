"""People correct what was extracted. The graph follows at once, and no model is run."""

from collections.abc import Callable, Sequence

from yuantu.errors import CorrectionError
from yuantu.i18n import _
from yuantu.kg.access import Access
from yuantu.review import history, judging, names, queue
from yuantu.review.shapes import Allowed, Dataset, Entry, Extracted, Name, Passage, State
from yuantu.review.signing import Signature
from yuantu.schema.correction import Correction, Verdict
from yuantu.schema.item import BODY, Item
from yuantu.schema.stored import StoredDocument

# How far down the queue one may look.
DEEPEST = 1000

__all__ = ["Review", "State"]


class Review:
    """A document is named as `Workspace.document` takes it, and an item by its `Extracted.id`."""

    def __init__(self, graph: Access, find: Callable[[str], StoredDocument]) -> None:
        self._graph, self._find = graph, find

    def queue(
        self, document: str | None = None, *, skip: int = 0, limit: int = 20
    ) -> list[Extracted]:
        """What nobody has reviewed, least confident first."""
        if skip < 0 or not 0 < limit <= DEEPEST - skip:
            message = _("The queue shows its first {limit} items. Choose a document to see others.")
            raise CorrectionError(message.format(limit=DEEPEST))
        return self._graph.call(queue.read_queue, self._id(document), skip, limit)

    def passage(self, document: str, start: int, end: int | None = None) -> Passage:
        """The paragraphs at these offsets with all their items, reviewed ones too."""
        return self._graph.call(queue.read_passage, self._find(document).id, start, end or start)

    def allowed(self, document: str) -> Allowed:
        """The types and relations of the document's ontology, a user's own included."""
        return self._graph.call(queue.read_allowed, self._find(document).id)

    def accept(self, document: str, id: str, *, by: str) -> Correction:
        return self._judge(by, document, Verdict.ACCEPT, id, None)

    def fix(self, document: str, id: str, item: Item, *, by: str) -> Correction:
        return self._judge(by, document, Verdict.FIX, id, item)

    def reject(self, document: str, id: str, *, by: str) -> Correction:
        """An entity takes its triples with it. A triple leaves its ends."""
        return self._judge(by, document, Verdict.REJECT, id, None)

    def add(self, document: str, item: Item, *, by: str) -> Correction:
        """The ends of a triple are added with it, where they are new."""
        return self._judge(by, document, Verdict.ADD, None, item)

    def names(self, document: str) -> list[Name]:
        """Its bodies and other entities, each with its mentions."""
        return self._graph.call(names.list_names, self._find(document).id)

    def merge(
        self, document: str, name: str, into: str, *, by: str, label: str = BODY
    ) -> Correction:
        """Say that one of the document's `names` is the same thing as another."""
        id = self._find(document).id
        return self._graph.call(names.merge, Signature(by), id, label, name, into)

    def split(
        self,
        document: str,
        name: str,
        starts: Sequence[int],
        into: str,
        *,
        by: str,
        label: str = BODY,
    ) -> Correction:
        """Say that the name's mentions at these offsets mean something else, old or new."""
        id = self._find(document).id
        return self._graph.call(names.split, Signature(by), id, label, name, starts, into)

    def history(
        self,
        document: str | None = None,
        *,
        state: State | None = None,
        skip: int = 0,
        limit: int | None = None,
    ) -> list[Entry]:
        """Newest first."""
        return self._graph.call(history.read_history, self._id(document), state, skip, limit)

    def undo(self, correction: str, *, by: str) -> Correction:
        """It stays in the history, with who undid it and when."""
        return self._graph.call(history.undo, Signature(by), correction)

    def datasets(self, document: str | None = None, *, unreviewed: bool = False) -> list[Dataset]:
        """Training data. With `unreviewed`, sentences that are half reviewed come too."""
        from yuantu.review.datasets import build_datasets  # SciPy is slow to import.

        return self._graph.call(build_datasets, self._id(document), unreviewed=unreviewed)

    def _judge(
        self, by: str, document: str, verdict: Verdict, id: str | None, item: Item | None
    ) -> Correction:
        key = self._find(document).id
        return self._graph.call(judging.judge, Signature(by), key, verdict, id, item)

    def _id(self, document: str | None) -> str | None:
        return None if document is None else self._find(document).id
