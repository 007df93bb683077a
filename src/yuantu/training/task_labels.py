"""A passage with labelled tasks, in the fields that `yuantu tasks --json` prints."""

from collections.abc import Mapping
from typing import Any

from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.ontology import task_frame
from yuantu.training.doccano import cut_label
from yuantu.training.examples import Example


def as_example(line: Mapping[str, Any]) -> Example:
    text = line["text"]
    return Example(text, Extraction.join(_as_extraction(task, text) for task in line["tasks"]))


def _as_extraction(task: Mapping[str, Any], text: str) -> Extraction:
    frame, held = task_frame(), {task["kind"], task["link"], task["either"] and "either"}
    labels = {prompt: float(name in held) for name, prompt in frame.labels.items()}
    extent = task["action"]["start"], task["action"]["end"]
    action = Entity(frame.subject, cut_label(text, *extent), labels=labels)
    tails = [
        Entity(prompt, cut_label(text, span["start"], span["end"]))
        for name, prompt in frame.roles.items()
        for span in (task[name] if isinstance(task[name], list) else [task[name]])
        if span
    ]
    return Extraction((action, *tails), tuple(Relation(t.type, action, t) for t in tails))
