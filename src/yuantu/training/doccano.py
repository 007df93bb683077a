"""One line of a doccano export, as a labelled passage."""

from collections.abc import Mapping
from typing import Any

from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.span import Span
from yuantu.training.examples import Example


def as_example(line: Mapping[str, Any]) -> Example:
    text = line["text"]
    entities = {
        e["id"]: Entity(e["label"], Span.cut(text, e["start_offset"], e["end_offset"]))
        for e in line["entities"]
    }
    relations = tuple(
        Relation(r["type"], entities[r["from_id"]], entities[r["to_id"]]) for r in line["relations"]
    )
    return Example(text, Extraction.join([Extraction(tuple(entities.values()), relations)]))
