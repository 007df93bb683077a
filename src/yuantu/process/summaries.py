"""What a fold tells of the duties inside it."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from yuantu.process.captions import DOUBTFUL, UNNAMED_BODY, body_caption, source, team_name
from yuantu.process.lettering import shorten
from yuantu.process.model import Block, Fold, activities, bodies, by_team, in_parallel
from yuantu.schema.response import Step
from yuantu.schema.task import Modality

LONGEST_TEAM = 150
# Fewer characters of a duty would say nothing.
SHORTEST_DIGEST = 6
# A longer one would leave a card no room for the duty.
LONGEST_CONDITION = 7


@dataclass(frozen=True, slots=True)
class Summary:
    everybody: str
    # Those who act together, and what they do.
    teams: tuple[tuple[str, str], ...]
    # The first duty of each team, for where there is no room to say whose it is.
    sample: str
    tally: str

    def caption(self, line: int, lines: int) -> str:
        """With about `lines` of `line` characters for the duties, each beside those who do it.

        The empty last line is where bpmn-js draws the plus sign.
        """
        if lines < len(self.teams):
            told = [self.everybody, shorten(self.sample, line * lines)]
        elif len(self.teams) == 1:
            told = [self.teams[0][0], shorten(self.teams[0][1], line * lines)]
        else:
            told = [_entry(*team, line, lines // len(self.teams)) for team in self.teams]
        return "\n".join(filter(None, [*told, self.tally])) + "\n"


def summarise(fold: Fold) -> Summary:
    """Those whom its lane names are not named again."""
    parts = by_team(fold.parts)
    teams = tuple((_team(own), _digest(steps_of(own))) for own in map(in_parallel, parts))
    if len(teams) == 1 and teams[0][0] == f"【{body_caption(fold.actor)}】":
        teams = (("", teams[0][1]),)
    sample = "；".join(_digest(steps_of(first)[:1]) for first, *_ in parts)
    return Summary(_team(fold), teams, f"含：{sample}", _tally(steps_of(fold)))


def fold_documentation(steps: tuple[Step, ...]) -> str:
    return "\n".join(
        f"{team_name(step) or UNNAMED_BODY}：{_digest((step,), len(step.condition or ''))}"
        + (f"【{DOUBTFUL}】" if step.doubtful else "")
        for step in steps
    )


def steps_of(block: Block) -> tuple[Step, ...]:
    return tuple({each.number: each.step for each in activities(block)}.values())


def _entry(team: str, digest: str, line: int, lines: int) -> str:
    lines += math.ceil((len(team) + SHORTEST_DIGEST) / line) - 1
    return team + shorten(digest, line * lines - len(team))


def _team(block: Block) -> str:
    names = bodies(block)
    either = all(step.either and set(step.actors) == set(names) for step in steps_of(block))
    whole = ("或" if either else "、").join(map(body_caption, names))
    if len(whole) > LONGEST_TEAM:
        whole = f"{whole[:LONGEST_TEAM].rsplit('、', 1)[0]}等{len(names)}个单位"
    return f"【{whole}】"


def _digest(steps: tuple[Step, ...], longest_condition: int = LONGEST_CONDITION) -> str:
    """A condition or a mark is said once for the steps that share it, up to the semicolon."""
    runs = groupby(steps, lambda step: (step.condition, step.modality))
    return "；".join(
        (f"{shorten(condition, longest_condition)}：" if condition else "")
        + modality.mark("，".join(s.action for s in run))
        for (condition, modality), run in runs
    )


def _tally(steps: tuple[Step, ...]) -> str:
    counts = {
        "项可选": sum(step.modality == Modality.MAY for step in steps),
        "项禁止": sum(step.modality == Modality.MUST_NOT for step in steps),
        "项限时": sum(step.is_timed for step in steps),
        f"项{DOUBTFUL}": sum(bool(step.doubtful) for step in steps),
        **Counter(f"项{source(step)}" for step in steps if step.inherited_from),
    }
    whole = [f"共{len(steps)}项"] if len(steps) > 1 else []
    return "，".join([*whole, *(f"{n}{what}" for what, n in counts.items() if n)])
