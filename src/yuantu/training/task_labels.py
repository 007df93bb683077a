"""Passages with labelled tasks, in the fields that `yuantu tasks --json` prints."""

from collections.abc import Mapping
from typing import Any

from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.span import Span
from yuantu.training.examples import Example

ACTION = "行动"
ROLES = {"actors": "主体", "counterparts": "对象", "condition": "条件", "deadline": "时限"}
LABELS = {"send": "发送", "receive": "接收", "sequence": "顺序", "choice": "选择", "either": "任一"}


def as_example(passage: Mapping[str, Any]) -> Example:
    return Example(passage["text"], Extraction.join(map(_as_extraction, passage["tasks"])))


def _as_extraction(task: Mapping[str, Any]) -> Extraction:
    held = {task["kind"], task["link"], task["either"] and "either"}
    labels = {prompt: float(name in held) for name, prompt in LABELS.items()}
    action = Entity(ACTION, Span(**task["action"]), labels=labels)
    tails = [
        Entity(prompt, Span(**span))
        for name, prompt in ROLES.items()
        for span in (task[name] if isinstance(task[name], list) else [task[name]])
        if span
    ]
    return Extraction((action, *tails), tuple(Relation(t.type, action, t) for t in tails))
