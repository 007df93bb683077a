"""Make a crowded view smaller: all but the shown steps are gathered by those who do them."""

import math
from collections.abc import Set
from dataclasses import replace
from itertools import filterfalse

from yuantu.process.casting import SHARED_LANE, Casting
from yuantu.process.model import (
    NOTHING,
    Activity,
    Block,
    Choice,
    Fold,
    Parallel,
    Sequence,
    activities,
    bodies,
    branches,
    by_team,
    in_parallel,
    in_sequence,
    step_numbers,
)

# About as many shapes as stand in a line, or in a column, on one screen.
LONGEST_CHAIN = 7
LONGEST_COLUMN = 12
KEPT_OF_CHAIN = 3
KEPT_OPTIONS = 8

_Group = list[Block]


class Folder:
    """Folds one view. Each fold holds less than the view does, so their nesting has an end."""

    def __init__(self, view: Block, shown: Set[int], casting: Casting, most_cards: int) -> None:
        self._size = _size(view)
        self._shown = shown
        self._casting = casting
        self._most_cards = most_cards

    def fold(self, block: Block) -> Block:
        if isinstance(block, Activity) or block == NOTHING:
            return block
        if self._is_joint_step(block):
            return self._card([block])
        if isinstance(block, Parallel):
            return self._fold_parallel(block)
        if not self._is_open(block):
            return self._card([block])
        if isinstance(block, Sequence) and len(block.parts) > LONGEST_CHAIN:
            return self._fold_chain(block)
        if isinstance(block, Choice) and len(block.parts) > LONGEST_COLUMN:
            return self._fold_options(block)
        return replace(block, parts=tuple(map(self.fold, block.parts)))

    def _is_joint_step(self, block: Block) -> bool:
        """Its copies and their gateways would take the room of three steps."""
        first, *copies = activities(block)
        is_one = self._casting.is_joint(first.step) and all(
            c.number == first.number for c in copies
        )
        return is_one and 1 + len(copies) < self._size

    def _is_open(self, block: Block) -> bool:
        return _size(block) == self._size or not self._shown.isdisjoint(step_numbers(block))

    def _fold_chain(self, block: Sequence) -> Block:
        """How it starts stays in view, and so does its end, where the departments' duties are."""
        first, middle = block.parts[:KEPT_OF_CHAIN], list(block.parts[KEPT_OF_CHAIN:-1])
        runs = _deal(middle, min(KEPT_OF_CHAIN, math.ceil(len(middle) / LONGEST_CHAIN)))
        cards = (self._card([in_sequence(run)]) for run in runs)
        return in_sequence([*map(self.fold, first), *cards, self.fold(block.parts[-1])])

    def _fold_options(self, block: Choice) -> Block:
        """If none of the first is chosen, the choice goes on inside a fold."""
        rest = Choice(block.parts[KEPT_OPTIONS:], block.conditions[KEPT_OPTIONS:])
        parts = (*map(self.fold, block.parts[:KEPT_OPTIONS]), self._card([rest]))
        return Choice(parts, block.conditions[:KEPT_OPTIONS])

    def _fold_parallel(self, block: Parallel) -> Block:
        parts = list(branches(block))
        if len(parts) == 1 and self._is_open(block):
            parts = list(block.parts)
        opened = [self.fold(part) for part in parts if self._is_open(part)]
        teams = by_team(filterfalse(self._is_open, parts))
        return in_parallel([*opened, *map(self._card, self._regroup(teams))])

    def _regroup(self, teams: list[_Group]) -> list[_Group]:
        if len(teams) == 1 and _size(Parallel(tuple(teams[0]))) == self._size:
            return _deal(teams[0], min(self._most_cards, 2 + len(teams[0]) // (2 * LONGEST_COLUMN)))
        own: list[_Group] = []
        shared: list[_Group] = []
        for team in teams:
            lane = self._casting.lane(Parallel(tuple(team)))
            (shared if lane == SHARED_LANE else own).append(team)
        return [*own, *_merge(shared, self._most_cards)]

    def _card(self, group: _Group) -> Block:
        whole = in_parallel(group)
        return (
            whole if isinstance(whole, Activity) else Fold(self._casting.lane(whole), tuple(group))
        )


def _size(block: Block) -> int:
    return 1 if isinstance(block, Activity) else sum(map(_size, block.parts))


def _deal(blocks: _Group, count: int) -> list[_Group]:
    """Into so many runs of about one length."""
    return [blocks[n * len(blocks) // count : (n + 1) * len(blocks) // count] for n in range(count)]


def _merge(groups: list[_Group], most: int) -> list[_Group]:
    """Neighbours in the text have kindred duties; the smallest pair is joined first."""
    weights = [len("、".join(bodies(group[0]))) + len(group) for group in groups]
    while len(groups) > most:
        n = min(range(len(groups) - 1), key=lambda n: weights[n] + weights[n + 1])
        groups[n : n + 2] = [groups[n] + groups[n + 1]]
        weights[n : n + 2] = [weights[n] + weights[n + 1]]
    return groups
