"""Every correction with what has become of it, and undoing one."""

from dataclasses import replace

from yuantu.cypher import statement
from yuantu.errors import CorrectionError, StaleItemError
from yuantu.i18n import _
from yuantu.kg.corrections.log import SHARED, as_correction, correction_key, read_logs, rewrite
from yuantu.kg.corrections.marks import find_stored
from yuantu.kg.documents import correcting
from yuantu.kg.format import revise
from yuantu.kg.store import Row, Run, Store
from yuantu.review.names import rename_bodies
from yuantu.review.shapes import Entry, State
from yuantu.review.signing import Signature, find_correction
from yuantu.schema.correction import Correction, Verdict
from yuantu.schema.item import BODY


def read_history(
    store: Store, document: str | None, state: State | None, skip: int, limit: int | None
) -> list[Entry]:
    """Newest first. A document's own has the merges made elsewhere that change its names."""
    entries = _of_document(store.read, document) if document else _of_all(store.read)
    wanted = (entry for entry in entries if state in (None, entry.state))
    return sorted(wanted, key=_age, reverse=True)[skip:][:limit]


def undo(store: Store, signature: Signature, id: str) -> Correction:
    def work(run: Run) -> Correction:
        if not (correction := find_correction(run, id)):
            raise CorrectionError(_("No correction has this id. The history lists them."))
        if correction.undone_at == signature.time:
            return correction
        if correction.undone_at:
            message = _("{author} has undone it already.")
            raise StaleItemError(message.format(author=correction.undone_by))
        logs = [row["id"] for row in run(statement("corrections/logs"), key=correction_key(id))]
        _check_nothing_follows(run, correction, logs)
        undone = replace(correction, undone_by=signature.author, undone_at=signature.time)
        with correcting(run, (log for log in logs if log != SHARED)):
            rewrite(run, undone)
        if correction.is_shared:
            rename_bodies(run, [row["id"] for row in run(statement("corrections/merged"), id=id)])
        return undone

    return revise(store, work, ())


def _check_nothing_follows(run: Run, correction: Correction, logs: list[str]) -> None:
    for later in read_logs(run, *logs):
        if later.follows == correction.id and not later.undone_at:
            message = _("{author} has corrected the same item since. Undo that first: {id}")
            raise StaleItemError(message.format(author=later.author, id=later.id))


def _of_document(run: Run, document: str) -> list[Entry]:
    stored = find_stored(run, document)
    merges = (stored or {}).get("merges", ())
    return [
        Entry(own, _state(own, stored), document)
        for own in read_logs(run, document, SHARED)
        if not own.is_shared or own.made_on == document or own.id in merges
    ]


def _of_all(run: Run) -> list[Entry]:
    """One that was carried to another edition is listed once, with the edition that is here."""
    entries: dict[str, Entry] = {}
    for row in run(statement("corrections/history")):
        own = as_correction(row)
        stored = find_stored(run, own.made_on) if own.is_shared else row["stored"]
        if stored or own.id not in entries:
            entries[own.id] = Entry(own, _state(own, stored), stored["key"] if stored else None)
    return list(entries.values())


def _state(correction: Correction, stored: Row | None) -> State:
    if correction.undone_at:
        return State.UNDONE
    if correction.is_shared:
        return State.APPLIED
    if not stored:
        return State.WAITING
    renaming = correction.renaming
    if correction.verdict is Verdict.MERGE and renaming and renaming.label == BODY:
        return State.APPLIED if correction.id in (stored.get("merges") or ()) else State.UNMATCHED
    return State.UNMATCHED if correction.id in (stored.get("unmatched") or ()) else State.APPLIED


def _age(entry: Entry) -> tuple[object, ...]:
    return entry.correction.time, entry.correction.number
