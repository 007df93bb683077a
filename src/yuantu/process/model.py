"""The process model: tasks in nested blocks. A block has one way in and one out, so it is sound."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeGuard

from yuantu.schema.response import Step

NOBODY = ""


@dataclass(frozen=True, slots=True)
class Activity:
    """One body's doing of a step. `number` counts the steps from 1, and `copy` a step's actors."""

    step: Step
    actor: str
    number: int
    copy: int


@dataclass(frozen=True, slots=True)
class Sequence:
    parts: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Parallel:
    parts: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """Exactly one part is done. `conditions` guard the first parts; one more is the default."""

    parts: tuple["Block", ...]
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Fold:
    """One body's parallel duties, shown as a single shape."""

    actor: str
    parts: tuple["Block", ...]


Block = Activity | Sequence | Parallel | Choice | Fold

NOTHING = Sequence(())


def in_sequence(blocks: Iterable[Block]) -> Block:
    parts = tuple(blocks)
    return parts[0] if len(parts) == 1 else Sequence(parts)


def in_parallel(blocks: Iterable[Block]) -> Block:
    parts = tuple(blocks)
    return Parallel(parts) if len(parts) > 1 else in_sequence(parts)


def one_of(blocks: Iterable[Block]) -> Block:
    parts = tuple(blocks)
    return Choice(parts) if len(parts) > 1 else in_sequence(parts)


def activities(block: Block) -> Iterator[Activity]:
    if isinstance(block, Activity):
        yield block
    else:
        for part in block.parts:
            yield from activities(part)


def bodies(block: Block) -> list[str]:
    """Those who act in a block, in order of appearance."""
    return list(dict.fromkeys(activity.actor for activity in activities(block)))


def step_numbers(block: Block) -> set[int]:
    return {activity.number for activity in activities(block)}


def forks(block: Block) -> TypeGuard[Parallel]:
    """Into different steps, and not into the copies of one."""
    return isinstance(block, Parallel) and len(step_numbers(block)) > 1


def branches(block: Block) -> Iterator[Block]:
    """What runs side by side in a block. The copies of a synchronous task stay together."""
    if forks(block):
        for part in block.parts:
            yield from branches(part)
    else:
        yield block


def by_team(blocks: Iterable[Block]) -> list[list[Block]]:
    """Those that the same bodies do, together."""
    teams: dict[frozenset[str], list[Block]] = {}
    for block in blocks:
        teams.setdefault(frozenset(bodies(block)), []).append(block)
    return list(teams.values())
