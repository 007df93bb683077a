"""The documents of a workspace, arranged to be found by what people call them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import filterfalse, pairwise
from operator import attrgetter

from yuantu.lexicon.regions import NATION, is_within
from yuantu.lexicon.titles import strip_edition
from yuantu.lexicon.words import fold
from yuantu.naming.cited import choose_cited
from yuantu.naming.editions import choose_edition, current, find_editions
from yuantu.naming.entry import Entry, Name, read_entry, spellings
from yuantu.naming.implied import choose_implied
from yuantu.naming.index import Index
from yuantu.naming.numbers import Register
from yuantu.naming.overlap import abbreviates
from yuantu.naming.places import Atlas, Place
from yuantu.naming.question import Question
from yuantu.naming.scope import Choice, Scope, Stretch
from yuantu.naming.spans import find_naming, merge
from yuantu.naming.subjects import find_likely
from yuantu.naming.vocabulary import PATTERNS
from yuantu.schema.document import Kind
from yuantu.schema.stored import StoredDocument

_MOST_COMPARED = 3


class Shelf:
    def __init__(self, documents: Iterable[StoredDocument], before: "Shelf | None" = None) -> None:
        """What `before` has worked out of the same documents is taken over."""
        known = before._entries if before else {}
        self._shared: dict[Name, Name] = before._shared if before else {}

        def enter(document: StoredDocument) -> Entry:
            entry = known.get(document.id)
            if entry and (entry.document is document or entry.document == document):
                return entry
            return read_entry(document, fold(document.title), self._shared)

        entries = sorted(map(enter, documents), key=attrgetter("position"))
        self._entries: dict[str, Entry] = {entry.document.id: entry for entry in entries}
        self._names: dict[str, str] = {}
        self._atlas: Atlas = Atlas(entries, before._atlas if before else None)
        self._register = Register(entries)

    def find(self, text: str) -> list[Scope]:
        """One scope for a folded question, or one for each document that it compares."""
        question = Question(text, self._atlas.find_places(text))
        if exact := self._register.find_exact(text):
            return [_scope(question, choice) for choice in exact[:_MOST_COMPARED]]
        scopes: dict[object, Scope] = {}
        for side in _sides(question):
            for choice in self._choose(side):
                for scope in self._by_edition(side, choice):
                    scopes.setdefault((*map(id, scope.documents[:9]), scope.missing), scope)
        return list(scopes.values())[:_MOST_COMPARED]

    def name(self, document: StoredDocument) -> str:
        """The shortest natural name by which `find` gives this document alone."""
        if document.id not in self._names:
            self._names[document.id] = self._find_name(document)
        return self._names[document.id]

    def _find_name(self, document: StoredDocument) -> str:
        for name in _names(self._entries[document.id]):
            scope, *others = self.find(fold(name))
            if scope.is_named and not others and [d.id for d in scope.documents] == [document.id]:
                return name
        return f"{strip_edition(document.title)}（{document.id}）"

    def newer(self, document: StoredDocument) -> StoredDocument | None:
        """The current edition of a document that is not."""
        entry = self._entries[document.id]
        bearers = self._atlas.everywhere.bearers[entry.name]
        latest = current([other for other in bearers if other.series == entry.series])
        return None if entry in latest or not latest else latest[0].document

    def find_places(self, text: str) -> list[Place]:
        """Those that a folded text names, in its order."""
        return self._atlas.find_places(text)

    @cached_property
    def plans(self) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry.name.kind is Kind.PLAN]

    def complete(self, prefix: str, limit: int) -> list[str]:
        """Titles that begin with the typed characters, then hold them, then hold them in order."""
        typed = "".join(filter(str.isalnum, fold(prefix))).removeprefix("中华人民共和国")
        ranked = [
            (not entry.title.startswith(typed), typed not in entry.title, len(title), title)
            for entry in self._entries.values()
            if prefix.strip() and abbreviates(typed, entry.title)
            for title in [strip_edition(entry.document.title)]
        ]
        return list(dict.fromkeys(title for *_, title in sorted(ranked)))[:limit]

    def _choose(self, question: Question) -> list[Choice]:
        """By number and title together, or by either, or else by what the question implies."""
        cited = choose_cited(question, self._atlas)
        numbered = list(self._register.find_numbered(question.text))
        for choices in (cited, numbered):
            if _are_compared(question.text, [choice.spans[0] for choice in choices]):
                return sorted(choices, key=lambda choice: choice.spans)
        if cited and numbered:
            return [_agree(cited[0], numbered[0])]
        if numbered:
            return [replace(numbered[0], likely=find_likely(question, Index(numbered[0].entries)))]
        return cited[:1] or [choose_implied(question, self._atlas)]

    def _by_edition(self, question: Question, choice: Choice) -> Iterator[Scope]:
        if not choice.entries:
            yield Scope((), False, merge(choice.spans), choice.missing)
            return
        editions = find_editions(question, choice)
        if choice.entries is self._atlas.everywhere.entries and not editions:
            yield _scope(question, replace(choice, entries=self._current))
            return
        asked: list[re.Match[str] | None] = [*editions[:1]] or [None]
        if _are_compared(question.text, [edition.span() for edition in editions]):
            asked = [*editions]
        elif editions and PATTERNS["against_edition"].search(question.text, 0, editions[0].end()):
            asked = [None, editions[0]]
        for edition in asked:
            yield _scope(question, choose_edition(question.text, choice, edition))

    @cached_property
    def _current(self) -> list[Entry]:
        return current(self._atlas.everywhere.entries)


def _sides(question: Question) -> list[Question]:
    """江苏和广东的救灾 is asked once of each place."""
    places = list({place.region: place for place in _parties(question)}.values())
    spans = [(place.start, place.end) for place in places]
    local = [place.region for place in places if place.region != NATION]
    is_nested = any(a != b and is_within(a, b) for a in local for b in local)
    if is_nested or not _are_compared(question.text, spans):
        return [question]
    joints = [(a[1], b[0]) for a, b in pairwise(spans) if _are_joined(question.text, a, b)]
    return [question.without([*joints, *(s for s in spans if s != span)]) for span in spans]


def _parties(question: Question) -> list[Place]:
    """The nation is one in 国家和吉林的救灾, but in 两省洪水，国家启动几级 it is the only one."""
    spans = [(place.start, place.end) for place in question.places]
    joined = {s for pair in pairwise(spans) if _are_joined(question.text, *pair) for s in pair}
    has_nation = any(p.region == NATION and (p.start, p.end) in joined for p in question.places)
    if has_nation:
        return question.places
    return [] if question.regions == [NATION] else question.localities


def _are_compared(text: str, spans: list[Stretch]) -> bool:
    if len(spans) < 2:
        return False
    joined = (_are_joined(text, *pair) for pair in pairwise(sorted(spans)))
    return any(joined) or bool(PATTERNS["comparing"].search(text))


def _are_joined(text: str, one: Stretch, other: Stretch) -> bool:
    return bool(PATTERNS["joint"].fullmatch(text, one[1], other[0]))


def _agree(cited: Choice, numbered: Choice) -> Choice:
    """Where they differ, the number is only mentioned: 消防法里提到的61号令."""
    both = [entry for entry in numbered.entries if entry in cited.entries]
    if both or not cited.entries:
        return replace(
            numbered, entries=both or numbered.entries, spans=cited.spans + numbered.spans
        )
    return cited


def _scope(question: Question, choice: Choice) -> Scope:
    entries = choice.entries
    if choice.likely:
        is_likely = set(choice.likely).intersection(entries).__contains__
        entries = [*filter(is_likely, choice.likely), *filterfalse(is_likely, entries)]
    documents = tuple(map(attrgetter("document"), entries))
    spans = find_naming(question, choice.spans)
    return Scope(documents, choice.is_named and bool(documents), spans, choice.missing)


def _names(entry: Entry) -> Iterator[str]:
    document = entry.document
    title = strip_edition(document.title).removeprefix("中华人民共和国")
    if len(entry.region) > 1 and entry.region[-1] not in title:
        title = title if spellings(entry.region[-1])[-1] in title else entry.region[-1] + title
    yield title
    yield f"《{title}》"
    if entry.day:
        yield f"{entry.day.year}年版{title}"
    for number in filter(None, (document.metadata.number, document.metadata.code)):
        yield f"{title}（{number.removeprefix('中华人民共和国')}）"
