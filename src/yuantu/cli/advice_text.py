"""Advice, as the terminal shows it."""

from collections.abc import Iterable, Iterator

from yuantu.i18n import _
from yuantu.schema.advice import Advice, Assignment, PlanAdvice, Verdict, group_by_body
from yuantu.schema.answer import Source
from yuantu.schema.matches import Case, Checklist


def advice_blocks(advice: Advice, body: str, in_full: bool) -> Iterator[list[str]]:
    yield [f"{name}: {'、'.join(words)}" for name, words in advice.features.labelled]
    if advice.gap:
        yield [advice.gap]
    elif not advice.found:
        yield [_("No advice. Say what has happened and where, with any figures.")]
    yield from (list(_checklist(checklist)) for checklist in advice.checklists)
    silent = [plan for plan in advice.plans[1:] if plan.verdict is Verdict.UNKNOWN]
    yield from (list(_plan(plan)) for plan in advice.plans if plan not in silent)
    yield [line for plan in silent for line in _heading(plan)]
    if advice.places:
        yield [_("These places have a plan of their own") + f": {'、'.join(advice.places)}"]
    if advice.plans:
        yield list(_tasks(advice.plans[0], body, in_full))
    yield from (list(_case(case)) for case in advice.cases)


def _checklist(checklist: Checklist) -> Iterator[str]:
    yield _("Procedure") + f": {checklist.situation} [{checklist.file} {checklist.section}]"
    yield from checklist.notices
    yield from (f"  {step.quote}" for step in checklist.steps)


def _heading(plan: PlanAdvice) -> Iterator[str]:
    yield f"《{plan.title}》{plan.headline}"
    yield from (f"  {notice}" for notice in plan.notices)


def _plan(plan: PlanAdvice) -> Iterator[str]:
    yield from _heading(plan)
    if plan.reason:
        yield f"  {plan.reason}"
    if sections := "、".join(dict.fromkeys(source.section for source in plan.sources)):
        yield f"  [{plan.file} {sections}]"


def _tasks(plan: PlanAdvice, body: str, in_full: bool) -> Iterator[str]:
    """Standing duties with no time limit are many, and are printed only when asked for."""
    shown = [t for t in plan.tasks if body or in_full or t.is_urgent or not t.all_levels]
    by_body = {name: own for name, own in group_by_body(shown).items() if body in name}
    if by_body:
        yield _("Tasks") + f": 《{plan.title}》"
    elif body:
        yield _("No body of this plan has {name} in its name.").format(name=body)
    for name, tasks in by_body.items():
        yield name
        yield from (f"  - {_task(task, name)}" for task in tasks)
    if left := len(plan.tasks) - len(shown):
        yield _("{count} more hold at all levels: add --body NAME or --all.").format(count=left)


def _task(task: Assignment, body: str) -> str:
    marks = "".join(f"【{mark}】" for mark in task.marks(body))
    return f"{marks}{task.words(body)} [{task.source.section}]"


def _case(case: Case) -> Iterator[str]:
    yield _("Past case") + f": {case.title} [{case.file}]"
    yield from case.notices
    yield from _quotes(_("Causes"), case.causes)
    yield from _quotes(_("Measures"), case.measures)
    yield from _quotes(_("Lessons"), case.lessons)


def _quotes(heading: str, sources: Iterable[Source]) -> Iterator[str]:
    for source in sources:
        yield f"  {heading}: {source.quote}" + (f" [{source.section}]" if source.section else "")
