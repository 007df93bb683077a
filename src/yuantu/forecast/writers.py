"""Cases as XES and CSV, under the column names that process-mining tools expect."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from lxml import etree

from yuantu.forecast.log import Case, Event, Value, spell
from yuantu.lexicon.typography import fit_for_xml
from yuantu.schema.spreadsheet import write_rows

_XES = "http://www.xes-standard.org/"
_EXTENSIONS = {
    "concept": "Concept",
    "time": "Time",
    "lifecycle": "Lifecycle",
    "org": "Organizational",
}


def write_xes(cases: Iterable[Case]) -> bytes:
    log = etree.Element("log", {"xes.version": "1849.2016", "xmlns": _XES})
    for prefix, name in _EXTENSIONS.items():
        etree.SubElement(log, "extension", name=name, prefix=prefix, uri=f"{_XES}{prefix}.xesext")
    for case in cases:
        trace = _add(log, "trace", {**case.attributes, "concept:name": case.id})
        for event in case.events:
            _add(trace, "event", _fields(event))
    return etree.tostring(log, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def write_csv(cases: Iterable[Case]) -> bytes:
    """A row for each event."""
    rows = [
        {f"case:{name}": value for name, value in case.attributes.items()}
        | {"case:concept:name": case.id, **_fields(event)}
        for case in cases
        for event in case.events
    ]
    first = ("case:concept:name", "concept:name", "time:timestamp")
    names = list(dict.fromkeys([*first, *(name for row in rows for name in row)]))
    return write_rows([names, *([row.get(name, "") for name in names] for row in rows)], spell)


def _fields(event: Event) -> dict[str, Value]:
    own: dict[str, Value | None] = {
        "concept:name": event.activity,
        "time:timestamp": event.time,
        "start_timestamp": event.start,
        "lifecycle:transition": event.lifecycle,
        "org:resource": event.resource,
    }
    given = {name: value for name, value in own.items() if value}
    return given | {name: value for name, value in event.attributes.items() if name not in own}


def _add(parent: etree._Element, tag: str, fields: Mapping[str, Value]) -> etree._Element:
    element = etree.SubElement(parent, tag)
    for key, value in fields.items():
        text = fit_for_xml(spell(value))
        etree.SubElement(element, _xes_type(value), key=fit_for_xml(key), value=text)
    return element


def _xes_type(value: Value) -> str:
    if isinstance(value, str):
        return "string"
    return "date" if isinstance(value, datetime) else "float"
