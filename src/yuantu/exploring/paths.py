"""The path between two nodes that says most, sought from both ends for a limited time."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from yuantu.exploring.pieces import Graph
from yuantu.exploring.shapes import Edge, Piece
from yuantu.exploring.vocabulary import CONTAINING
from yuantu.kg.store import Store

SECONDS, KEYS_AT_ONCE = 3.0, 50
# Any other edge counts 1. To stand in one document, or in one region, says little.
LENGTHS = {
    **dict.fromkeys(("HAS_TASK", "HAS_ENTITY", "ARRANGES", "RUNS_AS"), 2),
    **dict.fromkeys((*CONTAINING, "CONTAINS"), 3),
    **dict.fromkeys(("IN_REGION", "PART_OF"), 5),
}
# These lead to thousands of nodes. The search from the other end comes up them instead.
NEVER_OUT, NEVER_IN = {"MENTIONS", "HAS_SENTENCE"}, {"IN_REGION", "PART_OF"}


class Front:
    """One half of Dijkstra's search."""

    def __init__(self, start: str) -> None:
        self.distances = {start: 0}
        self.came_by: dict[str, Edge] = {}
        self.waiting: dict[int, list[str]] = defaultdict(list, {0: [start]})

    @property
    def reach(self) -> float:
        return min(self.waiting, default=inf)

    def advance(self, graph: Graph) -> Iterator[str]:
        """From some of the nearest nodes. Yields those that it has brought nearer."""
        distance = min(self.waiting)
        nearest = self.waiting.pop(distance)
        if later := nearest[KEYS_AT_ONCE:]:
            self.waiting[distance] = later
        keys = [key for key in nearest[:KEYS_AT_ONCE] if self.distances[key] == distance]
        for other, edge in step_from(graph, keys, NEVER_OUT, NEVER_IN):
            further = distance + LENGTHS.get(edge.type, 1)
            if further < self.distances.get(other, inf):
                self.distances[other], self.came_by[other] = further, edge
                self.waiting[further].append(other)
                yield other

    def way_back(self, key: str) -> Iterator[tuple[str, Edge]]:
        while edge := self.came_by.get(key):
            key = edge.source if edge.target == key else edge.target
            yield key, edge


def step_from(
    graph: Graph, keys: Sequence[str], never_out: set[str], never_in: set[str]
) -> Iterator[tuple[str, Edge]]:
    """Each neighbour, with the edge that leads to it."""
    types = graph.vocabulary.types.keys()
    for row in graph.read("steps_out", sorted(types - never_out), keys=keys):
        yield row["other"], graph.edge(row["key"], row["type"], row["other"])
    for row in graph.read("steps_in", sorted(types - never_in), keys=keys):
        yield row["other"], graph.edge(row["other"], row["type"], row["key"])


def find_path(store: Store, source: str, target: str) -> Piece:
    """Its nodes are in order. It is not whole if the time ran out, with a path or without."""
    graph = Graph(store)
    one, other = Front(graph.node(source).key), Front(graph.node(target).key)
    meeting, is_whole = _meet(graph, one, other)
    if meeting is None:
        return Piece(is_whole=is_whole)
    before, after = [*one.way_back(meeting)][::-1], [*other.way_back(meeting)]
    nodes = graph.nodes([*(key for key, _edge in before), meeting, *(key for key, _edge in after)])
    return Piece(nodes, tuple(edge for _key, edge in before + after), (source, target), is_whole)


def _meet(graph: Graph, one: Front, other: Front) -> tuple[str | None, bool]:
    deadline = time.monotonic() + SECONDS
    meeting = min(one.distances.keys() & other.distances.keys(), default=None)
    shortest = inf if meeting is None else 0
    while fronts := [front for front in (one, other) if front.waiting]:
        if sum(front.reach for front in fronts) >= shortest:
            break
        if time.monotonic() > deadline:
            return meeting, False
        for key in min(fronts, key=lambda front: front.reach).advance(graph):
            length = one.distances.get(key, inf) + other.distances.get(key, inf)
            if length < shortest:
                meeting, shortest = key, length
    return meeting, True
