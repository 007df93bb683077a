"""A response's process as a tree of blocks, whose leaves are the plan's tasks, and back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.plan_mapping import level_node
from yuantu.kg.store import Row
from yuantu.kg.subgraph import Node
from yuantu.process.relations import arrange
from yuantu.process.responses import find_responses
from yuantu.schema.findings import Findings
from yuantu.schema.level import ScaleKind
from yuantu.schema.process import Arrangement, Part, Relation


def map_processes(graph: DocumentGraph, findings: Findings) -> None:
    """From the plan's own names for its bodies, so that no other document bears on the order."""
    levels = (level for level in graph.document.levels if level.kind is ScaleKind.RESPONSE)
    owners = [level_node(graph, level, level.level) for level in levels] or [graph.root]
    for owner, response in zip(owners, find_responses(findings, ""), strict=True):
        if response.steps:
            _map_process(graph, owner, arrange(response), [step.start for step in response.steps])


def _map_process(graph: DocumentGraph, owner: Node, process: Part, starts: Sequence[int]) -> None:
    def add(part: Part) -> Node:
        if isinstance(part, int):
            return graph.node("Task", starts[part - 1])
        # Named by its first task, so that a correction elsewhere leaves it as it is.
        first, height = _first_step(part)
        block = graph.subgraph.add(
            "ProcessBlock",
            f"{owner.key}/ProcessBlock/{starts[first - 1]}/{height}",
            document=graph.root.key,
            relation=part.relation.value,
        )
        guarded = zip_longest(map(add, part.parts), part.conditions)
        for order, (member, condition) in enumerate(guarded):
            graph.link(block, "ARRANGES", member, order=order, condition=condition)
        return block

    whole = Arrangement(Relation.SEQUENCE, (process,)) if isinstance(process, int) else process
    graph.link(owner, "RUNS_AS", add(whole))


def _first_step(part: Part) -> tuple[int, int]:
    """Its number, and how many blocks down it lies."""
    height = 0
    while isinstance(part, Arrangement):
        part, height = part.parts[0], height + 1
    return part, height


def process_from_rows(rows: Sequence[Row], numbers: Mapping[str, int]) -> Part | None:
    """Takes the rows of `read/process`, and the number of each task's step by its key."""
    members: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        members[row["block"]].append(row)

    def read(key: str) -> Part:
        if key in numbers:
            return numbers[key]
        return Arrangement(
            Relation(members[key][0]["relation"]),
            tuple(read(row["member"]) for row in members[key]),
            tuple(row["condition"] for row in members[key] if row["condition"]),
        )

    return read(rows[0]["root"]) if rows else None
