"""One line of a doccano export, as a labelled passage."""

from collections.abc import Mapping
from typing import Any

from yuantu.i18n import _
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.span import Span
from yuantu.training.examples import Example


def as_example(line: Mapping[str, Any]) -> Example:
    text = line["text"] if "text" in line else line["data"]
    entities = {
        key: Entity(_name(label), cut_label(text, start, end))
        for key, start, end, label in _marks(line)
    }
    relations = tuple(
        Relation(_name(r["type"]), entities[r["from_id"]], entities[r["to_id"]])
        for r in line.get("relations") or ()
    )
    return Example(text, Extraction.join([Extraction(tuple(entities.values()), relations)]))


def _name(label: str) -> str:
    if not label.strip():
        raise ValueError(_("a label has no name"))
    return label.strip()


def _marks(line: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    """A project with relations exports objects, and one without `[start, end, label]`."""
    marks = line["entities" if "entities" in line else "labels" if "labels" in line else "label"]
    return [
        (mark.get("id", n), mark["start_offset"], mark["end_offset"], mark["label"])
        if isinstance(mark, dict)
        else (n, *mark)
        for n, mark in enumerate(marks)
    ]


def cut_label(text: str, start: int, end: int) -> Span:
    """Without the blanks that a mouse picks up at either edge."""
    if not (0 <= start < end <= len(text) and (words := text[start:end].strip())):
        message = _("the span from {start} to {end} is blank or lies outside the text")
        raise ValueError(message.format(start=start, end=end))
    start = text.index(words, start)
    return Span(words, start, start + len(words))
