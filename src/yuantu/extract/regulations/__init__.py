"""Obligations, penalties and defined terms, found by the grammar of legal drafting."""

from collections.abc import Iterator

from yuantu.extract.regulations import names
from yuantu.extract.regulations.breaches import Breaches
from yuantu.extract.regulations.obligations import Obligation, find_obligations
from yuantu.extract.regulations.paragraphs import Place, find_paragraphs
from yuantu.extract.regulations.penalties import find_penalties
from yuantu.extract.regulations.terms import find_terms
from yuantu.schema.document import Document
from yuantu.schema.extraction import Extraction, Relation
from yuantu.schema.span import Span

__all__ = ["find_provisions"]


def find_provisions(document: Document) -> Extraction:
    """Entities are in text order, and typed by the titles of the `regulation` ontology."""
    paragraphs = find_paragraphs(document)
    obligations = [found for paragraph in paragraphs for found in find_obligations(paragraph)]
    penalties = [(found, p.place) for p in paragraphs for found in find_penalties(p)]
    relations = dict.fromkeys(
        [
            *(relation for obligation in obligations for relation in obligation.relations),
            *(relation for relation, _ in penalties),
            *_enforce(obligations, penalties),
            *(found for paragraph in paragraphs for found in find_terms(paragraph, document.text)),
        ]
    )
    ends = (end for relation in relations for end in (relation.head, relation.tail))
    entities = dict.fromkeys([*(obligation.entity for obligation in obligations), *ends])
    ordered = tuple(sorted(entities, key=lambda entity: entity.span.start))
    spans = (entity.span for entity in ordered if entity.span.text)
    unmasked = {span: Span.cut(document.text, span.start, span.end) for span in spans}
    return Extraction(ordered, tuple(relations)).move(unmasked)


def _enforce(
    obligations: list[Obligation], penalties: list[tuple[Relation, Place]]
) -> Iterator[Relation]:
    breaches = Breaches(obligations)
    for punished, place in penalties:
        if punished.type == names.PUNISHED_BY:
            for obligation in breaches.find(punished.head, place):
                yield Relation(names.BREACHES, punished.head, obligation)
                yield Relation(names.ENFORCED_BY, obligation, punished.tail)
