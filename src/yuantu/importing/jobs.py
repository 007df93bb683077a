"""What a worker does for a file, on this machine or another, and how long that may take."""

from dataclasses import dataclass, replace
from functools import lru_cache

from yuantu import pipeline
from yuantu.errors import OntologyError
from yuantu.extractor import Extractor
from yuantu.i18n import _
from yuantu.ingest.document import parse_document
from yuantu.schema.document import Document, Kind
from yuantu.schema.findings import Findings

# Far more than any text needs. The time for each megabyte is for the OCR of a scan.
LEAST_SECONDS, SECONDS_PER_MEGABYTE, MOST_SECONDS = 300, 180, 3600


@dataclass(frozen=True)
class Recipe:
    """Where a worker finds the user's own ontology and model, as `Extractor` takes them."""

    ontology: str
    model: str | None
    stamp: str


def allow_seconds(size: int) -> int:
    return min(LEAST_SECONDS + SECONDS_PER_MEGABYTE * (size >> 20), MOST_SECONDS)


def analyse(document: Document, own: Recipe | None) -> Findings:
    supplement = _open(own).supplement(document) if own else None
    return replace(pipeline.analyse(document), supplement=supplement)


def analyse_text(text: str, kind: Kind | None, own: Recipe | None) -> Findings:
    return analyse(parse_document(text, kind=kind), own)


@lru_cache(1)
def _open(recipe: Recipe) -> Extractor:
    extractor = Extractor(recipe.ontology, recipe.model)
    if extractor.stamp != recipe.stamp:
        raise OntologyError(_("The ontology or the model changed during the import. Run it again."))
    return extractor
