"""The paragraphs of a document that can lay something down, and who answers for each."""

from collections.abc import Iterator

from yuantu.extract.policies.phrases import Phrase
from yuantu.extract.policies.vocabulary import PATTERNS
from yuantu.schema.document import Document
from yuantu.schema.section import innermost
from yuantu.schema.span import Span


def find_paragraphs(document: Document) -> Iterator[Span]:
    """Titles, addressees, signatures and contact lines are not prose, and are left out."""
    resume = 0
    for line in _find_lines(document):
        if line.start < resume:
            continue
        if PATTERNS["list_of_wrongs"].search(line.text):
            index = innermost(document.sections, line.start)
            resume = len(document.text) if index is None else document.sections[index].end
        elif PATTERNS["prose"].search(line.text):
            yield line


def _find_lines(document: Document) -> Iterator[Span]:
    for start, end in document.outside_wrappers():
        for line in PATTERNS["line"].finditer(document.text, start, end):
            yield Span(line[0], *line.span())


def split_responsible(paragraph: Span) -> tuple[Span, list[Phrase]]:
    """The paragraph without a closing （…负责）, and the bodies named there."""
    tail = PATTERNS["responsible"].search(paragraph.text)
    if tail is None:
        return paragraph, []
    bracket = Phrase(tail[0], tail[0], paragraph.start + tail.start())
    names = bracket.split("between_responsible")
    bodies = [name for name in names if PATTERNS["actor"].fullmatch(name.text)]
    return Span.cut(paragraph.text, 0, tail.start()).shift(paragraph.start), bodies
