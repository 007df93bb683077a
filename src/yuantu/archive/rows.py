"""Nodes and edges as lines of JSON, holding only what both stores can keep."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, with_config
from pydantic_core import from_json
from typing_extensions import TypedDict

from yuantu.i18n import _
from yuantu.kg.store import Row
from yuantu.schema.declarations import TypeName

MAX_LINE_BYTES, BATCH_BYTES = 128 << 20, 2 << 20
OWN_LABEL, GRAPH_KEY, ENDS = "Yuantu", "graph", ("source", "target")
# These properties of the graph's own node describe one store, and do not travel.
BOOKKEEPING = frozenset({"key", "revision", "changes", "board_events", "restoring", "restored"})
SHA256 = re.compile("[0-9a-f]{64}")


def _not_whole(number: object) -> object:
    """Or a whole number that is too large would pass as a real one."""
    return None if isinstance(number, int) else number


_Whole = Annotated[int, Field(ge=-(2**63), lt=2**63)]
_Real = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_not_whole)]
_Value = str | _Whole | _Real | bool | list[str] | list[_Whole | _Real] | list[bool]
_Properties = dict[Annotated[str, Field(pattern=r"^\w+$")], _Value]
_EXACT = ConfigDict(strict=True, extra="forbid")


@with_config(_EXACT)
class _Node(TypedDict):
    key: Annotated[str, Field(min_length=1)]
    labels: Annotated[list[TypeName], Field(min_length=1)]
    properties: _Properties


@with_config(_EXACT)
class _Edge(TypedDict):
    source: str
    type: TypeName
    target: str
    properties: _Properties


NODE: TypeAdapter[Any] = TypeAdapter(_Node)
EDGE: TypeAdapter[Any] = TypeAdapter(_Edge)
_ENCODER = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def to_line(row: Row) -> bytes:
    """Equal rows give equal bytes, whichever store they come from."""
    return _ENCODER.encode(row).encode() + b"\n"


def in_batches(file: IO[bytes]) -> Iterator[list[bytes]]:
    batch, size = [], 0
    for line in iter(partial(file.readline, MAX_LINE_BYTES), b""):
        if not line.endswith(b"\n"):
            raise ValueError(_("a line is too long, or is cut short"))
        batch.append(line)
        if (size := size + len(line)) >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def parse(lines: Iterable[bytes]) -> Iterator[Row]:
    return map(from_json, lines)
