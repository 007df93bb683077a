"""What the explorer gives back."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Node:
    key: str
    label: str
    # The Chinese title of its label.
    title: str
    name: str
    # What tells it from its namesakes: its document and section, or its region.
    place: str = ""
    # That its document is repealed, amended or expired.
    notice: str = ""


@dataclass(frozen=True, slots=True)
class Edge:
    """Stands for all the edges of its type between its two nodes."""

    source: str
    type: str
    target: str
    title: str


@dataclass(frozen=True)
class Piece:
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()
    # The keys of the nodes that it is about.
    focus: tuple[str, ...] = ()
    # False where a limit on size or time left something out.
    is_whole: bool = True


@dataclass(frozen=True, slots=True)
class Bundle:
    """A node's neighbours of one label, by one type of edge in one direction."""

    type: str
    outgoing: bool
    label: str
    type_title: str
    label_title: str
    count: int


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    title: str
    section: str
    # The words meant, as offsets into the document's text.
    start: int
    end: int
    # Their sentence is `before + words + after`.
    before: str
    words: str
    after: str


@dataclass(frozen=True)
class Evidence:
    passages: tuple[Passage, ...] = ()
    method: str | None = None
    confidence: float | None = None
    # How it follows, where no words state it outright.
    derivation: str = ""
    # The id of the document that it comes from, if from one.
    document: str | None = None


@dataclass(frozen=True)
class Details:
    node: Node
    properties: dict[str, Any]
    evidence: Evidence
    bundles: tuple[Bundle, ...]
