"""Entities and relations as nodes and edges, under the labels that the ontology gives them."""

from bisect import bisect_right
from collections.abc import Container, Sequence

from yuantu.kg.corrections.applying import Corrected
from yuantu.kg.corrections.baseline import Baseline
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.subgraph import Node
from yuantu.schema.extraction import Entity, Extraction
from yuantu.schema.item import Extent, Identity, identity_of, spot_of
from yuantu.schema.span import sentence_around


def map_extraction(
    graph: DocumentGraph, baseline: Baseline, corrected: Corrected, skipped: Container[Identity]
) -> None:
    """What both the document's kind and the user's ontology find is written once."""
    ontology = graph.subgraph.ontology
    origins = _find_origins(baseline, corrected)
    for entity in (own for own in corrected.entities if spot_of(own) not in skipped):
        name = corrected.name(entity)
        graph.add(
            graph.root,
            "MENTIONS",
            _node(graph, entity),
            name=name,
            mention=None if name == entity.span.text else entity.span.text,
            meant=corrected.meant.get(spot_of(entity)),
            title=declared.title if (declared := ontology.entities.get(entity.type)) else None,
            ontology=origins.get(identity_of(entity)),
            clause=sentence_around(graph.document.text, entity.span).text,
            **entity.attributes,
            **graph.place(entity.span, entity.method),
        )
        _map_sentence(graph, entity, baseline.sentences)
    for relation in (own for own in corrected.triples if identity_of(own) not in skipped):
        place = graph.place(relation.tail.span, corrected.method(relation))
        place["confidence"] = round(relation.confidence, 3)
        place["title"] = known.title if (known := ontology.relations.get(relation.type)) else None
        place["ontology"] = origins.get(identity_of(relation))
        graph.link(_node(graph, relation.head), relation.type, _node(graph, relation.tail), **place)


def _node(graph: DocumentGraph, entity: Entity) -> Node:
    return graph.node(entity.type, f"{entity.span.start}-{entity.span.end}")


def _map_sentence(graph: DocumentGraph, entity: Entity, sentences: Sequence[Extent]) -> None:
    at = bisect_right(sentences, entity.span.start, key=lambda extent: extent[0]) - 1
    is_inside = at >= 0 and entity.span.start < sentences[at][1]
    if is_inside and entity.type in graph.subgraph.ontology.relations["HAS_ENTITY"].range:
        graph.link(graph.node("Sentence", at), "HAS_ENTITY", _node(graph, entity))


def _find_origins(baseline: Baseline, corrected: Corrected) -> dict[Identity, str]:
    """The user's ontology has what it found, and whatever a person has given one of its types."""
    if not (own := baseline.findings.supplement):
        return {}
    types = {*own.ontology.extracted, *own.ontology.relations}
    added = {*map(identity_of, corrected.items)} - _identities(baseline.extraction)
    return dict.fromkeys(
        _identities(own.extraction) | {i for i in added if i[0] in types}, own.name
    )


def _identities(found: Extraction) -> set[Identity]:
    return {*map(identity_of, found.entities), *map(identity_of, found.relations)}
