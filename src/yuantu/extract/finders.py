"""The models and grammars that can answer an ontology's prompts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from yuantu.extract.folder import BUNDLED, read_habits, read_manifest
from yuantu.extract.patterns import Patterns, amend
from yuantu.extract.policies import find_triples
from yuantu.extract.regulations import find_provisions
from yuantu.schema.document import Document, Kind
from yuantu.schema.extraction import Extraction
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.prompts import Prompts

if TYPE_CHECKING:
    from yuantu.extract.model import PromptModel

GRAMMARS = {Kind.REGULATION: find_provisions, Kind.POLICY: find_triples}


@dataclass(frozen=True)
class Finder:
    # What it can answer.
    prompts: Prompts
    find: Callable[[Document, Patterns], Extraction]


@cache
def bundled_finder(kind: Kind) -> Finder:
    if grammar := GRAMMARS.get(kind):
        return Finder(bundled_ontology(kind).prompts, partial(_find_and_match, grammar))
    return _trained_finder(BUNDLED / kind, whole=False)


def choose_finder(prompts: Prompts) -> Finder:
    """The bundled one that knows most of the prompts. Two that share a word mean other things."""
    finders = map(bundled_finder, (Kind.CASE, Kind.PLAN, *GRAMMARS))
    return min(finders, key=lambda finder: len(prompts.unknown_to(finder.prompts)))


def open_finder(folder: Path, prompts: Prompts | None) -> Finder:
    """A trained model answers the prompts that it learnt, and an imported one any."""
    if read_manifest(folder).get("kind") != "paddle":
        return _trained_finder(folder, whole=True)
    from yuantu.extract.paddle import PaddleModel

    model, asked = PaddleModel(folder), prompts or Prompts(())
    return Finder(asked, partial(_find_and_match, lambda doc: model.extract(doc.text, asked)))


def _trained_finder(folder: Path, *, whole: bool) -> Finder:
    def find(document: Document, patterns: Patterns) -> Extraction:
        from yuantu.extract.reading import read_document  # ONNX Runtime is slow to import.

        return read_document(model(), document, patterns, whole=whole)

    @cache
    def model() -> "PromptModel":
        from yuantu.extract.model import PromptModel

        return PromptModel(folder)

    return Finder(read_habits(folder).prompts, find)


def _find_and_match(
    find: Callable[[Document], Extraction], document: Document, patterns: Patterns
) -> Extraction:
    return amend(find(document), document.text, patterns)
