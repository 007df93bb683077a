"""All that advice needs of a plan. Working it out is slow, so it is kept in the search index."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

from yuantu.cypher import statement
from yuantu.errors import UnknownDocumentError
from yuantu.kg.criteria import levels_from_rows
from yuantu.kg.findings import read_findings
from yuantu.kg.fusion import ShortForms
from yuantu.kg.index import Index
from yuantu.kg.ledger import outdated
from yuantu.kg.store import Store
from yuantu.qa.library import Library
from yuantu.respond.assignments import ALL_LEVELS, assign_tasks, level_key, urgency
from yuantu.schema.advice import Assignment, ResponseLevel
from yuantu.schema.answer import Source
from yuantu.schema.level import Level, ScaleKind
from yuantu.schema.plain import from_json, to_json
from yuantu.schema.response import name_level
from yuantu.schema.section import cite
from yuantu.schema.span import Span
from yuantu.schema.stored import StoredDocument
from yuantu.version import __version__

# Raise this when a dossier would come out otherwise.
VERSION = 3
DOSSIERS_IN_MEMORY = 128


@dataclass(frozen=True)
class Dossier:
    levels: tuple[Level, ...]
    # Each clause that says what starts a level, by where it starts and ends.
    criteria: dict[str, Source]
    tasks: dict[str, tuple[Assignment, ...]]

    @property
    def responses(self) -> tuple[ResponseLevel, ...]:
        own = (level for level in self.levels if level.kind is ScaleKind.RESPONSE)
        return tuple(ResponseLevel(x.scale, x.level, name_level(x.scale, x.level)) for x in own)

    def list_tasks(self, kind: ScaleKind, scale: str, level: int | None) -> tuple[Assignment, ...]:
        own = self.tasks.get(level_key(kind, scale, level), ()) if level else ()
        return tuple(sorted((*own, *self.tasks[ALL_LEVELS]), key=urgency))

    def quote(self, clause: Span) -> Source:
        return self.criteria[_extent(clause)]


class _Opened(NamedTuple):
    # When the stamp was last found to hold.
    as_of: object
    stamp: str
    dossier: Dossier


_opened: WeakKeyDictionary[Index, dict[str, _Opened]] = WeakKeyDictionary()


def open_dossier(store: Store, library: Library, plan: StoredDocument) -> Dossier:
    opened = _opened.setdefault(library.index, {})
    known = opened.get(plan.id)
    if known and known.as_of == library.as_of:
        return known.dossier
    stamp = _stamp(store, library.index, plan)
    if known and known.stamp == stamp:
        dossier = known.dossier
    else:
        kept = library.index.remember(plan.id, stamp, lambda: to_json(_compile(store, plan)))
        dossier = from_json(Dossier, kept)
        if len(opened) >= DOSSIERS_IN_MEMORY:
            opened.clear()
    opened[plan.id] = _Opened(library.as_of, stamp, dossier)
    return dossier


def _stamp(store: Store, index: Index, plan: StoredDocument) -> str:
    # The plan's bodies also take their names from the other plans of its region.
    forms = sorted(ShortForms.load(store.read, plan.metadata.region).agreed().items())
    basis = repr((VERSION, __version__, index.stamp(plan.id), plan.file, forms))
    return hashlib.sha256(basis.encode()).hexdigest()


def _compile(store: Store, plan: StoredDocument) -> Dossier:
    try:
        findings = read_findings(store, plan.id)
    except UnknownDocumentError as error:
        raise outdated() from error
    levels = levels_from_rows(store.read(statement("read/criteria"), document=plan.id))

    def quote(span: Span) -> Source:
        section = cite(findings.document.sections, span.start)
        return Source(plan.file, section, span.text, plan.title, plan.id, span.start, span.end)

    criteria = {_extent(clause): quote(clause) for clause in _clauses(levels)}
    return Dossier(tuple(levels), criteria, assign_tasks(findings, quote))


def _clauses(levels: Sequence[Level]) -> Iterator[Span]:
    for level in levels:
        yield from (span for own in level.conditions for span in (own.clause, own.lead_in) if span)
        yield from (cause.clause for cause in level.started_by)


def _extent(span: Span) -> str:
    return f"{span.start}-{span.end}"
