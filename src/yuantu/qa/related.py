"""The links of a stored policy, from the graph's stated links and the index's sketches."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from yuantu.kg.catalogue import list_links
from yuantu.kg.ledger import outdated
from yuantu.kg.profiles import require_profile
from yuantu.kg.store import Store
from yuantu.policy.links.pairing import pair
from yuantu.policy.links.relatives import Candidate, find_parents, find_relatives
from yuantu.qa.library import Library
from yuantu.schema.related import DEFAULT_LIMIT, Pairing, Relative
from yuantu.schema.stored import DocumentLink, StoredDocument


def list_relatives(
    store: Store,
    library: Library,
    document: str,
    limit: int = DEFAULT_LIMIT,
    among: Collection[str] | None = None,
) -> list[Relative]:
    leads = _gather_leads(store, library, document, library.documents if among is None else among)
    return find_relatives(*leads, library.index.sketches.get, limit)


def list_parents(store: Store, library: Library, document: str, limit: int) -> list[Relative]:
    leads = _gather_leads(store, library, document, library.documents)
    return find_parents(*leads, library.index.sketches.get, limit)


def compare_policies(store: Store, own: StoredDocument, other: StoredDocument) -> Pairing:
    stated = [link for link in list_links(store, own.id) if link.id == other.id]
    return pair((own, require_profile(store, own)), (other, require_profile(store, other)), stated)


def _gather_leads(
    store: Store, library: Library, document: str, among: Collection[str]
) -> tuple[StoredDocument, Iterator[Candidate], dict[StoredDocument, list[DocumentLink]]]:
    """The document, those near it in subject, and those that it names or is named by."""
    documents = library.documents
    if document not in documents:
        raise outdated()
    stated: dict[StoredDocument, list[DocumentLink]] = defaultdict(list)
    for link in list_links(store, document):
        if link.id and link.id in documents and link.id in among:
            stated[documents[link.id]].append(link)
    near = library.index.sketches.find_near(document)
    candidates = ((documents[id], subject) for id, subject in near if id in among)
    return documents[document], candidates, stated
