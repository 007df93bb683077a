"""What a Document node says of its corrections, so that caches follow them."""

import hashlib
from collections.abc import Collection, Sequence

from yuantu.cypher import statement
from yuantu.kg.corrections.changes import update_nodes
from yuantu.kg.format import note_changes
from yuantu.kg.store import Row, Run
from yuantu.schema.correction import Correction


def find_stored(run: Run, document: str) -> Row | None:
    """The properties of its node."""
    rows = run(statement("corrections/document"), document=document)
    return rows[0]["document"] if rows else None


def stamp(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def uncorrected(digest: str) -> str:
    return digest.partition("-")[0]


def mark(digest: str, corrections: Sequence[Correction], merges: Collection[str]) -> Row:
    """`merges` are the ids of those that rename a body here. No other shared merge counts."""
    ids = " ".join(own.id for own in corrections if not own.is_shared or own.id in merges)
    suffix = f"-{stamp(ids)}" if ids else ""
    return {"digest": uncorrected(digest) + suffix, "merges": sorted(merges) or None}


def mark_again(
    run: Run, document: str, corrections: Sequence[Correction], merges: Collection[str]
) -> None:
    stored = find_stored(run, document) or {}
    marks = mark(stored["digest"], corrections, merges)
    if any(stored.get(name) != value for name, value in marks.items()):
        update_nodes(run, {document: marks})
        note_changes(run, [document])
