"""Corrections as nodes. Each document's hang from a log, which stays when the document goes."""

from collections.abc import Iterable, Sequence

from yuantu.cypher import statement
from yuantu.errors import StoreError
from yuantu.i18n import _
from yuantu.kg.corrections.changes import update_nodes
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import Node, Subgraph
from yuantu.kg.writing import write_subgraph
from yuantu.schema.correction import FORMAT, Correction
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_json, to_json, to_plain

# In place of a document's id: the log of the merges that hold in every document.
SHARED = "shared"


def read_logs(run: Run, *documents: str) -> list[Correction]:
    """In the order in which they take effect, undone ones too."""
    rows = run(statement("corrections/logged"), logs=[_log(id).key for id in documents])
    found = {correction.id: correction for correction in map(as_correction, rows)}
    return sorted(found.values(), key=lambda own: (own.number, own.time, own.id))


def in_force(run: Run, document: str) -> list[Correction]:
    return [own for own in read_logs(run, document, SHARED) if not own.undone_at]


def as_correction(row: Row) -> Correction:
    if row["format"] > FORMAT:
        message = _(
            "A correction has format {found}, and this Yuantu reads up to {known}. Upgrade."
        )
        raise StoreError(message.format(found=row["format"], known=FORMAT))
    return from_json(Correction, row["data"].encode())


def append(run: Run, correction: Correction) -> None:
    run(statement("write/create_nodes", "Correction"), rows=[_as_row(correction)])
    _enter(run, SHARED if correction.is_shared else correction.made_on, [correction])


def rewrite(run: Run, correction: Correction) -> None:
    row = _as_row(correction)
    update_nodes(run, {row.pop("key"): row})


def carry(run: Run, editions: Sequence[str], document: str) -> bool:
    """Enter earlier editions' corrections in a document's log too. Says whether any are new."""
    if not (offered := read_logs(run, *editions) if editions else []):
        return False
    held = {correction.id for correction in read_logs(run, document)}
    _enter(run, document, new := [own for own in offered if own.id not in held])
    return bool(new)


def correction_key(id: str) -> str:
    return f"Correction/{id}"


def _enter(run: Run, document: str, corrections: Iterable[Correction]) -> None:
    subgraph, log = Subgraph(bundled_ontology("review")), _log(document)
    subgraph.add(log.label, log.key, corrects=document)
    for correction in corrections:
        subgraph.link(log, "LOGS_CORRECTION", Node("Correction", correction_key(correction.id)))
    write_subgraph(run, subgraph)


def _log(document: str) -> Node:
    return Node("CorrectionLog", f"CorrectionLog/{document}")


def _as_row(correction: Correction) -> Row:
    """`data` is what is read. The rest is for people's own queries."""
    plain = to_plain(correction)
    names = ("id", "verdict", "author", "time", "made_on", "undone_by", "undone_at")
    place = {name: own[name] for own in plain["anchors"][:1] for name in ("section", "quote")}
    return {
        "key": correction_key(correction.id),
        "format": FORMAT,
        "data": to_json(correction).decode(),
        **{name: plain[name] for name in names if plain[name] is not None},
        **place,
    }
