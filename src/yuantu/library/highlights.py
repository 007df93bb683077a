"""The spans that were extracted from a document."""

from collections.abc import Iterator

from yuantu.cypher import statement
from yuantu.kg.store import Row, Store
from yuantu.schema.library import Highlight

# An entity has the title of its own type.
TITLES = {
    "STATES": "任务",
    "PERFORMS": "主体",
    "RECEIVES": "对象",
    "SUPPLIES": "对象",
    "DIRECTED_IN": "对象",
    "HAS_LEVEL": "级别",
    "HAS_THRESHOLD": "阈值",
    "LISTS": "表中实体",
    "condition": "条件",
    "deadline": "时限",
}


def list_highlights(store: Store, document: str) -> list[Highlight]:
    """In text order, outer ones first. An actor of many tasks is there once."""
    found = [
        Highlight(
            row["title"] or TITLES.get(row["type"], "实体"),
            *(row[name] for name in ("start", "end", "method", "confidence")),
        )
        for row in store.read(statement("library/spans"), document=document)
        if row["start"] is not None
    ]
    for row in store.read(statement("library/qualifiers"), document=document):
        found += _find_qualifiers(row)
    return [own for _, own in sorted({(h.start, -h.end, h.title): h for h in found}.items())]


def _find_qualifiers(task: Row) -> Iterator[Highlight]:
    """Only those in the task's own sentence, where their place is certain."""
    for name in ("condition", "deadline"):
        if (words := task[name]) and (at := task["clause"].find(words)) >= 0:
            start = task["start"] + at
            yield Highlight(TITLES[name], start, start + len(words), task["method"])
