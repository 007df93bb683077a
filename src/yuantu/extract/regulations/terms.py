"""Defined terms."""

from collections.abc import Iterator

from yuantu.extract.regulations import names
from yuantu.extract.regulations.paragraphs import Paragraph
from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, part, without_item_end
from yuantu.schema.extraction import Relation
from yuantu.schema.span import Span


def find_terms(paragraph: Paragraph, *, in_glossary: bool = False) -> Iterator[Relation]:
    for count, sentence in enumerate(paragraph.sentences):
        forms = ["definition", "enumerating_definition"]
        if in_glossary and not count:
            forms.append("glossary_entry")
        for entry in _entries(sentence):
            yield from _define(without_item_end(entry), forms)
    for item in paragraph.items:
        yield from find_terms(item, in_glossary=has("glossary", paragraph.sentences[-1]))


def _entries(sentence: Span) -> Iterator[Span]:
    """One sentence may define several terms."""
    start = 0
    for joint in PATTERNS["next_definition"].finditer(sentence.text):
        yield part(sentence, start, joint.start())
        start = joint.end()
    yield part(sentence, start)


def _define(entry: Span, forms: list[str]) -> Iterator[Relation]:
    match = next(filter(None, (PATTERNS[form].match(entry.text) for form in forms)), None)
    if match and not has("glossary", entry):
        term = names.entity(names.TERM, part(entry, *match.span("term")))
        yield Relation(names.MEANS, term, names.entity(names.DEFINITION, part(entry, match.end())))
