"""The part of a document's graph that corrections bear on: mapped at import, and mended later."""

from collections.abc import Mapping, Sequence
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


def map_corrected(
    graph: DocumentGraph,
    baseline: Baseline,
    corrections: Sequence[Correction],
    forms: Mapping[str, str],
) -> Row:
    """Gives the properties of the Document node that follow from the corrections."""
    document, corrected = graph.document, Corrected(baseline, corrections)
    naming = Naming(document.key, document.metadata.region, forms, corrections)
    for order, issuer in enumerate(document.metadata.issuers):
        role = {"mention": issuer, "order": order, "method": "rule"}
        naming.link(graph.subgraph, "ISSUES", graph.root, role)
    map_extraction(graph, baseline, corrected)
    if document.kind is Kind.PLAN:
        findings = replace(baseline.findings, tasks=corrected.tasks)
        map_tasks(graph, corrected, naming)
        map_levels(graph, findings.tasks)
        map_processes(graph, findings)
    overruled = [*chain(*corrected.find_overruled())] if corrections else None
    graph.add(graph.root, "HAS_FINDINGS", graph.node("Findings", 0), overruled=overruled or None)
    return mark(baseline.findings.digest, corrections, naming.used) | {
        "least_confidence": corrected.least_confidence,
        "unmatched": corrected.unmatched or None,
    }


def write_corrections(run: Run, stored: Row, applied: Sequence[Correction]) -> None:
    """The graph holds the document with the corrections `applied`, and its log now says others."""
    baseline = recall_parsed(run, stored)
    document = baseline.document
    forms = ShortForms.for_document(run, document.kind, document.metadata.region).of(document.key)
    before, after = (DocumentGraph(Subgraph(baseline.ontology), document) for _ in range(2))
    map_corrected(before, baseline, applied, forms)
    marks = map_corrected(after, baseline, in_force(run, document.key), forms)
    write_changes(run, before.subgraph, after.subgraph)
    update_nodes(run, {document.key: marks})
