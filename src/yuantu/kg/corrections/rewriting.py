"""The part of a document's graph that corrections bear on: mapped at import, and mended later."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from yuantu.kg.corrections.applying import Corrected
from yuantu.kg.corrections.baseline import Baseline
from yuantu.kg.corrections.changes import update_nodes, write_changes
from yuantu.kg.corrections.log import in_force
from yuantu.kg.corrections.marks import mark
from yuantu.kg.corrections.recall import recall_parsed
from yuantu.kg.extraction_mapping import map_extraction
from yuantu.kg.fusion import Naming, ShortForms
from yuantu.kg.mapping import DocumentGraph
from yuantu.kg.plan_mapping import map_levels, map_tasks
from yuantu.kg.process_mapping import map_processes
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import Subgraph
from yuantu.schema.correction import Correction
from yuantu.schema.document import Kind
from yuantu.schema.item import Identity, bodies_of


class Version:
    """A document under one list of corrections."""

    def __init__(
        self, baseline: Baseline, corrections: Sequence[Correction], forms: Mapping[str, str]
    ) -> None:
        document = baseline.document
        self._baseline, self._corrections = baseline, corrections
        self._naming = Naming(document.key, document.metadata.region, forms, corrections)
        self.corrected = Corrected(baseline, corrections)

    def map(self, graph: DocumentGraph, skipped: Container[Identity] = ()) -> None:
        corrected, document = self.corrected, graph.document
        for order, issuer in enumerate(document.metadata.issuers):
            role = {"mention": issuer, "order": order, "method": "rule"}
            self._naming.link(graph.subgraph, "ISSUES", graph.root, role)
        map_extraction(graph, self._baseline, corrected, skipped)
        if document.kind is Kind.PLAN:
            findings = replace(self._baseline.findings, tasks=corrected.tasks)
            map_tasks(graph, corrected, self._naming, skipped)
            map_levels(graph, findings.tasks)
            map_processes(graph, findings)
        overruled = [*chain(*corrected.find_overruled())] if self._corrections else []
        graph.add(
            graph.root, "HAS_FINDINGS", graph.node("Findings", 0), overruled=overruled or None
        )

    def marks(self) -> Row:
        """The properties of the Document node that follow from the corrections."""
        corrected, naming = self.corrected, self._naming
        bodies = (body for task in corrected.tasks for body in bodies_of(task))
        for name in {corrected.meaning(body) or body.text for body in bodies}:
            naming.read(name)
        for issuer in self._baseline.document.metadata.issuers:
            naming.read(issuer, by_forms=False)
        return mark(self._baseline.findings.digest, self._corrections, naming.used) | {
            "least_confidence": corrected.least_confidence,
            "unmatched": corrected.unmatched or None,
        }


def write_corrections(run: Run, stored: Row, applied: Sequence[Correction]) -> None:
    """The graph holds the document with the corrections `applied`, and its log now says others."""
    baseline = recall_parsed(run, stored)
    document = baseline.document
    forms = ShortForms.for_document(run, document.kind, document.metadata.region).of(document.key)
    old, new = (Version(baseline, own, forms) for own in (applied, in_force(run, document.key)))
    alike = old.corrected.find_alike(new.corrected)
    before, after = (DocumentGraph(Subgraph(baseline.ontology), document) for _ in range(2))
    old.map(before, alike)
    new.map(after, alike)
    write_changes(run, before.subgraph, after.subgraph)
    update_nodes(run, {document.key: new.marks()})
