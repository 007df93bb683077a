"""One document, open for review."""

from collections.abc import Iterable
from functools import cached_property

from yuantu.cypher import statement
from yuantu.errors import UnknownDocumentError
from yuantu.i18n import _
from yuantu.kg.corrections.applying import Corrected
from yuantu.kg.corrections.log import in_force
from yuantu.kg.corrections.marks import find_stored, stamp
from yuantu.kg.corrections.recall import recall
from yuantu.kg.store import Run
from yuantu.kg.subgraph import NO_ATTRIBUTES
from yuantu.kg.supplements import findable_relations
from yuantu.review.shapes import Allowed, EntityKind, Extracted, Passage, RelationKind
from yuantu.schema.document import Kind
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.item import Item, confidence_of, core_of, identity_of, spans_of
from yuantu.schema.section import cite
from yuantu.schema.span import Span, sentence_around
from yuantu.schema.task import Task

# A passage reaches at most this far past what it must show, where a text has no line breaks.
PARAGRAPH_REACH = 600


class Desk:
    def __init__(self, run: Run, document: str) -> None:
        if not (stored := find_stored(run, document)):
            raise UnknownDocumentError(_("The document has just been removed."))
        files = [] if stored.get("title") else run(statement("read/files"), document=document)
        self.id, self.title = document, str(files[0]["name"] if files else stored.get("title", ""))
        self.baseline, self.corrections = recall(run, stored), in_force(run, document)
        self.document = self.baseline.document
        self.corrected = Corrected(self.baseline, self.corrections)

    @cached_property
    def items(self) -> list[Item]:
        return sorted(self.corrected.items, key=_text_order)

    def is_reviewed(self, item: Item) -> bool:
        return identity_of(item) in self.corrected.reviewed

    def waiting(self) -> list[Item]:
        """Least confident first."""
        return sorted((i for i in self.items if not self.is_reviewed(i)), key=confidence_of)

    def find(self, id: str) -> Item | None:
        start = id.partition(".")[0]
        near = (item for item in self.items if str(core_of(item)[0].start) == start)
        return next((item for item in near if self._id(item) == id), None)

    def show(self, item: Item) -> Extracted:
        first = core_of(item)[0]
        return Extracted(
            self._id(item),
            self.id,
            self.title,
            cite(self.document.sections, first.start),
            sentence_around(self.document.text, first),
            self.corrected.method(item),
            confidence_of(item),
            task=item if isinstance(item, Task) else None,
            entity=item if isinstance(item, Entity) else None,
            triple=item if isinstance(item, Relation) else None,
        )

    def passage(self, start: int, end: int) -> Passage:
        """The paragraphs at these offsets. It grows to show a lead-in that their items draw on."""
        start, end = self._paragraphs(start, end)
        own = [i for i in self.items if any(start <= span.start < end for span in core_of(i))]
        spans = [span for item in own for span in spans_of(item)]
        first = self._paragraphs(*[min([start, *(span.start for span in spans)])] * 2)[0]
        last = max([end, *(span.end for span in spans)])
        text = self.document.text
        shown = Span.cut(text, first, self._paragraphs(last, last)[1])
        return Passage(self.id, self.title, shown, len(text), tuple(map(self.show, own)))

    def allowed(self) -> Allowed:
        ontology = self.baseline.ontology
        types = ontology.extracted

        def known(labels: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(label for label in labels if label in types))

        return Allowed(
            self.document.kind is Kind.PLAN,
            tuple(
                EntityKind(label, own.title, tuple(sorted(own.attributes - NO_ATTRIBUTES)))
                for label, own in types.items()
            ),
            tuple(
                RelationKind(name, own.title, known(own.domain), known(own.range))
                for name, own in findable_relations(ontology).items()
            ),
        )

    def _id(self, item: Item) -> str:
        identity = identity_of(item)
        state = identity, spans_of(item), self.corrected.reviewed.get(identity)
        return f"{core_of(item)[0].start}.{stamp(repr(state))}"

    def _paragraphs(self, start: int, end: int) -> tuple[int, int]:
        text = self.document.text
        start, end = (min(max(0, at), len(text)) for at in (start, max(start, end)))
        earliest, latest = max(0, start - PARAGRAPH_REACH), min(len(text), end + PARAGRAPH_REACH)
        stop = text.find("\n", end, latest)
        return max(earliest, text.rfind("\n", earliest, start) + 1), stop if stop >= 0 else latest


def _text_order(item: Item) -> tuple[object, ...]:
    """An entity comes before the triples that it heads."""
    return [(span.start, span.end) for span in core_of(item)], identity_of(item)[0]
