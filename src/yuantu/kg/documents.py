"""Adding, correcting and removing documents, each in one transaction."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from yuantu.cypher import statement
from yuantu.kg.corrections.baseline import Baseline
from yuantu.kg.corrections.log import carry, in_force
from yuantu.kg.corrections.marks import find_stored, stamp
from yuantu.kg.corrections.recall import recall_parsed
from yuantu.kg.corrections.rewriting import Version, write_corrections
from yuantu.kg.domains import stored_domains
from yuantu.kg.format import note_changes, revise
from yuantu.kg.fusion import ShortForms, add_region, fuse_again
from yuantu.kg.links import find_touching, link_again, map_references
from yuantu.kg.mapping import DocumentGraph, map_records, map_text
from yuantu.kg.plan_mapping import map_short_forms
from yuantu.kg.profiles import map_profile
from yuantu.kg.store import Run, Store
from yuantu.kg.subgraph import Node, Subgraph
from yuantu.kg.supplements import claim_names, map_supplement
from yuantu.kg.writing import sweep, write_subgraph
from yuantu.pipeline import extractor_version
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import to_plain
from yuantu.schema.stored import SourceFile


@dataclass(frozen=True)
class Reading:
    """How a stored document was read."""

    text: str
    chosen_kind: Kind | None
    extractor: str
    files: tuple[SourceFile, ...]


def find_reading(store: Store, document: str) -> Reading | None:
    for row in store.read(statement("read/reading"), document=document):
        kind = Kind(row["kind"]) if row["kind_is_chosen"] else None
        return Reading(row["text"], kind, row["extractor"], _files(store.read, document))
    return None


def add_document(
    store: Store,
    findings: Findings,
    file: SourceFile,
    *,
    kind_is_chosen: bool = False,
    replacing: Sequence[str] = (),
) -> None:
    """An earlier reading of the same document makes way, and passes on its file names.

    People's corrections are applied: the document's own, and those of what it is `replacing`.
    """
    key = findings.document.key

    def work(run: Run) -> None:
        files = {file, *_files(run, key)}
        carry(run, replacing, key)
        for old in {key, *replacing}:
            _remove(run, old)
        _insert(run, findings, files, kind_is_chosen)

    revise(store, work, {key, *replacing})


def add_file(store: Store, document: str, file: SourceFile, replacing: Sequence[str] = ()) -> None:
    """Give a stored document another name."""

    def work(run: Run) -> None:
        for old in replacing:
            _remove(run, old)
        if (files := _files(run, document)) and file not in files:
            subgraph = Subgraph(bundled_ontology("document"))
            _map_files(subgraph, document, [file])
            write_subgraph(run, subgraph)
        if replacing:
            with correcting(run, [document]):
                carry(run, replacing, document)

    revise(store, work, {document, *replacing})


def remove_document(store: Store, document: str) -> None:
    revise(store, lambda run: _remove(run, document), [document])


@contextmanager
def correcting(run: Run, documents: Iterable[str]) -> Iterator[None]:
    """Bring the documents into line with whatever the block does to their logs."""
    before = {document: in_force(run, document) for document in documents}
    yield
    for document, corrections in before.items():
        if (stored := find_stored(run, document)) and in_force(run, document) != corrections:
            if stored["kind"] == Kind.PLAN and stored["extractor"] != extractor_version():
                # Other rules drew its levels and processes, so we cannot know what the graph holds.
                findings, files = recall_parsed(run, stored).findings, _files(run, document)
                _remove(run, document)
                _insert(run, findings, files, stored["kind_is_chosen"])
            else:
                write_corrections(run, stored, corrections)
            note_changes(run, [document])


def _files(run: Run, document: str) -> tuple[SourceFile, ...]:
    return tuple(SourceFile(**row) for row in run(statement("read/files"), document=document))


def _insert(
    run: Run, findings: Findings, files: Iterable[SourceFile], kind_is_chosen: bool
) -> None:
    document, baseline = findings.document, Baseline.of(findings)
    graph = DocumentGraph(Subgraph(baseline.ontology), document)
    if own := findings.supplement:
        claim_names(run, own.ontology)
        map_supplement(graph, own)
    if region := document.metadata.region:
        graph.link(graph.root, "IN_REGION", add_region(graph.subgraph, region))
    _map_files(graph.subgraph, graph.root.key, files)
    map_text(graph)
    map_records(graph)
    map_references(graph)
    if findings.profile:
        map_profile(graph, findings.profile)
    map_short_forms(graph, findings.short_forms)

    forms = ShortForms.for_document(run, document.kind, region)
    agreed_before = forms.agreed()
    forms.by_document[graph.root.key] = dict(findings.short_forms)
    version = Version(baseline, in_force(run, document.key), forms.of(document.key))
    version.map(graph)
    graph.subgraph.nodes[graph.node("Findings", 0)]["found"] = packed = baseline.pack()
    graph.subgraph.add(
        "Document",
        graph.root.key,
        document=graph.root.key,
        kind=document.kind.value,
        kind_is_chosen=kind_is_chosen,
        extractor=findings.extractor,
        baseline=stamp(findings.digest + packed),
        rejected=sorted(f"{reason}: {what}" for reason, what in graph.subgraph.rejected) or None,
        # By the graph's own list, which any client may have changed.
        domain=stored_domains(run).of(document),
        province=document.metadata.province,
        **to_plain(document.metadata),
        **version.marks(),
    )
    write_subgraph(run, graph.subgraph)
    link_again(run, find_touching(run, graph.root.key))
    fuse_again(run, forms, agreed_before)


def _map_files(subgraph: Subgraph, document: str, files: Iterable[SourceFile]) -> None:
    for file in files:
        key = f"{document}/File/{file.sha256}/{file.name}"
        node = subgraph.add("File", key, document=document, **to_plain(file))
        subgraph.link(Node("Document", document), "SAVED_AS", node, document=document)


def _remove(run: Run, document: str) -> None:
    for stored in run(statement("read/region"), document=document):
        forms = ShortForms.load(run, tuple(stored["region"]))
        agreed_before = forms.agreed()
        forms.by_document.pop(document, None)
        references = find_touching(run, document)
        neighbours = run(statement("write/find_shared_neighbours"), document=document)
        run(statement("write/delete_document"), document=document)
        link_again(run, references)
        fuse_again(run, forms, agreed_before)
        sweep(run, (row["key"] for row in neighbours))
