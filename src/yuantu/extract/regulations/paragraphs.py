"""A regulation as paragraphs, each with its place and the list that it leads in."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from yuantu.extract.regulations.patterns import PATTERNS
from yuantu.extract.regulations.phrases import has, mask_asides, split
from yuantu.lexicon.numerals import read_numeral
from yuantu.schema.document import Document
from yuantu.schema.section import Section, SectionKind, enclosing
from yuantu.schema.span import Span

# Anything longer is no drafted sentence. The bound also keeps the time linear.
LONGEST_SENTENCE = 600
DEEPEST_LIST = 4

# Article (条), paragraph (款) and item (项), as far as they are known.
Place = tuple[int, ...]


@dataclass
class Paragraph:
    sentences: list[Span]
    place: Place
    items: list["Paragraph"] = field(default_factory=list)

    @property
    def leads_in(self) -> bool:
        return has("colon", self.sentences[-1]) or has("listed", self.sentences[-1])


def find_paragraphs(document: Document) -> list[Paragraph]:
    """The spans hold masked text. An item without a lead-in is a paragraph of its own."""
    paragraphs: list[Paragraph] = []
    latest: dict[Section | None, Paragraph] = {}
    counts: dict[Section | None, int] = {}
    for sentences, around, is_item in _lines(document):
        article = next((s for s in around if s.kind is SectionKind.ARTICLE), None)
        counts[article] = counts.get(article, 0) + (not is_item)
        place = (_number(article), counts[article]) if article else ()
        paragraph = Paragraph(sentences, (*place, _number(around[0])) if is_item else place)
        lead = latest.get(around[1] if around[1:] else None) if is_item else None
        is_listed = lead and lead.leads_in and len(around) <= DEEPEST_LIST + 2
        (lead.items if lead and is_listed else paragraphs).append(paragraph)
        latest[around[0] if is_item else article or next(iter(around), None)] = paragraph
    return paragraphs


def _lines(document: Document) -> Iterator[tuple[list[Span], list[Section], bool]]:
    """Each line's sentences, the sections around it, and whether it opens an item."""
    text = mask_asides(document.text)
    opening = {section.start: section for section in document.sections}
    text = PATTERNS["stray_break"].sub(lambda cut: cut[0] if cut.end() in opening else " ", text)
    cuts = sorted({0, len(text), *opening, *(end.end() for end in re.finditer("\n", text))})
    for start, end in itertools.pairwise(cuts):
        section = opening.get(start)
        line = Span.cut(text, min(_past_heading(text, section), end) if section else start, end)
        sentences = [s for s in split(line, "sentence") if len(s.text) <= LONGEST_SENTENCE]
        around = list(enclosing(document.sections, start))
        if (
            sentences
            and "\t" not in line.text.strip()
            and not any(s.kind.is_wrapper for s in around)
        ):
            yield sentences, around, bool(around and section and section.kind is SectionKind.ITEM)


def _past_heading(text: str, section: Section) -> int:
    """What the outline takes for an item's title is a part of its words."""
    if section.kind is SectionKind.ITEM and section.title:
        return max(section.start, text.find(section.title[0], section.start, section.body))
    return section.body


def _number(section: Section) -> int:
    """0 for what a citation cannot name, such as 第十条之一."""
    numbers = PATTERNS["ordinal"].findall(section.number)
    return read_numeral(numbers[0]) if len(numbers) == 1 else 0
