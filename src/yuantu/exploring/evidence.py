"""The words that a node or an edge rests on, and how it follows from them."""

from collections.abc import Iterable, Iterator

from yuantu.errors import QueryError
from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Evidence, Passage
from yuantu.i18n import _
from yuantu.kg.store import Row, Store
from yuantu.schema.metadata import Bearing
from yuantu.schema.span import Span, sentence_around

LONGEST_QUOTE, MOST_EDGES = 300, 20


def prove_node(graph: Graph, node: Row) -> Evidence:
    document = node.get("document")
    passages = tuple(_quote(graph, _read_text(graph, document), [node]))
    return Evidence(passages, node.get("method"), node.get("confidence"), document=document)


def prove_edge(store: Store, source: str, type: str, target: str) -> list[Evidence]:
    """One for each time that it is stated."""
    graph = Graph(store)
    graph.node(source), graph.node(target)
    rows = graph.read("edge", source=source, type=type, target=target)
    if not rows:
        raise QueryError(_("This edge is no longer in the graph. Expand its node again."))
    text = _read_text(graph, rows[0]["edge"].get("document"))
    return [_prove(graph, text, type, **row) for row in rows[:MOST_EDGES]]


def _prove(graph: Graph, text: str, type: str, edge: Row, source: Row, target: Row) -> Evidence:
    """An edge with no words of its own is as sure as what it leads to."""
    basis = edge if "method" in edge or "start" not in target else target
    document = edge.get("document")
    # A section would quote its whole text for each thing in it.
    ends = [target] if "body" in source else [source, target]
    quoted = [own for own in (edge, *ends) if own.get("document") == document]
    return Evidence(
        tuple(_quote(graph, text, quoted)),
        basis.get("method", "rule"),
        basis.get("confidence"),
        _derive(type, edge, source, target),
        document,
    )


def _read_text(graph: Graph, document: str | None) -> str:
    rows = graph.read("text", document=document) if document else []
    return "".join(row["text"] for row in rows)


def _quote(graph: Graph, text: str, placed: Iterable[Row]) -> Iterator[Passage]:
    """Each sentence once, with all that is meant in it as one stretch."""
    sentences: dict[Span, list[Row]] = {}
    for own in sorted((own for own in placed if "start" in own), key=lambda own: own["start"]):
        first = Span.cut(text, own["start"], min(own["end"], own["start"] + LONGEST_QUOTE))
        held = (known for known in sentences if known.start <= first.start < known.end)
        sentence = next(held, sentence_around(text, first))
        sentences.setdefault(sentence, []).append(own)
    for sentence, (first_own, *others) in sentences.items():
        if document := graph.documents.get(first_own["document"]):
            start = first_own["start"]
            end = min(max(own["end"] for own in (first_own, *others)), sentence.end)
            parts = text[sentence.start : start], text[start:end], text[end : sentence.end]
            section = first_own.get("section", "")
            yield Passage(document.id, document.title, section, start, end, *parts)


def _derive(type: str, edge: Row, source: Row, target: Row) -> str:
    if type in tuple(Bearing):
        if "document" not in target:
            return _("The text names a document that is not in this workspace.")
        return _("The title or number in the text was matched with this document.")
    if level := edge.get("inherited_from"):
        message = _("This level takes over the tasks of level {level}.")
        return message.format(level=level)
    if type == "ISSUES":
        message = _("The document's heading or signature names “{mention}” as an issuer.")
        return message.format(mention=edge.get("mention", source["name"]))
    if edge.get("mention", source.get("name")) != source.get("name") and "document" not in source:
        message = _(
            "“{mention}” is read as {name}, by the document's region, by the short forms that "
            "plans there define, or by a correction."
        )
        return message.format(mention=edge["mention"], name=source["name"])
    if type == "IN_REGION" and "document" in source:
        return _("The document's region follows from its issuers and its title.")
    process = _("The process follows from the order of the tasks and the words between them.")
    return {
        "IN_REGION": _(
            "A body's region follows from its name, or from the document that names it."
        ),
        "PART_OF": _("From the list of divisions, or from how a document names the place."),
        "BELONGS_TO": _("A role or an office belongs to the body that its name implies."),
        "REQUIRES": _("The task stands in the part of the plan that belongs to this level."),
        "RUNS_AS": process,
        "ARRANGES": process,
    }.get(type, "" if "start" in edge else _("It follows from where the words stand in the text."))
