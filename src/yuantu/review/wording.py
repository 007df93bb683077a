"""Corrections in words, for the history page and the command line."""

from functools import cache

from yuantu.i18n import _
from yuantu.review.shapes import State
from yuantu.schema.correction import Correction, Verdict
from yuantu.schema.document import Kind
from yuantu.schema.extraction import Entity
from yuantu.schema.item import Item
from yuantu.schema.ontology import bundled_ontology, task_frame
from yuantu.schema.task import Task, mark_haste


def name_verdicts() -> dict[Verdict, str]:
    names = (_("accepted"), _("fixed"), _("rejected"), _("newly added"), _("merged"), _("split"))
    return dict(zip(Verdict, names, strict=True))


def name_states() -> dict[State, str]:
    names = (_("in effect"), _("undone"), _("no longer matches"), _("its document is removed"))
    return dict(zip(State, names, strict=True))


def describe(correction: Correction) -> str:
    if renaming := correction.renaming:
        return f"{renaming.source} ⇒ {renaming.target}"
    items = filter(None, (correction.before, correction.after))
    return " ⇒ ".join(dict.fromkeys(map(_describe_item, items)))


def _describe_item(item: Item) -> str:
    if isinstance(item, Task):
        return _describe_task(item)
    if isinstance(item, Entity):
        return f"{item.span.text}（{'，'.join([_title(item.type), *item.attributes.values()])}）"
    return f"{_describe_item(item.head)} —{_title(item.type)}→ {_describe_item(item.tail)}"


def _describe_task(task: Task) -> str:
    frame = task_frame()
    roles = {
        frame.roles["counterparts"]: task.counterparts,
        "受调度": task.directed,
        frame.roles["condition"]: [task.condition],
        frame.roles["deadline"]: [task.deadline],
    }
    notes = [frame.labels[label] for label in (task.kind, task.link) if label in frame.labels]
    notes += [f"{role}：{span.text}" for role, spans in roles.items() for span in spans if span]
    actors = ("或" if task.either else "、").join(actor.text for actor in task.actors)
    action = task.modality.mark(mark_haste(task.action.text, task.immediate))
    return f"{actors}：" * bool(actors) + action + f"（{'；'.join(notes)}）" * bool(notes)


@cache
def _title(label: str) -> str:
    """A type of a user's own goes by its label."""
    bundled = map(bundled_ontology, (Kind.CASE, Kind.REGULATION, Kind.POLICY))
    declared = (own.entities.get(label) or own.relations.get(label) for own in bundled)
    return next((own.title for own in declared if own), label)
