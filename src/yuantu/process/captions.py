"""What is written on the shapes and lines."""

from yuantu.process.lettering import shorten
from yuantu.process.model import Activity, Fold, activities
from yuantu.process.shapes import Flow
from yuantu.schema.response import Response, Step
from yuantu.schema.task import Modality, TaskKind

START = "开始"
END = "结束"
OTHERWISE = "否则"
UNNAMED_BODY = "未写明责任主体"

LONGEST_ACTION = 120
LONGEST_NOTE = 36
LONGEST_NAME = 30
LONGEST_CONDITION = 65
LONGEST_TRIGGER = 100
LONGEST_DIGEST = 56


def pool_caption(response: Response) -> str:
    return (
        f"{shorten(response.title, LONGEST_NAME)}\n{shorten(response.name, LONGEST_NAME)}".strip()
    )


def body_caption(name: str) -> str:
    return shorten(name, LONGEST_NAME) or UNNAMED_BODY


def start_caption(trigger: str) -> str:
    return shorten(trigger, LONGEST_TRIGGER) or START


def flow_caption(flow: Flow) -> str:
    """A line that only goes round a task speaks for itself."""
    if flow.is_default and not flow.bypass:
        return OTHERWISE
    return shorten(flow.condition, LONGEST_CONDITION)


def task_caption(activity: Activity) -> str:
    notes = (f"【{shorten(note, LONGEST_NOTE)}】" for note in _notes(activity))
    action = activity.step.modality.mark(shorten(activity.step.action, LONGEST_ACTION))
    return f"{action}\n{''.join(notes)}".strip()


def task_documentation(step: Step) -> str:
    source = f"{step.section} {step.clause}".strip()
    return source if step.action in step.clause else f"{source}\n{step.action}".strip()


def fold_caption(fold: Fold) -> str:
    steps = [activity.step for activity in activities(fold)]
    counts = {
        "项任务": sum(step.modality != Modality.MUST_NOT for step in steps),
        "项可选": sum(step.modality == Modality.MAY for step in steps),
        "项禁止": sum(step.modality == Modality.MUST_NOT for step in steps),
        "项有时限": sum(step.is_timed for step in steps),
        "项沿用": sum(bool(step.inherited_from) for step in steps),
    }
    heading = "，".join(f"{count}{what}" for what, count in counts.items() if count)
    digest = "；".join(step.modality.mark(f"{step.condition or ''}{step.action}") for step in steps)
    return f"【{body_caption(fold.actor)}：{heading}】\n{shorten(digest, LONGEST_DIGEST)}"


def _notes(activity: Activity) -> list[str]:
    step = activity.step
    limits = filter(None, ["立即" if step.immediate else None, step.deadline])
    notes = [f"时限：{'，'.join(limits)}"] if step.is_timed else []
    if unsaid := [name for name in step.counterparts if name not in step.action]:
        notes.append(f"{'来自' if step.kind == TaskKind.RECEIVE else '送'}：{'、'.join(unsaid)}")
    if others := [name for name in step.actors if name != activity.actor]:
        notes.append(
            f"{'或由' if step.either else '同步'}：{others[0]}{'等' if others[1:] else ''}"
        )
    if step.inherited_from:
        notes.append(f"沿用{'一二三四'[step.inherited_from - 1]}级")
    return notes
