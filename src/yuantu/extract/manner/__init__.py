"""How a task is to be done: as a duty, by leave or never; at once; and through which bodies."""

from collections.abc import Sequence
from dataclasses import replace

from yuantu.extract.manner.directed import find_directed
from yuantu.extract.manner.lead_ins import find_lead_ins
from yuantu.extract.manner.modality import find_modalities, with_negation
from yuantu.extract.manner.patterns import PATTERNS, clause_before
from yuantu.schema.task import Modality, Task


def add_manner(text: str, tasks: Sequence[Task]) -> tuple[Task, ...]:
    """Takes tasks in text order. An action grows to take in a 不得 or 禁止 just before it."""
    tasks = [with_negation(text, task) for task in tasks]
    lead_ins = find_lead_ins(text, [task.action.start for task in tasks])
    modalities = find_modalities(text, tasks, lead_ins)
    actors = {actor.text for task in tasks for actor in task.actors}
    return tuple(
        replace(
            task,
            modality=modality,
            immediate=modality is not Modality.MUST_NOT and _is_immediate(text, task, lead_in),
            directed=find_directed(task.action, actors),
        )
        for task, modality, lead_in in zip(tasks, modalities, lead_ins, strict=True)
    )


def _is_immediate(text: str, task: Task, lead_in: str) -> bool:
    """In 督促企业立即整改 it is the firm that must hurry."""
    own_words = PATTERNS["ordering"].split(task.action.text, maxsplit=1)[0]
    return bool(
        PATTERNS["at_once"].search(own_words)
        or PATTERNS["at_once_before"].search(clause_before(text, task.action.start))
        or PATTERNS["at_once_lead_in"].search(lead_in)
    )
