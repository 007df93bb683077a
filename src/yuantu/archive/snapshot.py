"""The graph and its original files as they were at one moment, in a scratch folder.

Writers wait as little as can be. Each part is first copied while they go on, and is copied again,
with all of them held back, only if one of them did write.
"""

import gzip
import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from yuantu.archive.filling import hold
from yuantu.archive.manifest import EDGES, NODES, ORIGINALS, Contents
from yuantu.archive.rows import (
    BOOKKEEPING,
    EDGE,
    GRAPH_KEY,
    NODE,
    OWN_LABEL,
    SHA256,
    parse,
    to_line,
)
from yuantu.cypher import statement
from yuantu.errors import ArchiveError, OutdatedError, StoreError
from yuantu.i18n import _
from yuantu.kg.format import check_whole, revision
from yuantu.kg.originals import Originals
from yuantu.kg.store import Row, Run, Store

# The nodes that belong to documents, and all others. An edge goes with its target.
OWN, SHARED = "own", "shared"
KEYS_AT_ONCE = 500
Piece = tuple[list[Row], list[Row]]


@dataclass
class _Tally:
    labels: Counter[str] = field(default_factory=Counter)
    nodes: int = 0
    edges: int = 0
    originals: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Snapshot:
    folder: Path
    contents: Contents
    # The hashes of the original files that the graph names.
    originals: list[str]

    def lines(self, member: str) -> Iterator[bytes]:
        for part in (OWN, SHARED):
            with gzip.open(self.folder / f"{part}.{member}") as file:
                yield from file

    def rows(self, member: str) -> Iterator[Row]:
        return parse(self.lines(member))


def take_snapshot(store: Store, folder: Path, originals: Originals) -> Snapshot:
    tallies: dict[str, _Tally] = {}

    def copy(part: str, pieces: Iterable[Piece]) -> None:
        tallies[part] = _copy(pieces, folder, part, originals)

    def try_to_copy(part: str, read: Callable[[Run], Iterator[Piece]]) -> Row:
        """Gives the state of the graph before. A reader can stumble over a write under way."""
        before = store.write(_hold)
        with suppress(StoreError, ArchiveError):
            copy(part, _while_at(store, before["revision"], read(store.read)))
            return before
        return {}

    def finish(run: Run) -> None:
        now = _hold(run)
        if before_own.get("revision") != now["revision"]:
            copy(OWN, _own_pieces(run))
        # An entry on an incident's board changes the graph's node, but not the revision.
        if before_shared != now:
            copy(SHARED, _shared_pieces(run))

    (folder / ORIGINALS).mkdir(exist_ok=True)
    before_own = try_to_copy(OWN, _own_pieces)
    before_shared = try_to_copy(SHARED, _shared_pieces)
    store.write(finish)
    own, shared = tallies[OWN], tallies[SHARED]
    counts = own.labels["Document"], shared.labels["IncidentBoard"]
    contents = Contents(*counts, own.nodes + shared.nodes, own.edges + shared.edges)
    return Snapshot(folder, contents, sorted(own.originals))


def _hold(run: Run) -> Row:
    check_whole({"restoring": None} | (graph := hold(run)))
    return graph


def _while_at(store: Store, expected: int, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Gives up at the first write, since all must then be read again."""
    for piece in pieces:
        if revision(store) != expected:
            raise OutdatedError
        yield piece


def _own_pieces(run: Run) -> Iterator[Piece]:
    for document in sorted(row["document"] for row in run(statement("archive/owners"))):
        nodes = run(statement("archive/own_nodes"), document=document)
        yield nodes, run(statement("archive/own_edges"), document=document)


def _shared_pieces(run: Run) -> Iterator[Piece]:
    every = sorted((row["key"] for row in run(statement("archive/shared_keys"))), key=str)
    for start in range(0, len(every), KEYS_AT_ONCE):
        keys = every[start : start + KEYS_AT_ONCE]
        nodes = run(statement("archive/shared_nodes"), keys=keys)
        yield nodes, run(statement("archive/shared_edges"), keys=keys)


def _copy(pieces: Iterable[Piece], folder: Path, part: str, originals: Originals) -> _Tally:
    tally = _Tally()
    with (
        gzip.open(folder / f"{part}.{NODES}", "wb", compresslevel=1) as node_file,
        gzip.open(folder / f"{part}.{EDGES}", "wb", compresslevel=1) as edge_file,
    ):
        for nodes, edges in pieces:
            node_file.write(_sorted_lines(map(_portable, nodes), NODE))
            edge_file.write(_sorted_lines(edges, EDGE))
            tally.labels.update(label for node in nodes for label in node["labels"])
            tally.nodes += len(nodes)
            tally.edges += len(edges)
            for sha256 in filter(SHA256.fullmatch, _hashes(nodes)):
                tally.originals.add(sha256)
                _pin(originals.path(sha256), folder / ORIGINALS / sha256)
    return tally


def _portable(node: Row) -> Row:
    labels = sorted(label for label in node["labels"] if label != OWN_LABEL)
    for name in BOOKKEEPING if node["key"] == GRAPH_KEY else ["key"]:
        node["properties"].pop(name, None)
    return node | {"labels": labels}


def _sorted_lines(rows: Iterable[Row], shape: TypeAdapter[Any]) -> bytes:
    return b"".join(sorted(to_line(_checked(row, shape)) for row in rows))


def _checked(row: Row, shape: TypeAdapter[Any]) -> Row:
    """An archive that `restore` would refuse is no backup."""
    try:
        shape.validate_python(row)
    except ValidationError as error:
        message = _(
            "{key} cannot be exported, because of its {part}. Yuantu writes no such name or "
            "value, so undo what another tool has added there."
        )
        part = ".".join(map(str, error.errors()[0]["loc"][:2]))
        key = row.get("key") or row.get("source")
        raise ArchiveError(message.format(key=key, part=part)) from error
    return row


def _hashes(nodes: Iterable[Row]) -> Iterator[str]:
    return (node["properties"].get("sha256", "") for node in nodes if "File" in node["labels"])


def _pin(original: Path, pinned: Path) -> None:
    """It must outlive its document, which may be removed before the archive is written."""
    with suppress(FileNotFoundError):
        try:
            os.link(original, pinned)
        except FileExistsError:
            return
        except OSError:
            shutil.copyfile(original, pinned)
