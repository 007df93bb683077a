"""Defined terms."""

from collections.abc import Iterator
from dataclasses import replace

from yuantu.extract.regulations import names
from yuantu.extract.regulations.paragraphs import Paragraph
from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, part, without_item_end
from yuantu.schema.extraction import Relation
from yuantu.schema.span import Span


def find_terms(paragraph: Paragraph, text: str, *, in_glossary: bool = False) -> Iterator[Relation]:
    for count, sentence in enumerate(paragraph.sentences):
        forms = ["definition", "enumerating_definition"]
        if in_glossary and not count:
            forms.append("glossary_entry")
        for entry in _entries(sentence):
            for relation in _define(without_item_end(entry), forms):
                is_open = paragraph.items and entry.end == paragraph.sentences[-1].end
                yield _take_in_list(relation, paragraph, text) if is_open else relation
    for item in paragraph.items:
        yield from find_terms(item, text, in_glossary=has("glossary", paragraph.sentences[-1]))


def _take_in_list(relation: Relation, paragraph: Paragraph, text: str) -> Relation:
    """A definition that leads in a list runs to the end of it."""
    while paragraph.items:
        paragraph = paragraph.items[-1]
    whole = Span.cut(text, relation.tail.span.start, paragraph.sentences[-1].end)
    return replace(relation, tail=replace(relation.tail, span=without_item_end(whole)))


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
