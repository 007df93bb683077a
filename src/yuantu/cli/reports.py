"""Documents and tasks as the commands print them, in JSON and for people."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from yuantu.i18n import _
from yuantu.schema.document import Document, Kind
from yuantu.schema.level import Level, ScaleKind
from yuantu.schema.metadata import Metadata
from yuantu.schema.plain import to_plain
from yuantu.schema.policy import PROFILED, Limit, PolicyPart, Target
from yuantu.schema.section import Section, SectionKind, cite, find_depths
from yuantu.schema.span import Span, find_within
from yuantu.schema.stored import StoredDocument
from yuantu.schema.task import Task, mark_haste
from yuantu.schema.words import describe_metadata


def stored_json(document: StoredDocument) -> dict[str, Any]:
    return {
        "file": document.file,
        "files": [file.name for file in document.files],
        "id": document.id,
        "kind": document.kind,
        **to_plain(document.metadata),
        "title": document.title,
        "province": document.metadata.province,
        "domain": document.domain,
        "status": document.status,
        "standing": document.standing,
        "chain": [asdict(successor) for successor in document.chain],
    }


def document_json(document: Document, domain: str | None) -> dict[str, Any]:
    parts, targets = _survey(document)

    def levels(kind: ScaleKind) -> list[dict[str, Any]]:
        return [_level_json(level, document) for level in document.levels if level.kind is kind]

    return {
        "id": document.key,
        "kind": document.kind,
        **to_plain(document.metadata),
        "province": document.metadata.province,
        "domain": domain,
        "outline": [
            {"number": s.number, "title": s.title, "kind": s.kind, "depth": depth}
            | {"part": s.part or parts.get(s)}
            for s, depth in _outline(document.sections)
        ],
        "targets": [target_json(target) for target in targets],
        "wrappers": [section.kind for section in document.sections if section.kind.is_wrapper],
        "levels": levels(ScaleKind.RESPONSE),
        "grades": levels(ScaleKind.GRADE),
        "warnings": levels(ScaleKind.WARNING),
        "references": [_quoted(to_plain(reference)) for reference in document.references],
        "records": [_quoted(to_plain(record)) for record in document.records],
    }


def _survey(document: Document) -> tuple[dict[Section, PolicyPart], list[Target]]:
    from yuantu.policy.profile import survey

    parts, pieces = survey(document) if document.kind in PROFILED else ({}, [])
    targets = [target for piece in pieces for target in piece.targets]
    return {document.sections[index]: part for index, part in parts.items()}, targets


def target_json(target: Target) -> dict[str, Any]:
    span = target.span
    place = {"clause": span.text, "start": span.start, "end": span.end}
    return {**to_plain(target, without={"span"}), **place}


def target_line(target: Target) -> str:
    sign = {Limit.AT_LEAST: "≥ ", Limit.AT_MOST: "≤ ", Limit.ABOUT: "≈ "}.get(target.bound, "")
    ends = "–".join(f"{end:,.15g}" for end in (target.value, target.upper) if end is not None)
    return f"{target.year} {target.indicator} {sign}{ends}{target.unit}"


def _level_json(level: Level, document: Document) -> dict[str, Any]:
    starts = [section.start for section in document.sections]
    inner = (starts[index] for index in find_within(starts, level.actions))
    offsets = sorted({*(span.start for span in level.actions), *inner})
    sections = dict.fromkeys(cite(document.sections, offset) for offset in offsets)
    fields = _quoted(to_plain(level, without={"kind", "actions", "triggers"}))
    return {**fields, "sections": [section for section in sections if section]}


def _quoted(value: Any) -> Any:
    """With each span as its words alone."""
    if isinstance(value, list):
        return [_quoted(item) for item in value]
    if not isinstance(value, dict):
        return value
    is_span = value.keys() == {"text", "start", "end", "confidence"}
    return value["text"] if is_span else {name: _quoted(item) for name, item in value.items()}


def _outline(sections: Sequence[Section]) -> Iterator[tuple[Section, int]]:
    for section, depth in zip(sections, find_depths(sections), strict=True):
        is_bare_table = section.kind is SectionKind.TABLE and not (section.number or section.title)
        if not (section.kind.is_wrapper or is_bare_table):
            yield section, depth


def document_lines(document: Document, domain: str | None) -> Iterator[str]:
    yield _("title") + f": {document.metadata.title}"
    yield from metadata_lines(document.kind, document.metadata, domain)
    parts, targets = _survey(document)
    yield from (_("target") + f": {target_line(target)}" for target in targets)
    scales = {
        ScaleKind.RESPONSE: _("levels"),
        ScaleKind.GRADE: _("grades"),
        ScaleKind.WARNING: _("warnings"),
    }
    for kind, heading in scales.items():
        if names := [f"{lv.scale}{lv.level}" for lv in document.levels if lv.kind is kind]:
            yield f"{heading}: {', '.join(names)}"
    if document.records:
        yield _("rows") + f": {len(document.records)}"
    for section, depth in _outline(document.sections):
        if section.title or section.kind is SectionKind.ARTICLE:
            above = None if section.parent is None else document.sections[section.parent]
            part = parts.get(section)
            mark = f"[{part}]" if part and not (above and parts.get(above) is part) else ""
            yield f"{'  ' * (depth + 1)}{section.number} {section.title} {mark}".rstrip()


def metadata_lines(kind: Kind, metadata: Metadata, domain: str | None) -> Iterator[str]:
    fields = describe_metadata(kind, metadata, domain)
    return (f"{heading}: {value}" for heading, value in fields.items())


def task_json(task: Task, document: Document) -> dict[str, Any]:
    return {**to_plain(task), "section": cite(document.sections, task.action.start)}


def task_line(task: Task, document: Document) -> str:
    def names(spans: Sequence[Span]) -> str:
        return ("或" if task.either else "、").join(span.text for span in spans)

    condition = f"（{task.condition.text}）" if task.condition else ""
    section = cite(document.sections, task.action.start)
    action = task.modality.mark(condition + mark_haste(task.action.text, task.immediate))
    directed = f"\t→ {'、'.join(span.text for span in task.directed)}" if task.directed else ""
    return f"  {section}\t{names(task.actors) or '—'}\t{action}{directed}"


def result_lines(result: Mapping[str, list[dict[str, Any]]], depth: int = 1) -> Iterator[str]:
    for prompt, found in result.items():
        for item in found:
            notes = [*item.get("labels", ()), *item.get("attributes", {}).values()]
            line = f"{'  ' * depth}{prompt}: {item['text']}"
            yield f"{line} [{', '.join(notes)}]" if notes else line
            yield from result_lines(item.get("relations", {}), depth + 1)
