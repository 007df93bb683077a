"""What a template's wording can take from an accident report. Each gives rows to quote.

The report's own section goes before what the model found, and what a person has marked is added.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import rjieba

from yuantu.kg.store import Row
from yuantu.lexicon.patternbook import PatternBook
from yuantu.lexicon.synonyms import synonyms
from yuantu.lexicon.words import fold_tightly
from yuantu.qa.inquiry import Inquiry
from yuantu.schema.correction import PERSON

PATTERNS = PatternBook(__package__, "cases.yaml")
LONGEST_HEADING = 24
DRAFTS = {
    "causes": "的原因是什么",
    "advice": "有哪些防范措施",
    "response": "是怎么处置的",
    "lessons": "有什么教训",
}
Rows = Sequence[Mapping[str, Any]]


def asks_of_whole(inquiry: Inquiry, examples: Sequence[str]) -> bool:
    """司机为什么没有刹车 does not ask for the causes. Words up to 那起事故 only say which it is."""
    question, book = inquiry.question, inquiry.book
    known = "".join([*examples, book.title])
    named = max((m.start() for m in PATTERNS["accident"].finditer(question.text)), default=0)
    return all(
        all(half in known for half in re.findall("..?", term.span.text))
        or _asks_nothing(term.span.text)
        or (
            term.span.end <= named
            and any(w in book.folded for w in (term.span.text, *term.spellings))
        )
        for term in inquiry.topic_terms
        if term.span.start >= question.start
    )


def find_foreign_name(inquiry: Inquiry) -> str:
    """A noun by which the question describes its accident, and which this report never uses."""
    text, book = inquiry.question.text, inquiry.book
    ends = [at + 2 for at in range(len(text) - 1) if text[at : at + 2] in book.title]
    described = PATTERNS["before_description"].sub("", text[: max(ends, default=0)])
    for word, tag in rjieba.tag(described, True):
        is_used = any(own in book.folded for own in (word, *synonyms(word)))
        is_strange = any(character not in book.folded for character in word)
        if tag.startswith("n") and is_strange and not is_used and not _asks_nothing(word):
            return word
    return ""


def _asks_nothing(word: str) -> bool:
    return bool(PATTERNS["asks_nothing"].fullmatch(word))


@dataclass(frozen=True)
class Report:
    inquiry: Inquiry
    room: int

    def asks(self, sort: str) -> bool:
        question = self.inquiry.question
        return bool(PATTERNS[f"{sort}_asked"].search(question.matter, question.start))

    def causes(self, rows: Rows) -> list[Row]:
        if not (section := self._section("causes")):
            return self._sentences(self._holding(rows) - self._advised(), rows)
        # A long analysis rules causes out before it names one.
        stating = (self._saying("causes") | self._holding(rows)) & section
        return self._sentences(section if self._fits(section) or not stating else stating, rows)

    def stated(self, sort: str) -> list[Row]:
        """What the report itself calls the `direct` or the `indirect` causes."""
        book, other = self.inquiry.book, "indirect" if sort == "direct" else "direct"
        if section := self._section(sort) - self._section(other):
            return self._sentences(section)
        own = self._saying(sort) - self._headings()
        below = {at for first in own for at in book.extent(first, "below")}
        rest = {at for first in own for at in book.extent(first, "sentence")}
        return self._rows(own | below | rest - self._saying(other))

    def advice(self, rows: Rows, first: str = "advice") -> list[Row]:
        """`first` is the section that is preferred: `advice` or `lessons`."""
        return self._sentences(self._section(first) or self._advised() or self._holding(rows), rows)

    def response(self, rows: Rows) -> list[Row]:
        """What was done at the time, and never what is recommended."""
        done = self._holding(rows) - self._advised() - self._section("causes")
        section = self._section("response")
        return self._sentences(
            section if section and self._fits(section) else done or section, rows
        )

    def losses(self, rows: Rows) -> list[Row]:
        """Those of the sort that is asked for. Figures go before words."""
        sorts = [sort for sort in ("deaths", "injuries", "money") if self.asks(sort)]
        sorts += ["deaths", "injuries"] * self.asks("people")
        cues = [PATTERNS[f"{sort}_cue"] for sort in sorts]
        named = [(row, fold_tightly(row["name"])) for row in rows]
        fitting = [(r, name) for r, name in named if not cues or any(c.search(name) for c in cues)]
        counted = [row for row, name in fitting if PATTERNS["counted"].search(name)]
        held = self._holding(counted or [row for row, _ in fitting])
        if sorts != ["money"]:
            held |= self._matching("unharmed")
        return self._sentences(held - self._advised() or held)

    def occurrence(self, rows: Rows) -> list[Row]:
        """The first time and place of an event. An hour needs the last date before it."""
        rows = [row for row in rows if self._holding([row])]
        times = [row for row in rows if row["is_time"] and self.asks("time")]
        places = [row for row in rows if not row["is_time"] and self.asks("place")]
        when, where = ([row for row in own if row["events"]][:1] for own in (times, places))
        dated = [row for row in times if PATTERNS["dated"].search(row["name"])]
        days = [row for hour in when for row in dated if row["start"] <= hour["start"]]
        return self._sentences(self._holding([*when, *days[-1:], *where]))

    def draft_questions(self) -> list[tuple[str, str]]:
        """Those that the report has a section for, each with its template."""
        return [(f"case_{sort}", draft) for sort, draft in DRAFTS.items() if self._section(sort)]

    def _section(self, sort: str) -> set[int]:
        """The text under each heading of this sort, and each paragraph that is labelled so."""
        book, pattern, found = self.inquiry.book, PATTERNS[f"{sort}_heading"], set[int]()
        headings = self._headings()
        for at, line in enumerate(book.lines[1 : len(book.clauses)], start=1):
            if at in headings:
                found.update(book.extent(at, "below") if pattern.search(line) else ())
            elif book.clauses[at].paragraph == at and (label := PATTERNS["label"].match(line)):
                found.update(book.extent(at, "paragraph") if pattern.search(label[0]) else ())
        return found

    def _headings(self) -> set[int]:
        book = self.inquiry.book
        parents = {clause.parent for clause in book.clauses} - {-1}
        short = (at for at in parents if len(book.lines[at]) <= LONGEST_HEADING)
        return {at for at in short if not {*",。"} & {*book.lines[at]}}

    def _advised(self) -> set[int]:
        return self._section("advice") | self._section("lessons")

    def _saying(self, sort: str) -> set[int]:
        return self._matching(f"{sort}_cue")

    def _matching(self, name: str) -> set[int]:
        book = self.inquiry.book
        return {*map(int, book.holders[book.match(PATTERNS[name])])}

    def _holding(self, rows: Iterable[Mapping[str, Any]]) -> set[int]:
        """The title names the accident, and says nothing of it."""
        book = self.inquiry.book
        held = {at for row in rows for at in book.overlapping(row["start"], row["end"])}
        return {at for at in held if book.lines[at] != book.title}

    def _fits(self, clauses: set[int]) -> bool:
        return sum(len(self.inquiry.book.lines[at]) for at in clauses) <= self.room

    def _sentences(self, clauses: set[int], found: Rows = ()) -> list[Row]:
        book = self.inquiry.book
        clauses = clauses | self._holding(row for row in found if row.get("method") == PERSON)
        return self._rows({at for own in clauses for at in book.extent(own, "sentence")})

    def _rows(self, clauses: set[int]) -> list[Row]:
        """One for each sentence."""
        rows: dict[int, Row] = {}
        for clause in (self.inquiry.book.clauses[at] for at in sorted(clauses)):
            rows.setdefault(clause.sentence, {"start": clause.start})["end"] = clause.end
        return list(rows.values())
