"""Links between documents, derived from their references and from the documents now present.

A reference and a document meet at a Citation node, a normalised title or number. Whenever a
document comes or goes, the references at its citations are resolved again.
"""

from collections.abc import Iterable, Mapping

from yuantu.cypher import statement
from yuantu.kg.format import note_changes
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import PROVENANCE, Node, Subgraph
from yuantu.kg.writing import sweep, write_subgraph
from yuantu.lexicon.citations import document_keys, reference_keys, resolve
from yuantu.schema.metadata import Bearing, Metadata, Reference
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_plain, to_plain


def map_references(graph: DocumentGraph) -> None:
    _name(graph, graph.root, "KNOWN_AS", document_keys(graph.document.metadata))
    for order, reference in enumerate(graph.document.references):
        node = graph.add(
            graph.root,
            "REFERS",
            graph.node("Reference", order),
            **to_plain(reference, without={"clause"}),
            clause=reference.clause.text,
            **graph.place(reference.clause),
        )
        _name(graph, node, "NAMES", reference_keys(reference))


def _name(graph: DocumentGraph, node: Node, relation: str, keys: Iterable[str]) -> None:
    for key in sorted(keys):
        graph.link(node, relation, graph.subgraph.add("Citation", f"Citation/{key}"))


def find_touching(run: Run, document: str) -> set[str]:
    """The keys of a document's own references, and of those that may mean it.

    Every province has a 第5号 order, so most references that share a citation with it do not.
    """
    own = {row["key"] for row in run(statement("links/own"), document=document)}
    naming = [row["reference"] for row in run(statement("links/naming"), document=document)]
    metadata = _read_metadata(run, {document, *(stored["document"] for stored in naming)})

    def may_mean(stored: Row) -> bool:
        reference, alone = reference_from_properties(stored), {document: metadata[document]}
        meant = resolve(reference, metadata[stored["document"]], alone)
        return bool(meant or reference.restated_from)

    return own | {stored["key"] for stored in naming if may_mean(stored)}


def link_again(run: Run, references: Iterable[str]) -> None:
    if not (keys := sorted(references)):
        return
    former = run(statement("links/delete"), keys=keys)
    rows = run(statement("links/candidates"), keys=keys)
    sources = {row["reference"]["document"] for row in rows}
    metadata = _read_metadata(run, sources.union(*(row["candidates"] for row in rows)))
    links = Subgraph(bundled_ontology("document"))
    for row in rows:
        _link(links, row["reference"], row["candidates"], metadata)
    write_subgraph(run, links)
    sweep(run, (row["key"] for row in former))
    changes = (row["reference"] for row in rows if Bearing(row["reference"]["bearing"]).is_change)
    note_changes(run, {stored["document"] for stored in changes})


def _read_metadata(run: Run, documents: Iterable[str]) -> dict[str, Metadata]:
    rows = run(statement("links/documents"), keys=sorted(documents))
    return {row["key"]: from_plain(Metadata, row["document"]) for row in rows}


def reference_from_properties(stored: Row) -> Reference:
    clause = {"text": stored["clause"], "start": stored["start"], "end": stored["end"]}
    return from_plain(Reference, {"title": None, "number": None, **stored, "clause": clause})


def _link(
    links: Subgraph, stored: Row, candidates: Iterable[str], metadata: Mapping[str, Metadata]
) -> None:
    source, reference = stored["document"], reference_from_properties(stored)
    others = {key: metadata[key] for key in candidates if key != source}
    meant = resolve(reference, metadata[source], others)
    evidence = {name: stored[name] for name in (*PROVENANCE, "clause")}
    for target in [Node("Document", key) for key in meant] or [_placeholder(links, reference)]:
        origin = Node("Document", source)
        links.link(origin, stored["bearing"], target, reference=stored["key"], **evidence)


def _placeholder(links: Subgraph, reference: Reference) -> Node:
    title, number = reference.title, reference.number or reference.code
    key = f"Placeholder/{title or ''}/{number or ''}"
    return links.add("Placeholder", key, title=title, number=number)
