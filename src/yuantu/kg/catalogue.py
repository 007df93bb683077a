"""The documents in the graph, each with its status, and the links of one."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock
from weakref import WeakKeyDictionary

from yuantu.cypher import statement
from yuantu.kg.format import find_changes, read_steadily, revision
from yuantu.kg.lookup import find_document
from yuantu.kg.store import Row, Store
from yuantu.schema.document import Kind
from yuantu.schema.metadata import Bearing, Metadata
from yuantu.schema.plain import from_plain
from yuantu.schema.stored import DocumentLink, SourceFile, Standing, StoredDocument, Successor


@dataclass(frozen=True)
class Catalogue:
    # The graph's revision and the day, on which a document's status depends.
    as_of: tuple[int, datetime.date]
    # By id, in the order of their file names. One that has not changed is the same object.
    documents: Mapping[str, StoredDocument]
    digests: Mapping[str, str]
    # Each amendment and repeal between them.
    changes: Sequence[Row]


_EMPTY = Catalogue((-1, datetime.date.min), {}, {}, ())
_catalogues: WeakKeyDictionary[Store, Catalogue] = WeakKeyDictionary()
_turn = Lock()


def open_catalogue(store: Store) -> Catalogue:
    now = revision(store), datetime.date.today()
    if (known := _catalogues.get(store, _EMPTY)).as_of == now:
        return known
    with _turn:
        known = _catalogues.get(store, _EMPTY)
        if known.as_of != now:
            known = _catalogues[store] = read_steadily(store, partial(_update, store, known))
        return known


def list_documents(store: Store) -> list[StoredDocument]:
    return list(open_catalogue(store).documents.values())


def look_up(store: Store, name: str) -> StoredDocument:
    documents = open_catalogue(store).documents
    return documents.get(name) or find_document(documents.values(), name)


def list_links(store: Store, document: str) -> list[DocumentLink]:
    rows = store.read(statement("read/links"), document=document)
    return [from_plain(DocumentLink, row) for row in rows]


def _update(store: Store, known: Catalogue) -> Catalogue:
    """Reads only the documents that have changed since, if the graph still knows which."""
    latest, changed = find_changes(store, known.as_of[0])
    if (as_of := (latest, datetime.date.today())) == known.as_of:
        return known
    if changed is None:
        changed = set(known.documents)
        rows, changes = (store.read(statement(f"read/{name}")) for name in ("documents", "changes"))
    else:
        rows = store.read(statement("read/some_documents"), keys=sorted(changed))
        changes = store.read(statement("read/some_changes"), keys=sorted(changed))
    documents = {id: own for id, own in known.documents.items() if id not in changed}
    documents |= _as_documents(rows)
    changes += [row for row in known.changes if row["source"] not in changed]
    read = {row["document"]["key"]: row["document"].get("digest") for row in rows}
    digests = {id: read[id] if id in read else known.digests[id] for id in documents}
    return Catalogue(as_of, _with_statuses(documents, changes), digests, changes)


def _as_documents(rows: Iterable[Row]) -> dict[str, StoredDocument]:
    properties, files = {}, defaultdict(list)
    for row in rows:
        key = row["document"]["key"]
        properties[key] = row["document"]
        files[key].append(SourceFile(row["name"], row["sha256"]))
    return {
        key: StoredDocument(
            key,
            Kind(found["kind"]),
            from_plain(Metadata, found),
            tuple(files[key]),
            domain=found.get("domain"),
        )
        for key, found in properties.items()
    }


def _with_statuses(
    documents: Mapping[str, StoredDocument], changes: Iterable[Row]
) -> dict[str, StoredDocument]:
    successors: dict[str, list[Successor]] = defaultdict(list)
    changes = [row for row in changes if row["source"] in documents]
    for row in sorted(changes, key=lambda row: (_age(documents[row["source"]]), row["bearing"])):
        name = documents[row["source"]].full_title
        successors[row["target"]].append(
            Successor(row["source"], name, Bearing(row["bearing"]), follows=row["target"])
        )
    # An amendment that speaks of the term may have extended it, so "expired" could be wrong.
    extended = {row["target"] for row in changes if "有效期" in "".join(row["clauses"])}
    ordered = sorted(documents.values(), key=lambda d: (d.files[0].name, d.files[0].sha256))
    return {d.id: _with_status(d, successors, d.id in extended) for d in ordered}


def _age(document: StoredDocument) -> tuple[datetime.date, str]:
    metadata = document.metadata
    return metadata.revised or metadata.date or datetime.date.max, document.id


def _with_status(
    document: StoredDocument, successors: Mapping[str, list[Successor]], is_extended: bool
) -> StoredDocument:
    if not (document.id in successors or document.chain or document.metadata.expires):
        return document
    chain, seen = list(successors.get(document.id, ())), {document.id}
    bearings = {successor.bearing for successor in chain}
    for successor in chain:
        if successor.id not in seen:
            seen.add(successor.id)
            chain += successors.get(successor.id, ())

    expires = None if is_extended else document.metadata.expires
    if Bearing.REPEALS in bearings:
        standing = Standing.REPEALED
    elif expires and expires < datetime.date.today():
        standing = Standing.EXPIRED
    else:
        standing = Standing.AMENDED if bearings else Standing.NO_REPEAL_FOUND
    if (standing, tuple(chain)) == (document.standing, document.chain):
        return document
    return replace(document, standing=standing, chain=tuple(chain))
