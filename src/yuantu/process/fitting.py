"""Find the most open drawing of each view that fits one screen, by laying out and measuring."""

import math
from dataclasses import dataclass

from yuantu.process.captions import body_caption
from yuantu.process.casting import Casting
from yuantu.process.folding import Folder
from yuantu.process.graph import Heading, Manner, build_plane
from yuantu.process.layout import lay_out
from yuantu.process.model import (
    Block,
    Sequence,
    activities,
    bodies,
    branches,
    in_parallel,
    step_numbers,
)
from yuantu.process.shapes import Plane
from yuantu.process.sizes import fill_fold, header_length
from yuantu.process.spine import find_spine
from yuantu.process.summaries import fold_documentation

SCREEN_WIDTH = 1920
SCREEN_HEIGHT = 1080
# What the headers, the events and the margins leave for the tasks and gateways.
ROOM = 1640
# Short tasks and steps between lanes may leave up to this much more.
MOST_SLACK = 240
# No view with more can fit unfolded, so none is tried.
MOST_TASKS = 90
MOST_TEAMS_TRIED = 6
MOST_NARROWINGS = 3
MOST_REFUSALS = 4

# How many cards the shared lane may hold, and how many lines of its duties each tells.
DETAILS = (
    *((48, 6), (48, 4), (48, 2), (36, 2), (28, 2), (21, 2), (16, 3), (12, 4), (9, 5)),
    *((12, 2), (9, 2), (9, 1), (6, 1), (4, 1), (2, 1)),
)
# About what share of the screen a step down that list saves; a view far too large skips steps.
SAVED_PER_DETAIL = 0.2
# The chain of command may take all the room that cards at this detail leave.
MODEST = DETAILS.index((9, 1))


@dataclass(frozen=True, slots=True)
class _Attempt:
    shown: frozenset[int]
    detail: int
    plane: Plane

    @property
    def excess(self) -> float:
        """How many times too large it is; 1 for all that fit."""
        frame = self.plane.frame
        return max(1, frame.width / SCREEN_WIDTH, frame.height / SCREEN_HEIGHT)


def fit(view: Block, heading: Heading) -> Plane:
    """A laid-out plane, with one more inside each of its folds."""
    plane = _Search(view, heading).best().plane
    for node in plane.nodes:
        if node.fold:
            fill_fold(node)
            node.documentation = fold_documentation(node.steps)
            node.inside = fit(in_parallel(node.fold.parts), Heading(scope=node.id))
    return plane


class _Search:
    def __init__(self, view: Block, heading: Heading) -> None:
        self._view = view
        self._heading = heading
        self._room = ROOM

    def best(self) -> _Attempt:
        size = sum(1 for _ in activities(self._view))
        for shelved in (False, True) if size <= MOST_TASKS and self._lanes_fit() else ():
            attempt = self._unfolded(shelved)
            if attempt.excess == 1 or size <= 1:
                return attempt
        attempt = self._most_detailed(frozenset(), MODEST)
        if self._heading.pool:
            attempt = self._show(attempt, find_spine(self._view))
        self._room += max(0, min(MOST_SLACK, SCREEN_WIDTH - attempt.plane.frame.width))
        detailed = self._most_detailed(attempt.shown, 0)
        attempt = detailed if detailed.excess <= attempt.excess else attempt
        return attempt if attempt.detail else self._show(attempt, self._teams()[:MOST_TEAMS_TRIED])

    def _lanes_fit(self) -> bool:
        lanes = Casting(self._view, step_numbers(self._view), crowded=False).order
        return sum(header_length(body_caption(lane)) for lane in lanes) <= SCREEN_HEIGHT

    def _unfolded(self, shelved: bool) -> _Attempt:
        shown = frozenset(step_numbers(self._view))
        manner = Manner(Casting(self._view, shown, crowded=False), shelved)
        return _Attempt(shown, 0, self._lay_out(self._view, manner))

    def _folded(self, shown: frozenset[int], detail: int) -> _Attempt:
        casting, (cards, lines) = Casting(self._view, shown, crowded=True), DETAILS[detail]
        block = Folder(self._view, shown, casting, cards).fold(self._view)
        return _Attempt(shown, detail, self._lay_out(block, Manner(casting, True, lines)))

    def _most_detailed(self, shown: frozenset[int], first: int) -> _Attempt:
        """The first that fits, or else the one that comes nearest."""
        attempts = [last := self._folded(shown, first)]
        while last.excess > 1 and last.detail < len(DETAILS) - 1:
            detail = last.detail + math.ceil((last.excess - 1) / SAVED_PER_DETAIL)
            attempts.append(last := self._folded(shown, min(detail, len(DETAILS) - 1)))
        return min(attempts, key=lambda attempt: attempt.excess)

    def _show(self, attempt: _Attempt, wanted: list[Block]) -> _Attempt:
        """Open each in turn, unless the view would outgrow the screen."""
        refusals = 0
        for steps in map(step_numbers, wanted):
            if refusals < MOST_REFUSALS and not steps <= attempt.shown:
                wider = self._folded(attempt.shown | steps, attempt.detail)
                refusals += wider.excess > attempt.excess
                attempt = min(wider, attempt, key=lambda each: each.excess)
        return attempt

    def _teams(self) -> list[Block]:
        """The parallel duties that the view ends in, by those who do them."""
        teams: dict[tuple[str, ...], list[Block]] = {}
        last = self._view.parts[-1] if isinstance(self._view, Sequence) else self._view
        for branch in branches(last):
            teams.setdefault(tuple(bodies(branch)), []).append(branch)
        return list(map(in_parallel, teams.values()))

    def _lay_out(self, block: Block, manner: Manner) -> Plane:
        """The width that messages and the trigger take is known only afterwards."""
        room = self._room
        for _ in range(MOST_NARROWINGS):
            plane = lay_out(build_plane(block, self._heading, manner, room))
            if plane.frame.width <= SCREEN_WIDTH or plane.frame.height > SCREEN_HEIGHT:
                break
            room -= plane.frame.width - SCREEN_WIDTH + 40
        return plane
