"""Readers load only what a revision changed, and start again if a write trips them."""

import pytest

from yuantu.kg.catalogue import open_catalogue
from yuantu.kg.documents import remove_document
from yuantu.kg.format import find_changes, note_changes, read_steadily, revise, revision


@pytest.fixture
def store(workspaces):
    with workspaces.open_samples() as workspace:
        yield workspace._graph.call(lambda own: own)


def test_the_graph_knows_what_each_revision_changed_unless_a_writer_did_not_say(store):
    first = revision(store)
    revise(store, lambda run: None)
    revise(store, lambda run: note_changes(run, ["b", "c"]), ["a"])
    revise(store, lambda run: None, ["d"])
    since = [find_changes(store, first + count)[1] for count in range(5)]
    assert since == [None, {"a", "b", "c", "d"}, {"d"}, set(), None]


def test_a_removal_leaves_the_other_documents_unread(store):
    before = open_catalogue(store).documents
    gone = next(id for id, document in before.items() if document.kind == "case")
    remove_document(store, gone)
    after = open_catalogue(store).documents
    assert list(after) == [id for id in before if id != gone]
    assert all(document is before[id] for id, document in after.items())


def test_a_reader_that_is_further_behind_than_the_graph_remembers_reads_all(store, monkeypatch):
    monkeypatch.setattr("yuantu.kg.format.KEPT", 2)
    gone = list(open_catalogue(store).documents)[:3]
    for document in gone:
        remove_document(store, document)
    assert open_catalogue(store).documents.keys().isdisjoint(gone)


def test_a_read_that_fails_is_repeated_only_if_the_graph_has_changed(store):
    attempts = []

    def read():
        attempts.append(revision(store))
        if len(attempts) == 1:
            revise(store, lambda run: None, ())
        raise KeyError

    with pytest.raises(KeyError):
        read_steadily(store, read)
    assert attempts == [attempts[0], attempts[0] + 1]
