"""A log file becomes cases. Every format is first a table of text, with a row for each event."""

import gzip
import io
import zlib
from pathlib import Path

from yuantu.forecast.log import Case
from yuantu.forecast.reading.assembly import assemble
from yuantu.forecast.reading.layout import Layout
from yuantu.forecast.reading.tables import read_table
from yuantu.forecast.reading.xes import is_xml, read_xes
from yuantu.ingest.readers import read_bytes, refusals

__all__ = ["Layout", "parse_log", "read_log"]


def read_log(path: str | Path, layout: Layout | None = None) -> list[Case]:
    return parse_log(read_bytes(Path(path)), layout)


def parse_log(content: bytes, layout: Layout | None = None) -> list[Case]:
    """XES, CSV or a workbook, perhaps gzipped. The cases come in the order of their start."""
    layout = layout or Layout()
    content = _unpack(content) if content.startswith(b"\x1f\x8b") else content
    if not content.strip():
        raise refusals.empty()
    return assemble(read_xes(content) if is_xml(content) else read_table(content, layout), layout)


def _unpack(packed: bytes) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(refusals.MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise refusals.damaged() from error
    refusals.check_unpacked(len(content))
    return content
