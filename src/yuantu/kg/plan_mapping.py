"""A plan's tasks and levels as nodes and edges."""

from collections.abc import Container, Mapping, Sequence

from yuantu.kg.corrections.applying import Corrected
from yuantu.kg.fusion import Naming
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.subgraph import Node
from yuantu.process.duties import find_duties, find_stretches
from yuantu.process.responses import describe_trigger
from yuantu.schema.correction import PERSON
from yuantu.schema.item import Identity, spot_of
from yuantu.schema.level import Cause, Level
from yuantu.schema.plain import to_plain
from yuantu.schema.section import enclosing, innermost
from yuantu.schema.span import sentence_around
from yuantu.schema.task import Task, TaskKind


def map_tasks(
    graph: DocumentGraph, corrected: Corrected, naming: Naming, skipped: Container[Identity]
) -> None:
    """Of those that are `skipped` only the order, which shifts when another comes or goes."""
    for order, task in enumerate(corrected.tasks):
        node = graph.node("Task", task.action.start)
        if spot_of(task) in skipped:
            graph.subgraph.add(node.label, node.key, order=order)
        else:
            _map_task(graph, task, node, order, corrected.method(task))
            _map_roles(graph, task, node, corrected, naming)


def _map_task(graph: DocumentGraph, task: Task, node: Node, order: int, method: str) -> None:
    sections = graph.document.sections
    clause = sentence_around(graph.document.text, task.action)
    graph.add(
        graph.root,
        "STATES",
        node,
        order=order,
        action=task.action.text,
        kind=task.kind.value,
        either=task.either,
        condition=task.condition and task.condition.text,
        deadline=task.deadline and task.deadline.text,
        link=task.link.value,
        modality=task.modality.value,
        immediate=task.immediate,
        clause=clause.text,
        clause_start=clause.start,
        headings=[s.title for s in enclosing(sections, task.action.start) if s.title][::-1],
        **graph.place(task.action, method),
    )
    if (section := innermost(sections, task.action.start)) is not None:
        graph.link(graph.node("Section", section), "HAS_TASK", node)


def _map_roles(
    graph: DocumentGraph, task: Task, node: Node, corrected: Corrected, naming: Naming
) -> None:
    method = corrected.method(task)
    for relation, mentions, found_by in (
        ("PERFORMS", task.actors, method),
        ("RECEIVES" if task.kind is TaskKind.SEND else "SUPPLIES", task.counterparts, method),
        ("DIRECTED_IN", task.directed, PERSON if method == PERSON else "rule"),
    ):
        for order, mention in enumerate(mentions):
            clause = sentence_around(graph.document.text, mention).text
            role = {
                "mention": mention.text,
                "meant": corrected.meaning(mention),
                "order": order,
                # Only where the body is named outside the task's own sentence, as in a lead-in.
                "clause": None if clause == graph.subgraph.nodes[node]["clause"] else clause,
            }
            naming.link(graph.subgraph, relation, node, role | graph.place(mention, found_by))


def map_short_forms(graph: DocumentGraph, short_forms: Mapping[str, str]) -> None:
    for short, full in short_forms.items():
        graph.add(graph.root, "DEFINES", graph.node("ShortForm", short), short=short, full=full)


def map_levels(graph: DocumentGraph, tasks: Sequence[Task]) -> None:
    levels = graph.document.levels
    for order, level in enumerate(levels):
        node = graph.add(
            graph.root,
            "HAS_LEVEL",
            level_node(graph, level, level.level),
            order=order,
            kind=level.kind.value,
            scale=level.scale,
            level=level.level,
            name=level.name.text,
            trigger=describe_trigger(level),
            **graph.place(level.name),
        )
        for position, duty in enumerate(find_duties(level, levels, tasks)):
            task = graph.node("Task", tasks[duty.task].action.start)
            graph.link(node, "REQUIRES", task, order=position, **to_plain(duty, without={"task"}))
        _map_stretches(graph, level, node)
        _map_other_levels(graph, level, node)
        _map_conditions(graph, level, node)


def level_node(graph: DocumentGraph, scale: Level | Cause, level: int) -> Node:
    return graph.node("Level", f"{scale.kind}/{scale.scale}/{level}")


def _map_stretches(graph: DocumentGraph, level: Level, node: Node) -> None:
    text = graph.node("Text", 0)
    for span in level.triggers:
        graph.link(node, "COVERS", text, role="criteria", **graph.place(span))
    for stretch in find_stretches(level, graph.document.levels):
        source = to_plain(stretch, without={"span"})
        graph.link(node, "COVERS", text, role="actions", **source, **graph.place(stretch.span))


def _map_other_levels(graph: DocumentGraph, level: Level, node: Node) -> None:
    for inherited in level.inherits:
        graph.link(
            node,
            "INHERITS",
            level_node(graph, level, inherited.level),
            clause=inherited.clause.text,
            part=inherited.part or None,
            optional=inherited.optional,
            **graph.place(inherited.clause),
        )
    for cause in level.started_by:
        grade = level_node(graph, cause, cause.level)
        graph.link(node, "STARTED_BY", grade, clause=cause.clause.text, **graph.place(cause.clause))


def _map_conditions(graph: DocumentGraph, level: Level, node: Node) -> None:
    for n, condition in enumerate(level.conditions):
        parent = graph.add(
            node,
            "STARTS_WHEN",
            Node("Condition", f"{node.key}/{n}"),
            clause=condition.clause.text,
            group=condition.group,
            lead_in=condition.lead_in and condition.lead_in.text,
            lead_in_start=condition.lead_in and condition.lead_in.start,
            **graph.place(condition.clause),
        )
        for m, threshold in enumerate(condition.thresholds):
            graph.add(
                parent,
                "HAS_THRESHOLD",
                Node("Threshold", f"{parent.key}/{m}"),
                **to_plain(threshold, without={"figure"}),
                figure=threshold.figure.text,
                **graph.place(threshold.figure),
            )
