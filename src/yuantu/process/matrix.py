"""A plan's duties, body by body and level by level."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from yuantu.errors import QueryError
from yuantu.i18n import _
from yuantu.lexicon.bodies import Body
from yuantu.process.cards import deal_cards, spell
from yuantu.process.duties import Duty
from yuantu.process.occasions import schedule_duties
from yuantu.process.posts import Post, Posts
from yuantu.schema.findings import Findings
from yuantu.schema.matrix import REST, Card, Column, Entry, Matrix
from yuantu.schema.runs import split_runs
from yuantu.schema.section import cite
from yuantu.schema.span import Span, sentence_around
from yuantu.schema.task import Modality, Task, TaskKind, is_doubtful

# The plan's own words between two actions are kept where they are few: ，或 and 、.
JOINT = re.compile(r"\S{1,4}")
Cells = dict[Column, list[Entry]]


class Mention(NamedTuple):
    span: Span
    post: Post


class Cast(NamedTuple):
    """Those who do a task, and those whom it sets to work."""

    actors: list[Mention]
    directed: list[Mention]


def build_matrix(findings: Findings, title: str) -> Matrix:
    if not findings.tasks:
        raise QueryError(_("No task was found in {title}.").format(title=title))
    casts, schedule = _find_casts(findings), schedule_duties(findings)
    cards = _find_cards(casts)
    rows: dict[str, Cells] = defaultdict(lambda: defaultdict(list))
    for column, duties in schedule.items():
        for duty, occasion in duties:
            entry, task = _as_entry(findings, duty, occasion), findings.tasks[duty.task]
            for card, own in _share_out(task, casts[duty.task], entry, cards):
                rows[card][column].append(own)
    ordered = sorted(rows.items(), key=lambda row: _precedence(*row))
    text = findings.document.text
    return Matrix(title, tuple(schedule), tuple(_as_card(*row, text) for row in ordered))


def _find_casts(findings: Findings) -> list[Cast]:
    document = findings.document
    actors = (findings.name(actor) for task in findings.tasks for actor in task.actors)
    posts = Posts(actors, document.metadata.region, findings.short_forms)

    def mentions(spans: Sequence[Span], task: Task) -> list[Mention]:
        clause = sentence_around(document.text, task.action).text
        return list(map(Mention, spans, posts.find([*map(findings.name, spans)], clause)))

    return [Cast(mentions(t.actors, t), mentions(t.directed, t)) for t in findings.tasks]


def _find_cards(casts: Sequence[Cast]) -> dict[Body, str]:
    """A body that is only ever a guess, or a vague object of 组织, gets no card of its own."""
    actors = [mention for cast in casts for mention in cast.actors]
    directed = [mention.post.body for cast in casts for mention in cast.directed]
    cards = deal_cards([*(actor.post.body for actor in actors), *directed])
    sure = {cards.get(post.body) for span, post in actors if not is_doubtful(span.confidence)}
    sure |= {cards.get(body) for body in directed if not body.local}
    return {body: card for body, card in cards.items() if card in sure}


def _as_entry(findings: Findings, duty: Duty, occasion: str) -> Entry:
    task = findings.tasks[duty.task]
    action = task.action
    parties = [name.text for name in task.counterparts]
    unsaid = any(name not in action.text for name in parties)
    party = f"（{'来自' if task.kind is TaskKind.RECEIVE else '送'}：{'、'.join(parties)}）"
    is_offered = duty.optional and task.modality is Modality.MUST
    return Entry(
        action.text + party * unsaid,
        cite(findings.document.sections, action.start),
        sentence_around(findings.document.text, action).text,
        action.start,
        action.end,
        occasion=occasion,
        condition=task.condition.text if task.condition else None,
        deadline=task.deadline.text if task.deadline else None,
        immediate=task.immediate,
        modality=Modality.MAY if is_offered else task.modality,
        inherited_from=duty.inherited_from,
    )


def _share_out(
    task: Task, cast: Cast, entry: Entry, cards: Mapping[Body, str]
) -> Iterator[tuple[str, Entry]]:
    shares = _by_card(cast.actors, cards) or {REST: []}
    for card, own in shares.items():
        officer = ("或" if task.either else "、").join(_name_doers(own, card))
        doubtful = any(is_doubtful(actor.span.confidence) for actor in own)
        others = tuple(a.span.text for a in cast.actors if task.either and a not in own)
        yield card, replace(entry, officer=officer, doubtful=doubtful, instead=others)
    leaders = "、".join(a.text for a in task.actors if not is_doubtful(a.confidence))
    for card in _by_card(cast.directed, cards):
        if card not in (*shares, REST):
            yield card, replace(entry, directed_by=leaders)


def _by_card(mentions: Iterable[Mention], cards: Mapping[Body, str]) -> dict[str, list[Mention]]:
    shares: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions:
        shares[cards.get(mention.post.body, REST)].append(mention)
    return shares


def _name_doers(actors: Sequence[Mention], card: str) -> list[str]:
    """A line on a shared card keeps its own name. A body beside its officer is named too."""
    if all(spell(post.body) == card and not post.officer for _span, post in actors):
        return []
    names = (
        (post.officer if spell(post.body) == card else "") or span.text for span, post in actors
    )
    return list(dict.fromkeys(names))


def _precedence(body: str, cells: Cells) -> tuple[bool, int, int]:
    """The more that a body does at the levels, the sooner it comes."""
    at_levels = sum(len(entries) for column, entries in cells.items() if column.level)
    return body == REST, -at_levels, -sum(map(len, cells.values()))


def _as_card(body: str, cells: Cells, text: str) -> Card:
    return Card(body, {column.name: _join(entries, text) for column, entries in cells.items()})


def _join(entries: Iterable[Entry], text: str) -> tuple[Entry, ...]:
    """The tasks of one sentence read as one line, unless a time limit would then cover more."""

    def runs_on(run: Sequence[Entry], entry: Entry) -> bool:
        as_next = replace(run[-1], action=entry.action, start=entry.start, end=entry.end)
        return as_next == entry and run[-1].end <= entry.start and not entry.deadline

    def join(run: Sequence[Entry]) -> Entry:
        gaps = (text[one.end : other.start] for one, other in pairwise(run))
        joints = ["", *(gap if JOINT.fullmatch(gap) else "；" for gap in gaps)]
        action = "".join(joint + entry.action for joint, entry in zip(joints, run, strict=True))
        return replace(run[0], action=action, end=run[-1].end)

    return tuple(map(join, split_runs(entries, runs_on)))
