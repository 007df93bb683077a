"""Answers in Chinese. They keep to the document's own words wherever they can."""

import re
from collections import defaultdict
from collections.abc import Sequence

from yuantu.kg.store import Row
from yuantu.qa.clauses import is_inferred, words_before
from yuantu.schema.answer import Answer, Source
from yuantu.schema.metadata import Bearing
from yuantu.schema.response import name_level
from yuantu.schema.stored import Standing, StoredDocument
from yuantu.schema.task import Modality, mark_haste

MOST_ANSWERS, MOST_DUTIES = 6, 120
# The longest stretch from an actor to the end of its action that is quoted whole.
LONGEST_STATEMENT = 120
BARE_VERB = 2
ITEM_NUMBER = re.compile(r"^(?:[（(][\d一二三四五六七八九十]+[）)]|\d+[.、）)](?!\d)|[①-⑳])?\s*")


def not_found(reason: str = "") -> Answer:
    return Answer(False, f"未找到。{reason}")


def count_unlisted(count: int) -> list[str]:
    return [f"另有{count}项未列出，请把问题问得更具体。"] if count > 0 else []


def cite_clause(document: StoredDocument, section: str, quote: str) -> Source:
    return Source(document.file, section, quote, document.title, document.id)


def warn(document: StoredDocument) -> list[str]:
    match document.standing:
        case Standing.REPEALED:
            return [f"注意：《{document.title}》已被{document.changed_by(Bearing.REPEALS)}废止。"]
        case Standing.AMENDED:
            return [f"注意：《{document.title}》已被{document.changed_by(Bearing.AMENDS)}修改。"]
        case Standing.EXPIRED:
            return [f"注意：《{document.title}》的有效期已于{document.metadata.expires}届满。"]
        case Standing.NO_REPEAL_FOUND:
            return []


def word_who(plan: StoredDocument, levels: Sequence[Row], tasks: Sequence[Row]) -> Answer:
    shown = tasks[:MOST_ANSWERS]
    lines = [f"{_label(task, levels)}{_with_manner(task, _statement(task))}。" for task in shown]
    return _answer(plan, levels, lines, shown, len(tasks))


def word_duties(plan: StoredDocument, levels: Sequence[Row], tasks: Sequence[Row]) -> Answer:
    """A body's own tasks, then those in which another sets it to work."""
    shown = sorted(tasks, key=lambda task: not task["is_own"])[:MOST_DUTIES]
    actions: dict[str, list[str]] = defaultdict(list)
    for task in shown:
        who = _join(task, "name") or "（主体见条文）"
        # One line for each modality, so that a tag's reach is never in doubt.
        heading = _label(task, levels) + Modality(task["modality"]).mark(who)
        actions[heading].append(mark_haste(_duty(task), task["immediate"]))
    lines = [f"{who}：{'；'.join(dict.fromkeys(done))}。" for who, done in actions.items()]
    return _answer(plan, levels, lines, shown, len(tasks))


def _answer(
    plan: StoredDocument,
    levels: Sequence[Row],
    lines: Sequence[str],
    shown: Sequence[Row],
    total: int,
) -> Answer:
    level = name_level(levels[0]["scale"], levels[0]["level"]) if len(levels) == 1 else ""
    more = count_unlisted(total - len(shown))
    text = "\n".join([*warn(plan), f"《{plan.title}》{level}：", *dict.fromkeys(lines), *more])
    sources = dict.fromkeys(
        cite_clause(plan, part["section"], part["clause"])
        for task in shown
        for part in (task, *task["actors"])
        if part["clause"]
    )
    return Answer(True, text, tuple(sources))


def _label(task: Row, asked: Sequence[Row]) -> str:
    """Which levels a task holds at, unless the heading has said so, and what is a guess."""
    notes = []
    if len(asked) != 1:
        levels = [task["asked_level"]] if asked else task["levels"]
        notes += sorted({name_level(level["scale"], level["level"]) for level in levels})
    if task["inherited_from"]:
        verb = "可参照" if task["optional"] else "沿用"
        notes.append(verb + name_level("", task["inherited_from"]))
    if is_inferred(task):
        notes.append("主体据上文推断")
    if not task["is_own"]:
        notes.append(f"{'、'.join(sorted(set(task['directed'])))}受调度")
    return f"【{'、'.join(notes)}】" if notes else ""


def _statement(task: Row) -> str:
    """The sentence's own words, from the start of the first actor's phrase to the action's end.

    So a name that the model cut short or missed in a list is still shown.
    """
    clause, action, actors, at = task["clause"], task["action"], task["actors"], task["at"]
    first_actor = at - max(0, task["start"] - actors[0]["start"])
    start = max(0, *(clause.rfind(mark, 0, first_actor) + 1 for mark in "，；：\t"))
    words = ITEM_NUMBER.sub("", clause[start : at + len(action)])
    if first_actor < 0 or len(words) > LONGEST_STATEMENT:
        words = f"{_join(task, 'mention')}：{action}"
    elif not all(actor["mention"] in words for actor in actors):
        words = ITEM_NUMBER.sub("", clause[start:].rstrip("。"))
    return _with_condition(task, words)


def _duty(task: Row) -> str:
    """参加 or 批准 says nothing by itself, so it comes with the words that lead up to it."""
    action: str = task["action"]
    if len(action) <= BARE_VERB:
        return f"{action}（“{ITEM_NUMBER.sub('', words_before(task, '；'))}{action}”）"
    return _with_condition(task, action)


def _join(task: Row, form: str) -> str:
    names = dict.fromkeys(actor[form] for actor in task["actors"])
    return ("或" if task["either"] else "、").join(names)


def _with_manner(task: Row, words: str) -> str:
    return Modality(task["modality"]).mark(mark_haste(words, task["immediate"]))


def _with_condition(task: Row, words: str) -> str:
    condition = task["condition"]
    return f"{words}（{condition}）" if condition and condition not in words else words
