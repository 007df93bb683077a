"""XES as a table, in which the attributes of a trace are columns named `case:…`."""

import io
import re
from collections.abc import Iterator

from lxml import etree

from yuantu.errors import UnreadableFileError
from yuantu.forecast.reading.tables import Row, Table, check_size
from yuantu.i18n import _
from yuantu.ingest.readers import refusals

_CASE = "case:concept:name"


def is_xml(content: bytes) -> bool:
    head = content[:400].replace(b"\0", b"")
    return bool(re.match(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(?:[?!]|(?:\w+:)?log\b)", head))


def read_xes(content: bytes) -> Table:
    # A trace is parsed whole, so a vast one must be refused before it fills the memory.
    check_size(content.count(b"<event"), cells=content.count(b"<"))
    rows: list[tuple[int, Row]] = []
    headings: dict[str, str] = {}
    names: set[str] = set()
    for number, trace in enumerate(_traces(content), 1):
        shared = {f"case:{key}": value for key, value in _attributes(trace).items()}
        # A trace is a case of its own, even without a name or with another's.
        name = shared.get(_CASE, str(number))
        shared[_CASE] = f"{name} ({number})" if name in names else name
        names.add(shared[_CASE])
        for event in trace.iterchildren("{*}event"):
            rows.append((event.sourceline or 0, row := _attributes(event) | shared))
            headings |= row
            check_size(len(rows), len(headings), len(rows) * len(headings))
    return Table(list(headings), rows)


def _traces(content: bytes) -> Iterator[etree._Element]:
    source = io.BytesIO(content.lstrip())
    try:
        for _event, trace in etree.iterparse(source, tag="{*}trace", resolve_entities=False):
            if trace.getroottree().docinfo.internalDTD is not None:
                raise refusals.declares_entities()
            yield trace
            trace.clear()
    except etree.XMLSyntaxError as error:
        message = _("The XES file is damaged or cut off: {cause}. Export it again.")
        raise UnreadableFileError(message.format(cause=error.msg)) from error


def _attributes(element: etree._Element) -> Row:
    pairs = ((child.get("key"), child.get("value")) for child in element)
    return {key: text for key, value in pairs if key and value and (text := value.strip())}
