"""A document's text as headings, paragraphs and tables, with a cited stretch marked."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from yuantu.lexicon.typography import split_cells, squeeze
from yuantu.schema.full_text import FullText
from yuantu.schema.library import Highlight
from yuantu.schema.section import Section, SectionKind, find_depths
from yuantu.schema.span import Span

LINE = re.compile(r"[^\n]+")
DEEPEST_LISTED, LONGEST_HEADING, OPENING = 2, 50, 24


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    is_cited: bool
    # A number or a heading that opens a paragraph.
    is_lead: bool
    start: int
    # The innermost of the extracted spans that it is in.
    found: Highlight | None


@dataclass(frozen=True, slots=True)
class Line:
    # `title`, `heading`, `paragraph` or `row`. Only a row has several cells.
    kind: str
    cells: list[list[Run]]
    # The indexes of the sections that start here.
    anchors: list[int]
    depth: int


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    anchor: int
    depth: int
    name: str


@dataclass(frozen=True, slots=True)
class Paint:
    """Where highlights start or end, and the one that shows from each of those places on."""

    edges: list[int]
    found: list[Highlight | None]

    def at(self, offset: int) -> Highlight | None:
        return self.found[bisect_right(self.edges, offset) - 1]

    def within(self, span: Span) -> list[int]:
        return self.edges[bisect_left(self.edges, span.start) : bisect_left(self.edges, span.end)]


def list_outline(full: FullText) -> list[OutlineEntry]:
    placed = enumerate(zip(full.sections, find_depths(full.sections), strict=True))
    return [
        OutlineEntry(at, depth, _name(section, full.text))
        for at, (section, depth) in placed
        if _is_listed(section, depth)
    ]


def lay_out(
    full: FullText, cited: range, highlights: Sequence[Highlight] = ()
) -> list[tuple[bool, list[Line]]]:
    """Runs of lines, each with whether it is a table."""
    runs = groupby(_set_lines(full, cited, _paint(highlights)), key=lambda line: line.kind == "row")
    return [(is_table, list(lines)) for is_table, lines in runs]


def _is_listed(section: Section, depth: int) -> bool:
    is_near = section.kind is SectionKind.ARTICLE or depth <= DEEPEST_LISTED
    return is_near and _has_lead(section) and bool(section.number or section.title)


def _name(section: Section, text: str) -> str:
    """A section without a title goes by its first words."""
    opening = text[section.body : min(section.end, section.body + OPENING)]
    return f"{section.number} {section.title or opening.strip()}".strip()


def _paint(highlights: Sequence[Highlight]) -> Paint:
    edges = sorted({0, *(edge for own in highlights for edge in (own.start, own.end))})
    found: list[Highlight | None] = [None] * len(edges)
    for own in sorted(highlights, key=lambda own: own.start - own.end):
        first, last = bisect_left(edges, own.start), bisect_left(edges, own.end)
        found[first:last] = [own] * (last - first)
    return Paint(edges, found)


def _set_lines(full: FullText, cited: range, paint: Paint) -> Iterator[Line]:
    sections, depths, following = full.sections, find_depths(full.sections), 0
    for line in LINE.finditer(full.text):
        first = following
        while following < len(sections) and sections[following].start < line.end():
            following += 1
        span, anchors = Span.cut(full.text, *line.span()), list(range(first, following))
        lead = max((sections[at].body for at in anchors if _has_lead(sections[at])), default=0)
        cells = [_cut_runs(cell, cited, lead, paint) for cell in split_cells(span)]
        depth = depths[first] if anchors else 0
        yield Line(_kind(span, lead, full.document.title), cells, anchors, depth)


def _has_lead(section: Section) -> bool:
    return section.kind is not SectionKind.ITEM and not section.kind.is_wrapper


def _kind(line: Span, lead: int, title: str) -> str:
    if "\t" in line.text:
        return "row"
    if squeeze(line.text) == squeeze(title):
        return "title"
    return "heading" if lead >= line.end and len(line.text) <= LONGEST_HEADING else "paragraph"


def _cut_runs(cell: Span, cited: range, lead: int, paint: Paint) -> list[Run]:
    inner = (at for at in (cited.start, cited.stop, lead) if cell.start < at < cell.end)
    return [
        Run(words, start in cited, start < lead, start, paint.at(start))
        for start, end in pairwise(sorted({cell.start, cell.end, *inner, *paint.within(cell)}))
        for words in [cell.text[start - cell.start : end - cell.start]]
    ]
