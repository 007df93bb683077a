"""Which parts of a response belong in its top view: the chain of command, most wanted first."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from yuantu.lexicon.patternbook import PatternBook
from yuantu.process.model import Block, Sequence, activities, bodies, branches, forks
from yuantu.schema.task import TaskKind

PATTERNS = PatternBook(__package__, "spine.yaml")
MOST_OF_A_KIND = 4


def find_spine(process: Block) -> list[Block]:
    """What opens the response and what launches it; then consultations and reports, in turn."""
    strands = list(_strands(process))
    # What is inherited has been drawn at its own level.
    strands = [pair for pair in strands if _is_own(pair[0])] or strands
    opening = [strand for strand, opens in strands if opens]
    launches = [strand for strand, opens in strands if not opens and _says(strand, "launch")]
    leaders = {body for strand in (*opening[:3], *launches[:1]) for body in bodies(strand)}
    commands = [strand for strand, _ in strands if _is_command(strand, leaders)]
    consultations = [strand for strand in commands if _says(strand, "consultation")]
    reports = [strand for strand in commands if _reports(strand)]
    pairs = zip_longest(consultations[:MOST_OF_A_KIND], reports[:MOST_OF_A_KIND])
    first = (*opening[: 2 * MOST_OF_A_KIND], *launches[:MOST_OF_A_KIND])
    return [*first, *filter(None, chain(*pairs)), *commands[:2]]


def _strands(block: Block, opens: bool = False) -> Iterator[tuple[Block, bool]]:
    """The pieces that are shown or folded whole, and whether others wait for each."""
    if forks(block):
        for branch in branches(block):
            yield from _strands(branch, opens)
    elif isinstance(block, Sequence) and any(map(forks, block.parts)):
        for part in block.parts:
            yield from _strands(part, not forks(part))
    else:
        yield block, opens


def _is_own(strand: Block) -> bool:
    return any(not each.step.inherited_from for each in activities(strand))


def _is_command(strand: Block, leaders: set[str]) -> bool:
    return any(body in leaders or PATTERNS["command"].search(body) for body in bodies(strand)[:1])


def _says(strand: Block, pattern: str) -> bool:
    return any(PATTERNS[pattern].search(each.step.action) for each in activities(strand))


def _reports(strand: Block) -> bool:
    steps = (each.step for each in activities(strand))
    return any(step.kind != TaskKind.NORMAL and step.counterparts for step in steps)
