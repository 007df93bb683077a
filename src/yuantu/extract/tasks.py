"""The tasks in a document: who does what, under which condition and by when."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from yuantu.extract.folder import BUNDLED
from yuantu.extract.manner import add_manner
from yuantu.extract.model import PromptModel
from yuantu.extract.passages import cut_passages
from yuantu.schema.document import Document
from yuantu.schema.frame import Frame, Prompts
from yuantu.schema.level import Level
from yuantu.schema.section import Section, SectionKind, enclosing
from yuantu.schema.span import Span, find_within
from yuantu.schema.task import Link, Task, TaskKind


@cache
def _bundled_model() -> PromptModel:
    return PromptModel(BUNDLED)


def find_tasks(document: Document, prompts: Prompts) -> tuple[Task, ...]:
    tasks = [
        _as_task(frame, passage)
        for passage in cut_passages(document)
        for frame in _bundled_model().find_frames(
            passage.text, prompts, partial(_reach, document.sections, passage)
        )
    ]
    return add_manner(document.text, _mark_starts(tasks, document.levels))


def _reach(sections: Sequence[Section], passage: Span, mention: Span) -> range:
    """A body or a condition carries on through a list, but never into the next level's section."""
    for section in enclosing(sections, passage.start + mention.start):
        if section.kind is not SectionKind.ITEM:
            return range(section.start - passage.start, section.end - passage.start)
    return range(len(passage.text))


def _as_task(frame: Frame, passage: Span) -> Task:
    offset = passage.start
    found = {**frame.roles, "actors": _in_one_sentence(frame.roles["actors"], passage.text)}
    roles = {role: tuple(span.shift(offset) for span in spans) for role, spans in found.items()}
    kind = TaskKind(_likeliest(frame, "send", "receive") or TaskKind.NORMAL)
    return Task(
        action=frame.subject.shift(offset),
        actors=roles["actors"],
        either=len(roles["actors"]) > 1 and _likeliest(frame, "either") is not None,
        kind=kind,
        counterparts=() if kind is TaskKind.NORMAL else roles["counterparts"],
        condition=_surest(roles["condition"]),
        deadline=_surest(roles["deadline"]),
        link=Link(_likeliest(frame, "sequence", "choice") or Link.PARALLEL),
    )


def _in_one_sentence(actors: tuple[Span, ...], text: str) -> list[Span]:
    """Bodies that act together are named together, so the surest one's sentence decides."""
    surest = _surest(actors)
    return [
        actor
        for actor in actors
        if surest and not {"。", "\n"} & {*text[slice(*sorted([actor.start, surest.start]))]}
    ]


def _likeliest(frame: Frame, *labels: str) -> str | None:
    best = max(labels, key=frame.labels.__getitem__)
    return best if frame.labels[best] > 0.5 else None


def _surest(spans: tuple[Span, ...]) -> Span | None:
    return max(spans, key=lambda span: span.confidence, default=None)


def _mark_starts(tasks: Sequence[Task], levels: Sequence[Level]) -> tuple[Task, ...]:
    """The first task of the text starts a process, and so does the first of each level."""
    offsets = [task.action.start for task in tasks]
    firsts = {0}.union(*(find_within(offsets, level.actions)[:1] for level in levels))
    return tuple(
        replace(task, link=Link.START) if n in firsts else task for n, task in enumerate(tasks)
    )
