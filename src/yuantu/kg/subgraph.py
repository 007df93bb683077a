"""Nodes and edges on their way into the graph, and what an ontology lets through."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from yuantu.schema.declarations import Ontology

PROVENANCE = frozenset({"document", "section", "start", "end", "method", "confidence"})
# The Chinese title of an extracted type, the user's ontology that found it, a name as it is
# written, and what a person says that it means there.
DESCRIPTION = frozenset({"title", "ontology", "mention", "meant"})
# What an entity has from its span, and not from a rule or a person.
NO_ATTRIBUTES = PROVENANCE | DESCRIPTION | {"key", "name", "clause"}


@dataclass(frozen=True, slots=True)
class Node:
    label: str
    key: str


@dataclass(frozen=True, slots=True)
class Edge:
    source: Node
    relation: str
    target: Node
    properties: dict[str, Any]


class Reason(StrEnum):
    UNKNOWN_ENTITY = "unknown entity type"
    UNKNOWN_RELATION = "unknown relation"
    UNKNOWN_ATTRIBUTE = "unknown attribute"
    OUTSIDE_DOMAIN_OR_RANGE = "outside domain or range"


@dataclass
class Subgraph:
    """Takes only what the ontology allows, and keeps the reason for the rest."""

    ontology: Ontology
    nodes: dict[Node, dict[str, Any]] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    rejected: set[tuple[Reason, str]] = field(default_factory=set)

    def add(self, label: str, key: str, /, **properties: Any) -> Node:
        node = Node(label, key)
        if entity := self.ontology.entities.get(label):
            self.nodes[node] = self._admit(label, entity.attributes, properties)
        else:
            self.rejected.add((Reason.UNKNOWN_ENTITY, label))
        return node

    def link(self, source: Node, relation: str, target: Node, /, **properties: Any) -> None:
        allowed = self.ontology.relations.get(relation)
        if allowed is None:
            self.rejected.add((Reason.UNKNOWN_RELATION, relation))
        elif source.label not in allowed.domain or target.label not in allowed.range:
            pattern = f"{source.label}-{relation}-{target.label}"
            self.rejected.add((Reason.OUTSIDE_DOMAIN_OR_RANGE, pattern))
        else:
            admitted = self._admit(relation, allowed.attributes, properties)
            self.edges.append(Edge(source, relation, target, admitted))

    def is_shared(self, node: Node) -> bool:
        return self.ontology.entities[node.label].shared

    def _admit(self, owner: str, allowed: frozenset[str], values: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in values.items() if value is not None}
        for name in given.keys() - allowed - PROVENANCE - DESCRIPTION:
            self.rejected.add((Reason.UNKNOWN_ATTRIBUTE, f"{owner}.{name}"))
            del given[name]
        return given
