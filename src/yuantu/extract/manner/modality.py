"""Must, may or must not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from yuantu.extract.manner.patterns import PATTERNS, REACH, clause_before
from yuantu.schema.span import Span
from yuantu.schema.task import Modality, Task


def with_negation(text: str, task: Task) -> Task:
    """Without its 不得 or 禁止, an action would say the opposite wherever it is quoted."""
    action = task.action
    word = PATTERNS["negation_before"].search(text, max(0, action.start - REACH), action.start)
    if word is None:
        return task
    return replace(task, action=Span.cut(text, word.start(), action.end, action.confidence))


def find_modalities(
    text: str, tasks: Sequence[Task], lead_ins: Sequence[str]
) -> Iterator[Modality]:
    """A task's own modal decides, then the one that it shares, then its list's lead-in."""
    end, previous = 0, Modality.MUST
    for task, lead_in in zip(tasks, lead_ins, strict=True):
        before = clause_before(text, task.action.start, end)
        if _is_precondition(task, before):
            yield Modality.MUST
            continue
        gap = text[end : task.action.start]
        previous = _stated(task, before) or _shared(task, gap, previous) or _of_list(lead_in)
        end = task.action.end
        yield previous


def _is_precondition(task: Task, before: str) -> bool:
    """In 可经指挥长同意后启动, the 可 passes over the approval."""
    action = task.action.text
    is_framed = action.startswith(("经", "报经")) or PATTERNS["precondition_before"].search(before)
    return bool(is_framed and PATTERNS["approval"].fullmatch(action))


def _stated(task: Task, before: str) -> Modality | None:
    action = "".join(task.action.text.split())
    if _forbids(task, action, before) or PATTERNS["forbidding_before"].search(before):
        return Modality.MUST_NOT
    if PATTERNS["allowing_action"].match(action) or PATTERNS["allowing_before"].search(before):
        return Modality.MAY
    if PATTERNS["obliging_action"].match(action) or PATTERNS["obliging_before"].search(before):
        return Modality.MUST
    return None


def _forbids(task: Task, action: str, before: str) -> bool:
    """The police who 禁止车辆通行 have a duty to impose a ban, and are forbidden nothing."""
    if PATTERNS["forbidding_action"].match(action):
        return True
    if not (ban := PATTERNS["ban"].match(action)):
        return False
    if any(PATTERNS["anyone"].search(actor.text) for actor in task.actors):
        return True
    if PATTERNS["ban_on_others"].match(action, ban.end()):
        return not task.actors and action.startswith("任何", ban.end())
    # In 提醒市民安全用气，严禁使用…, the actor that is carried over only passes the ban on.
    is_own = ban["strict"] and any(actor.text in before for actor in task.actors)
    return bool(is_own or not task.actors or PATTERNS["misdeed"].search(action))


def _shared(task: Task, gap: str, previous: Modality) -> Modality | None:
    """A modal runs on while only a connective stands between the actions."""
    if previous is Modality.MUST_NOT:
        return previous if PATTERNS["close_joint"].fullmatch(gap) else None
    if not PATTERNS["joint"].fullmatch(gap):
        return None
    # 可越级上报，并及时补报: whoever takes the liberty has the duty.
    return Modality.MUST if PATTERNS["attendant_duty"].match(gap + task.action.text) else previous


def _of_list(lead_in: str) -> Modality:
    if PATTERNS["forbidding_lead_in"].search(lead_in):
        return Modality.MUST_NOT
    return Modality.MAY if PATTERNS["allowing_lead_in"].search(lead_in) else Modality.MUST
