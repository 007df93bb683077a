"""From a file to everything found in it. Nothing here needs a workspace."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from yuantu.audit import Audit, Holdings, audit_plan
from yuantu.comparison.changes import Comparison, Label
from yuantu.errors import NotAPlanError
from yuantu.extract.finders import bundled_finder
from yuantu.extract.folder import BUNDLED, read_manifest
from yuantu.extract.tasks import find_tasks
from yuantu.ingest.bodies import find_short_forms
from yuantu.ingest.document import read_document
from yuantu.ingest.files import file_name
from yuantu.ingest.kind import doubt_plan
from yuantu.ingest.readers import read_bytes
from yuantu.policy.classes import classifier_version
from yuantu.policy.domains import Domains
from yuantu.policy.profile import build_profile
from yuantu.process.diagrams import draw_diagrams
from yuantu.process.matrix import build_matrix
from yuantu.process.responses import find_responses
from yuantu.schema.document import Document, Kind
from yuantu.schema.extraction import Extraction
from yuantu.schema.findings import Findings
from yuantu.schema.matrix import Matrix
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.policy import PROFILED, Profile
from yuantu.schema.response import Diagram

# Raise this when a change to the rules alters what is found, so that `ingest` reads files again.
RULES_VERSION = 9


def extractor_version() -> str:
    models = (read_manifest(BUNDLED / kind)["version"] for kind in (Kind.PLAN, Kind.CASE))
    return "+".join([str(RULES_VERSION), *models, classifier_version()])


def read(path: Path, *, kind: Kind | None = None) -> Document:
    return read_document(read_bytes(path), file_name(path), kind=kind)


def analyse(document: Document) -> Findings:
    """What the document's kind calls for: a plan's tasks, or its own ontology's entities."""
    if document.kind is Kind.PLAN:
        tasks = find_tasks(document)
        return Findings(document, extractor_version(), tasks, find_short_forms(document.text))
    if document.kind is Kind.SHEET:
        return Findings(document, extractor_version())
    found = _find_entities(document)
    profile = build_profile(document, found) if document.kind in PROFILED else None
    return Findings(document, extractor_version(), extraction=found, profile=profile)


def _find_entities(document: Document) -> Extraction:
    return bundled_finder(document.kind).find(document, bundled_ontology(document.kind).patterns)


def profile_file(path: Path, domains: Domains | None = None) -> Profile:
    """Any text but a regulation is read as a policy."""
    document = read(path)
    if document.kind not in PROFILED:
        document = replace(document, kind=Kind.POLICY)
    return build_profile(document, _find_entities(document), domains)


def draw(
    path: Path, level: int | None = None, *, warn: Callable[[str], object] = warnings.warn
) -> list[Diagram]:
    document = read(path, kind=Kind.PLAN)
    for notice in doubt_plan(document):
        warn(notice)
    return draw_diagrams(find_responses(analyse(document), _title(document, path)), level)


def list_duties(path: Path) -> Matrix:
    document = read(path, kind=Kind.PLAN)
    matrix = build_matrix(analyse(document), _title(document, path))
    return replace(matrix, notices=doubt_plan(document))


def compare_files(old: Path, new: Path, *, force: bool = False) -> Comparison:
    from yuantu.comparison.compare import compare

    return compare(read_edition(old), read_edition(new), force=force)


def read_edition(path: Path) -> tuple[Label, Findings]:
    document = read(path, kind=Kind.PLAN)
    return Label(f"《{_title(document, path)}》", file_name(path)), analyse(document)


def audit_file(path: Path, holdings: Holdings | None = None, *, force: bool = False) -> Audit:
    document = read(path, kind=Kind.PLAN)
    if not force:
        require_plan(document)
    return audit_plan(document, find_tasks(document), holdings, file=file_name(path))


def require_plan(document: Document) -> None:
    """A regulation has none of a plan's parts, so its audit would be all false findings."""
    if notices := doubt_plan(document):
        raise NotAPlanError(*notices)


def _title(document: Document, path: Path) -> str:
    return document.metadata.title or Path(file_name(path)).stem
