"""Questions that a document can answer, going by what it is known to state."""

from collections.abc import Iterator
from itertools import groupby, islice

from yuantu.qa.cases import Report
from yuantu.qa.entities.rows import draft_questions
from yuantu.qa.inquiry import Inquiry
from yuantu.qa.library import Library
from yuantu.qa.patterns import PATTERNS
from yuantu.qa.question import Question
from yuantu.schema.document import Kind
from yuantu.schema.level import ScaleKind
from yuantu.schema.response import name_level
from yuantu.search.charges import find_charges

MOST_SUGGESTED, MOST_DOCUMENTS = 3, 4


def suggest_similar(
    library: Library, inquiry: Inquiry, answered_by: str | None = None, cited: int = 0
) -> tuple[str, ...]:
    """Nearest to what was asked first, and not the same again. That answer ended at `cited`."""
    if (lookup := inquiry.question.lookup) and lookup.suggestions:
        return lookup.suggestions
    if inquiry.document.kind is Kind.SHEET:
        tables = library.index.dictionary.tables_of(inquiry.document.id)
        return tuple(draft for table in tables for draft in draft_questions(table))[:MOST_SUGGESTED]
    name = library.shelf.name(inquiry.document)
    drafts = (draft for template, draft in _drafts(inquiry, cited) if template != answered_by)
    return tuple(name + draft for draft in islice(drafts, MOST_SUGGESTED))


def suggest_any(library: Library, lacked: str = "") -> tuple[str, ...]:
    """One question each of a few documents, or several of the only one. Plans come first.

    Where the question named a place, only that place's documents are offered, if it has any.
    """
    chosen = library.plans_first
    places = {place for own in library.regions for place in own[1:] if place[:2] in lacked}
    if places:
        near = (d for d in chosen if not places.isdisjoint(d.metadata.region[1:]))
        chosen = [*islice(near, MOST_DOCUMENTS)]
    inquiries = (library.inquire(Question(""), document) for document in chosen[:MOST_DOCUMENTS])
    lists = [own for inquiry in inquiries if (own := suggest_similar(library, inquiry))]
    if len(lists) == 1:
        return lists[0]
    return tuple(own[n % len(own)] for n, own in enumerate(lists))


def _drafts(inquiry: Inquiry, cited: int) -> Iterator[tuple[str, str]]:
    """Each with its template where it may be the very question that was asked, or else with ""."""
    book = inquiry.book
    if inquiry.document.kind is Kind.CASE:
        yield from Report(inquiry, room=0).draft_questions()
    if inquiry.document.kind is Kind.POLICY and inquiry.document.domain:
        if goal := PATTERNS["goal_year"].search(book.text):
            yield "policy_targets", f"{goal[0]}的目标是什么"
        yield "policy_domain", "属于哪个领域"
    for body in inquiry.subjects:
        if inquiry.level and find_charges(book, body.names):
            yield "", f"{body.span.text}的职责是什么"
    stated = dict.fromkeys(
        (covered.level, covered.scale, covered.role)
        for covered in book.covered
        if covered.kind is ScaleKind.RESPONSE and covered.scale in inquiry.scales
    )
    for level, scale, role in sorted(stated, key=lambda own: abs(own[0] - (inquiry.level or 4))):
        template, ending = (
            ("triggers", "的启动条件") if role == "criteria" else ("actions", "要做什么")
        )
        yield template * (level == inquiry.level), name_level(scale, level) + ending
    if "适用范围\n" in book.folded:
        yield "scope", "的适用范围"
    after = book.overlapping(cited, len(book.text)).start
    sections = (section for section, _ in groupby(c.section for c in book.clauses[after:]))
    for article in islice((section for section in sections if section.endswith("条")), 2):
        yield "", f"{article}的内容"
