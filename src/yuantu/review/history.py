"""Every correction with what has become of it, and undoing one."""

from dataclasses import replace

from yuantu.cypher import statement
from yuantu.errors import CorrectionError, StaleItemError
from yuantu.i18n import _
from yuantu.kg.corrections.log import SHARED, as_correction, correction_key, read_logs, rewrite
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
    entries: dict[str, Entry] = {}
    for row in store.read(statement("corrections/history")):
        entry = _as_entry(as_correction(row), row["log"], row["stored"])
        id = entry.correction.id
        if id not in entries or entry.document in {document} - {None} or not entries[id].document:
            entries[id] = entry
    merges = store.read(statement("corrections/document"), document=document) if document else []
    used = {id for row in merges for id in row["document"].get("merges", ())}
    wanted = (
        entry
        for id, entry in entries.items()
        if state in (None, entry.state) and (document in (None, entry.document) or id in used)
    )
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


def _as_entry(correction: Correction, log: str, stored: Row | None) -> Entry:
    """`stored` is the document whose log it is in."""
    document = correction.made_on if log == SHARED else stored and log
    return Entry(correction, _state(correction, stored), document or None)


def _state(correction: Correction, stored: Row | None) -> State:
    if correction.undone_at:
        return State.UNDONE
    if correction.is_shared:
        return State.APPLIED
    if not stored:
        return State.WAITING
    renaming = correction.renaming
    if correction.verdict is Verdict.MERGE and renaming and renaming.label == BODY:
        return State.APPLIED if correction.id in (stored["merges"] or ()) else State.UNMATCHED
    return State.UNMATCHED if correction.id in (stored["unmatched"] or ()) else State.APPLIED


def _age(entry: Entry) -> tuple[object, ...]:
    return entry.correction.time, entry.correction.number
