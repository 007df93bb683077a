"""What an import asks of the store. Each change is decided and made in one turn, by the holder."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from yuantu.cypher import statement
from yuantu.errors import UnreadableFileError
from yuantu.i18n import _
from yuantu.kg.documents import add_document, add_file, find_reading, remove_document
from yuantu.kg.originals import Originals
from yuantu.kg.store import Store
from yuantu.kg.supplements import find_supplement
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.stored import SourceFile, Status


@dataclass(frozen=True)
class Terms:
    """How a run reads: its extractor's version, its `--kind`, and the stamp of its ontology."""

    extractor: str
    kind: Kind | None
    stamp: str | None

    def are_met(self, extractor: str, kind: str | None, stamp: str | None) -> bool:
        """What the run leaves open stays as it was chosen before."""
        is_same_kind, is_same_stamp = self.kind in (None, kind), self.stamp in (None, stamp)
        return extractor == self.extractor and is_same_kind and is_same_stamp


@dataclass(frozen=True)
class Order:
    """A text that must be analysed, and the kind that a person chose for it."""

    text: str
    kind: Kind | None


@dataclass(frozen=True)
class Arrival:
    file: SourceFile
    content: bytes
    # The id and the text of its document, and the id of one that it replaces.
    id: str
    text: str
    replacing: tuple[str, ...]


def list_files(store: Store) -> dict[SourceFile, list[str]]:
    """With the ids of their documents: a newer reader may have found another text in a file."""
    files = defaultdict(list)
    for row in store.read(statement("importing/files")):
        files[SourceFile(row["name"], row["sha256"])].append(row["document"])
    return dict(files)


def is_current(store: Store, id: str, file: SourceFile, terms: Terms) -> bool:
    rows = store.read(
        statement("importing/stamps"), document=id, name=file.name, sha256=file.sha256
    )
    return any(terms.are_met(**row) for row in rows)


def confirm(
    store: Store, originals: Originals, id: str, file: SourceFile, content: bytes, terms: Terms
) -> bool:
    """Whether a file is still unchanged. If so, an original that has gone missing is put back."""
    with originals.turn(store):
        if is_unchanged := is_current(store, id, file, terms):
            originals.keep(file.sha256, content)
        return is_unchanged


def find_order(store: Store, id: str, text: str, terms: Terms) -> Order | None:
    """None if the stored document needs no new reading."""
    if not (stored := find_reading(store, id)):
        return Order(text, terms.kind)
    # Copies that differ in spacing alone are read from the same one, whichever came first.
    text = max(stored.text, text, key=lambda text: (text.count("\n"), text))
    kept = find_supplement(store, id) if terms.stamp else None
    is_met = terms.are_met(stored.extractor, stored.chosen_kind, kept.stamp if kept else None)
    return None if is_met and text == stored.text else Order(text, terms.kind or stored.chosen_kind)


def admit(
    store: Store,
    originals: Originals,
    arrival: Arrival,
    terms: Terms,
    analysed: dict[Order, Findings],
) -> Status | Order:
    """Write the file's document, unless the graph as it is now calls for another analysis."""
    with originals.turn(store):
        _check_nothing_is_lost(store, arrival, terms)
        order = find_order(store, arrival.id, arrival.text, terms)
        if order and order not in analysed:
            return order
        new = {arrival.file.sha256: arrival.content}
        with originals.changing(store, new, _hashes(store, *arrival.replacing)):
            if order:
                return _write(store, arrival, analysed[order], order, terms)
            return _name(store, arrival)


def remove(store: Store, originals: Originals, id: str) -> None:
    with originals.turn(store), originals.changing(store, {}, _hashes(store, id)):
        remove_document(store, id)


def _check_nothing_is_lost(store: Store, arrival: Arrival, terms: Terms) -> None:
    """Entities of the old text cannot be carried over to another."""
    for id in arrival.replacing:
        if not terms.stamp and (old := find_supplement(store, id)):
            message = _(
                "It would replace a document that was read with the ontology {name}. "
                "Give --ontology again, or remove that document first."
            )
            raise UnreadableFileError(message.format(name=old.name))


def _hashes(store: Store, *ids: str) -> Iterator[str]:
    for id in ids:
        if stored := find_reading(store, id):
            yield from (file.sha256 for file in stored.files)


def _write(
    store: Store, arrival: Arrival, findings: Findings, order: Order, terms: Terms
) -> Status:
    stored = find_reading(store, arrival.id)
    if stored and not terms.stamp and (kept := find_supplement(store, arrival.id)):
        findings = replace(findings, supplement=kept.respace(stored.text, order.text))
    add_document(
        store,
        replace(findings, extractor=terms.extractor),
        arrival.file,
        kind_is_chosen=order.kind is not None,
        replacing=arrival.replacing,
    )
    return Status.UPDATED if stored else Status.ADDED


def _name(store: Store, arrival: Arrival) -> Status:
    stored = find_reading(store, arrival.id)
    if stored and arrival.file in stored.files and not arrival.replacing:
        return Status.UNCHANGED
    add_file(store, arrival.id, arrival.file, arrival.replacing)
    return Status.DUPLICATE
