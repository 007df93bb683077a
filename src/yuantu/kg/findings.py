"""A stored plan as findings, with people's corrections and without running the model again."""

from itertools import groupby

from yuantu.cypher import statement
from yuantu.errors import UnknownDocumentError
from yuantu.i18n import _
from yuantu.ingest.document import parse_document
from yuantu.kg.fusion import ShortForms
from yuantu.kg.store import Row, Store
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.span import Span
from yuantu.schema.task import Link, Modality, Task, TaskKind


def read_findings(store: Store, key: str) -> Findings:
    """The short forms include those that the other plans of its region agree on."""
    readings = store.read(statement("read/reading"), document=key)
    if not readings:
        raise UnknownDocumentError(_("The document has just been removed."))
    document = parse_document(readings[0]["text"], kind=Kind.PLAN)
    rows = store.read(statement("read/tasks"), document=key)
    by_task = groupby(rows, lambda row: row["task"]["order"])
    tasks = tuple(_as_task(list(roles), document.text) for _order, roles in by_task)
    own = store.read(statement("books/short_forms"), document=key)
    forms = ShortForms.load(store.read, document.metadata.region).agreed()
    forms |= {row["short"]: row["full"] for row in own}
    renamed = store.read(statement("corrections/names"), document=key)
    names = {row["start"]: row["name"] for row in renamed}
    return Findings(document, readings[0]["extractor"], tasks, forms, names=names)


def _as_task(roles: list[Row], text: str) -> Task:
    def mentions(*relations: str) -> tuple[Span, ...]:
        return tuple(
            Span.cut(text, row["start"], row["start"] + len(row["mention"]), row["confidence"])
            for row in roles
            if row["role"] in relations
        )

    task = roles[0]["task"]
    action = Span.cut(text, task["start"], task["end"], task["confidence"])
    return Task(
        action=action,
        actors=mentions("PERFORMS"),
        either=task["either"],
        kind=TaskKind(task["kind"]),
        counterparts=mentions("RECEIVES", "SUPPLIES"),
        condition=_locate(task.get("condition"), text, action),
        deadline=_locate(task.get("deadline"), text, action),
        link=Link(task["link"]),
        modality=Modality(task.get("modality") or Modality.MUST),
        immediate=bool(task.get("immediate")),
        directed=mentions("DIRECTED_IN"),
    )


def _locate(words: str | None, text: str, action: Span) -> Span | None:
    """The graph keeps the words of a condition or a time limit, and not their place."""
    if not words:
        return None
    places = (text.rfind(words, 0, action.end), text.find(words, action.start))
    start = min((at for at in places if at >= 0), key=lambda at: abs(at - action.start), default=0)
    return Span(words, start, start + len(words))
