"""A stored document's baseline. The last few are kept, since a person works through one text."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from yuantu.cypher import statement
from yuantu.errors import OutdatedError, QueryError
from yuantu.i18n import _
from yuantu.ingest.document import parse_document
from yuantu.kg.corrections.baseline import Baseline
from yuantu.kg.corrections.marks import stamp, uncorrected
from yuantu.kg.store import Row, Run
from yuantu.kg.supplements import read_supplement
from yuantu.schema.document import Document, Kind
from yuantu.schema.findings import Findings
from yuantu.schema.metadata import Metadata
from yuantu.schema.plain import from_plain
from yuantu.schema.section import Section

BASELINES_IN_MEMORY = 32


def recall(run: Run, stored: Row) -> Baseline:
    """Takes the properties of a Document node. The document has no levels, references or rows."""
    if "baseline" not in stored:
        raise QueryError(_("This document was stored without its findings. Import it again."))
    return _recall(_Request(stored["baseline"], run, stored))


def recall_parsed(run: Run, stored: Row) -> Baseline:
    """A plan is parsed again, since its levels say what its tasks are required for."""
    baseline = recall(run, stored)
    return _parse(baseline) if baseline.document.kind is Kind.PLAN else baseline


@dataclass(frozen=True)
class _Request:
    """The stamp says which baseline it is, and the rest only where to get it."""

    stamp: str
    run: Run = field(compare=False)
    stored: Row = field(compare=False)


@lru_cache(BASELINES_IN_MEMORY)
def _recall(request: _Request) -> Baseline:
    run, id, stored = request.run, request.stored["key"], request.stored
    rows = run(statement("corrections/found"), document=id)
    if not rows or stamp(uncorrected(stored["digest"]) + rows[0]["found"]) != request.stamp:
        raise OutdatedError(_("The document has just been removed or read again. Try again."))
    outline = run(statement("corrections/sections"), document=id)
    sections = tuple(from_plain(Section, row["stored"]) for row in outline)
    document = Document(
        rows[0]["text"], Kind(stored["kind"]), from_plain(Metadata, stored), sections
    )
    forms = run(statement("books/short_forms"), document=id)
    bare = Findings(
        document,
        stored["extractor"],
        short_forms={row["short"]: row["full"] for row in forms},
        supplement=read_supplement(run, id),
    )
    return Baseline.unpack(rows[0]["found"], bare)


@lru_cache(4)
def _parse(baseline: Baseline) -> Baseline:
    document = parse_document(baseline.document.text, kind=Kind.PLAN)
    return replace(baseline, findings=replace(baseline.findings, document=document))
