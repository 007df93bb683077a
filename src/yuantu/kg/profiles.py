"""A profile into the graph, and back without running the classifier again."""

from itertools import groupby

from yuantu.cypher import statement
from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.store import Row, Store
from yuantu.kg.subgraph import NO_ATTRIBUTES, Node
from yuantu.policy.joining import join_extraction
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_plain, to_plain
from yuantu.schema.policy import PROFILED, Aspect, PolicyPart, Profile, Role, Sentence, Target
from yuantu.schema.span import Span
from yuantu.schema.stored import StoredDocument


def map_profile(graph: DocumentGraph, profile: Profile) -> None:
    for index, part in profile.parts.items():
        graph.subgraph.nodes[graph.node("Section", index)]["policy_part"] = part.value
    for order, sentence in enumerate(profile.sentences):
        node = _map_sentence(graph, sentence, order)
        for at, target in enumerate(sentence.targets):
            facts = to_plain(target, without={"span"}) | graph.place(target.span)
            own = graph.node("Target", f"{order}/{at}")
            graph.add(node, "SETS", own, clause=target.span.text, order=at, **facts)


def _map_sentence(graph: DocumentGraph, sentence: Sentence, order: int) -> Node:
    return graph.add(
        graph.root,
        "HAS_SENTENCE",
        graph.node("Sentence", order),
        text=sentence.text,
        order=order,
        role=sentence.role.value,
        aspect=sentence.aspect.value,
        policy_part=sentence.part.value if sentence.part else None,
        is_heading=sentence.is_heading,
        **graph.place(sentence.span, "model") | {"confidence": sentence.confidence},
    )


def require_profile(store: Store, document: StoredDocument) -> Profile:
    if document.kind not in PROFILED:
        message = _("{title} is stored as a {kind}. For a profile, ingest it with --kind policy.")
        raise QueryError(message.format(title=document.title, kind=document.kind))
    profile = read_profile(store, document)
    if not profile.sentences:
        message = _("No sentences are stored for {title}. If it has any, ingest it again.")
        raise QueryError(message.format(title=document.title))
    return profile


def read_profile(store: Store, document: StoredDocument) -> Profile:
    """It has no sentences if the document is of another kind, or was read by an older version."""

    def read(name: str) -> list[Row]:
        return store.read(statement(f"profiles/{name}"), document=document.id)

    by_sentence = groupby(read("sentences"), lambda row: row["sentence"])
    sentences = [_as_sentence(stored, [*rows]) for stored, rows in by_sentence]
    extraction = _as_extraction(read("entities"), document) if sentences else Extraction()
    parts = {row["position"]: PolicyPart(row["part"]) for row in read("parts")}
    joined = join_extraction(sentences, extraction)
    return Profile(document.id, document.kind, document.metadata, document.domain, joined, parts)


def _as_sentence(stored: Row, rows: list[Row]) -> Sentence:
    targets = (row["target"] for row in rows if row["target"])
    return Sentence(
        Span(stored["text"], stored["start"], stored["end"]),
        stored["section"],
        PolicyPart(stored["policy_part"]) if stored.get("policy_part") else None,
        Role(stored["role"]),
        Aspect(stored["aspect"]),
        stored["confidence"],
        stored["is_heading"],
        targets=tuple(from_plain(Target, t | {"span": _span(t, "clause")}) for t in targets),
    )


def _as_extraction(rows: list[Row], document: StoredDocument) -> Extraction:
    """Without the types that a user's ontology added."""
    titles = {entity.title for entity in bundled_ontology(document.kind).extracted.values()}
    stored = {row["entity"]["key"]: row["entity"] for row in rows}
    entities = {key: _as_entity(e) for key, e in stored.items() if e.get("title") in titles}
    relations = (
        Relation(row["relation"], head, entities[row["tail"]], row["confidence"])
        for row in rows
        if (head := entities.get(row["entity"]["key"])) and row["tail"] in entities
    )
    return Extraction(tuple(entities.values()), tuple(relations))


def _as_entity(stored: Row) -> Entity:
    attributes = {name: stored[name] for name in stored.keys() - NO_ATTRIBUTES}
    return Entity(stored["title"], _span(stored, "name"), stored["method"], attributes=attributes)


def _span(stored: Row, words: str) -> Span:
    return Span(stored[words], stored["start"], stored["end"], stored["confidence"])
