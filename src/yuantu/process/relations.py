"""From each step's link to the step before it, to the order of the whole response."""

from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from yuantu.process.model import (
    NOBODY,
    Activity,
    Block,
    Choice,
    in_parallel,
    in_sequence,
    one_of,
    only_if,
)
from yuantu.schema.response import Response, Step
from yuantu.schema.runs import split_runs
from yuantu.schema.task import Link, Modality, TaskKind


class _Numbered(NamedTuple):
    number: int
    step: Step


# Steps of which one is done; mostly a single step.
_Options = list[_Numbered]
# What is done side by side at one point of a chain; mostly a single step too.
_Stage = list[_Options]


def build_process(response: Response) -> Block:
    """No order is stated between passages, or between own and inherited tasks, so none is drawn."""
    steps = (_Numbered(*pair) for pair in enumerate(map(_by_modality, response.steps), 1))
    return in_parallel(map(_passage, split_runs(steps, _continues_passage)))


def _by_modality(step: Step) -> Step:
    """What is only allowed can be skipped, and what is forbidden sends and receives nothing."""
    if step.modality == Modality.MAY:
        return replace(step, condition=step.condition or "酌情")
    if step.modality == Modality.MUST_NOT:
        return replace(step, kind=TaskKind.NORMAL, counterparts=())
    return step


def _continues_passage(passage: list[_Numbered], new: _Numbered) -> bool:
    step = new.step
    return step.link != Link.START and step.inherited_from == passage[-1].step.inherited_from


def _continues_stage(stage: _Stage, new: _Options) -> bool:
    """In 核实后，上报省政府，并通报邻省, both messages wait for the check."""
    first, step = stage[0][0].step, new[0].step
    return (
        (first.link, step.link) == (Link.SEQUENCE, Link.PARALLEL)
        and first.kind == step.kind == TaskKind.SEND
        and first.actors == step.actors
    )


def _passage(steps: list[_Numbered]) -> Block:
    """Chains run side by side, but the steps that always open the first one come before all."""
    options = split_runs(steps, lambda _, new: new.step.link == Link.CHOICE)
    stages = split_runs(options, _continues_stage)
    first, *others = split_runs(stages, lambda _, new: new[0][0].step.link == Link.SEQUENCE)
    if not others:
        return in_sequence(_chain(first))
    opening = list(takewhile(lambda stage: not _shared_condition(stage), first[:-1]))
    branches = (in_sequence(_chain(chain)) for chain in (first[len(opening) :], *others))
    return in_sequence([*_chain(opening), in_parallel(branches)])


def _chain(stages: list[_Stage]) -> list[Block]:
    """Steps in a row under one condition are skipped together."""
    blocks: list[Block] = []
    for condition, run in groupby(stages, _shared_condition):
        parts = [in_parallel(_choice(options, condition) for options in stage) for stage in run]
        blocks += [only_if(condition, in_sequence(parts))] if condition else parts
    return blocks


def _shared_condition(stage: _Stage) -> str | None:
    conditions = {step.condition for options in stage for _, step in options}
    return conditions.pop() if len(conditions) == 1 else None


def _choice(options: _Options, given: str | None) -> Block:
    """Where no option's condition holds, one without a condition is done, or else nothing."""
    guarded: list[Block] = []
    conditions: list[str] = []
    plain: list[Block] = []
    for number, step in options:
        if step.condition and step.condition != given:
            guarded.append(_task(number, step))
            conditions.append(step.condition)
        else:
            plain.append(_task(number, step))
    return Choice((*guarded, one_of(plain)), tuple(conditions)) if guarded else one_of(plain)


def _task(number: int, step: Step) -> Block:
    actors = dict.fromkeys(step.actors or (NOBODY,))
    copies = (Activity(step, actor, number, copy) for copy, actor in enumerate(actors, 1))
    return one_of(copies) if step.either else in_parallel(copies)
