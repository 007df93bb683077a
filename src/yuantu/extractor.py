"""Entities and relations under any ontology, with no workspace."""

from collections.abc import Iterable
from pathlib import Path

from yuantu.errors import ModelError, OntologyError
from yuantu.extract.finders import choose_finder, open_finder
from yuantu.extract.taskflow import Result, as_taskflow
from yuantu.i18n import _
from yuantu.ingest.document import parse_document
from yuantu.ingest.readers.refusals import check_length
from yuantu.schema.declarations import Ontology
from yuantu.schema.document import Document, Kind
from yuantu.schema.ontology import bundled_ontology, load_ontology

NAMES = ("plan", "case", "regulation", "policy")
# The ontology decides what is found, so a text needs neither levels nor the header of a sheet.
PROSE = Kind.CASE


class Extractor:
    """Called like PaddleNLP's Taskflow: texts in, one result for each out.

    `ontology` is a YAML file or a bundled one's name. `model` is a folder that `yuantu train` or
    `yuantu model import` wrote; a trained one needs no ontology.
    """

    def __init__(self, ontology: str | Path | None = None, model: str | Path | None = None) -> None:
        declared = None if ontology is None else _open_ontology(ontology)
        asked = declared.prompts if declared else None
        if model is not None:
            self._finder = open_finder(Path(model), asked)
        elif asked:
            self._finder = choose_finder(asked)
        if (model is None and not asked) or not (asked or self._finder.prompts).entities:
            raise OntologyError(_("Nothing is asked for. Give an ontology with entity types."))
        self._prompts = asked or self._finder.prompts
        self._patterns = declared.patterns if declared else {}
        unknown = self._prompts.unknown_to(self._finder.prompts)
        # The prompts that nothing can answer, and that are therefore in no result.
        self.untrained = tuple(name for name in unknown if name not in self._patterns)
        if {*self._prompts.entities}.isdisjoint([*self._finder.prompts.entities, *self._patterns]):
            raise ModelError(self.warning)

    @property
    def warning(self) -> str:
        message = _(
            "The model was never trained on these prompts, and cannot find them: {prompts}. "
            "Label some passages and run `yuantu train`, or bring a UIE checkpoint with "
            "`yuantu model import`. Then pass its folder as --model."
        )
        return message.format(prompts=", ".join(self.untrained)) if self.untrained else ""

    def __call__(self, texts: str | Iterable[str]) -> list[Result]:
        """Offsets count the characters of each text as it is given."""
        for text in (texts := [texts] if isinstance(texts, str) else list(texts)):
            check_length(text)
        return [self.read(parse_document(text, kind=PROSE)) for text in texts]

    def read(self, document: Document) -> Result:
        return as_taskflow(self._finder.find(document, self._patterns), self._prompts)


def _open_ontology(name: str | Path) -> Ontology:
    if name in NAMES:
        return bundled_ontology(str(name))
    if not Path(name).is_file():
        message = _("There is no ontology {name}. Give a YAML file, or one of {names}.")
        raise OntologyError(message.format(name=name, names=", ".join(NAMES)))
    return load_ontology(Path(name))
