"""Entities and relations as nodes and edges, under the labels that the ontology gives them."""

from yuantu.kg.mapping import DocumentGraph
from yuantu.schema.extraction import Extraction
from yuantu.schema.span import sentence_around


def map_extraction(graph: DocumentGraph, extraction: Extraction) -> None:
    ontology = graph.subgraph.ontology
    labels = {entity.title: label for label, entity in ontology.extracted.items()}
    types = {relation.title: name for name, relation in ontology.relations.items()}
    nodes = {
        entity: graph.add(
            graph.root,
            "MENTIONS",
            graph.node(labels.get(entity.type, entity.type), order),
            name=entity.span.text,
            clause=sentence_around(graph.document.text, entity.span).text,
            **entity.attributes,
            **graph.place(entity.span, entity.method),
        )
        for order, entity in enumerate(extraction.entities)
    }
    for relation in extraction.relations:
        method = "rule" if relation.tail.method == "rule" else "model"
        place = graph.place(relation.tail.span, method)
        place["confidence"] = round(relation.confidence, 3)
        name = types.get(relation.type, relation.type)
        graph.link(nodes[relation.head], name, nodes[relation.tail], **place)
