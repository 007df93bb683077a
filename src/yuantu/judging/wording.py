"""A judgement in Chinese."""

import re

from yuantu.judging.terms import fold
from yuantu.lexicon.typography import clip
from yuantu.schema.judgement import Judgement, Met
from yuantu.schema.level import Level, ScaleKind
from yuantu.schema.response import name_level

_LONGEST = 220
_FULL_WIDTH = str.maketrans(",;:()", "，；：（）")
_KINDS = {ScaleKind.RESPONSE: "响应", ScaleKind.GRADE: "等级", ScaleKind.WARNING: "预警"}


def describe(judgement: Judgement) -> str:
    """The level, why, what is assumed or unused, and what would raise it, in 220 characters."""
    for room in (70, 45, 30, 18, 10):
        answer = _level(judgement) + _reasons(judgement, room) + _caveats(judgement, room)
        if len(whole := answer + _raising(judgement, room)) <= _LONGEST:
            return whole
    return _clip(answer, _LONGEST)


def _level(judgement: Judgement) -> str:
    if judgement.level is None:
        return f"按所给数字，未达到任何一级{_KINDS[judgement.kind]}的标准。"
    least = "至少" if judgement.is_at_least else ""
    if judgement.kind == ScaleKind.RESPONSE:
        return f"{least}{_name(judgement.level)}。"
    by = "预警分级" if judgement.kind == ScaleKind.WARNING else "事件分级"
    return f"{least}{_name(judgement.level)}（这是{by}，不是响应级别）。"


def _name(level: Level) -> str:
    if level.kind == ScaleKind.RESPONSE:
        return name_level(level.scale, level.level)
    name = "".join(level.name.text.split())
    if level.kind == ScaleKind.GRADE:
        return name
    hazard = re.sub("预警.*|警报", "", level.scale)
    return hazard + name.removeprefix(hazard) + ("" if re.search("预警|警报", name) else "预警")


def _reasons(judgement: Judgement, room: int) -> str:
    reasons = "；".join(_reason(met, room) for met in judgement.met[:3])
    grade = f"，属{_name(judgement.grade)}" if judgement.grade else ""
    return f"{reasons}{grade}。" if reasons else ""


def _reason(met: Met, room: int) -> str:
    return f"{_clip('、'.join(met.words), room)}，符合“{_clip(met.wording, room)}”"


def _caveats(judgement: Judgement, room: int) -> str:
    assumed = list(dict.fromkeys(words for met in judgement.met for words in met.assumes))
    whole = [words for words in assumed if not any(words in x and words != x for x in assumed)]
    premises = "、".join(f"“{_clip(words, room)}”" for words in whole)
    # A figure stands at the end of its words.
    unused = "、".join(words[-room:].translate(_FULL_WIDTH) for words in judgement.unused)
    return (f"前提是{premises}，请核实。" if whole else "") + (
        f"未能用上：{unused}。" if unused else ""
    )


def _raising(judgement: Judgement, room: int) -> str:
    if judgement.next_level is None:
        return ""
    if not judgement.open_conditions:
        return f"各数若应相加，则达{_name(judgement.next_level)}，请给出合计。"
    conditions = sorted(judgement.open_conditions, key=lambda c: len(c.clause.text) > room)
    quotes = "、".join(f"“{_clip(fold(c.clause.text), room)}”" for c in conditions[:2])
    more = "等情形" if len(conditions) > 2 else ""
    return f"若出现{quotes}{more}，可达{_name(judgement.next_level)}。"


def _clip(words: str, room: int) -> str:
    return clip(words.rstrip(",;。").translate(_FULL_WIDTH), room)
