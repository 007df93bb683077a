"""The bodies that an action sets to work: B and C in 组织B、C开展…."""

from collections.abc import Iterator, Set
from dataclasses import replace

from yuantu.extract.manner.patterns import PATTERNS
from yuantu.lexicon.bodies.vocabulary import is_known
from yuantu.schema.span import Span

LONGEST_LIST, LONGEST_NAME, LONGEST_FIELD = 200, 24, 8


def find_directed(action: Span, actors: Set[str]) -> tuple[Span, ...]:
    """`actors` are the names that act anywhere in the document."""
    found: list[Span] = []
    for verbs in PATTERNS["directing"].finditer(action.text):
        if not found or verbs.start() >= found[-1].end:
            found += _read_list(action.text, verbs.end(), actors)
    return tuple(replace(s.shift(action.start), confidence=action.confidence) for s in found)


def _read_list(text: str, start: int, actors: Set[str]) -> Iterator[Span]:
    """Names up to the first thing that is none. 水利 is one only on the way to a 部门."""
    fields: list[Span] = []
    for item, closer in _items(text, start):
        name = _leading_body(item, actors)
        if name is None and not (closer and _may_be_field(item)):
            if _may_be_field(item):
                fields.append(item)
            elif not PATTERNS["thing"].search(item.text):
                return
            continue
        yield from (field for field in fields if closer or is_known(field.text))
        yield name or item
        if name and name.end < item.end:
            return
        fields = []


def _items(text: str, start: int) -> Iterator[tuple[Span, bool]]:
    """Each item, and whether 等部门 or the like closes it."""
    verb = PATTERNS["after_names"].search(text, start, start + LONGEST_LIST)
    if verb and verb[0] == "的":
        return
    end = verb.start() if verb else min(len(text), start + LONGEST_LIST)
    if fields := PATTERNS["fields_of_experts"].match(text, start, end):
        start = fields.end()
    while start < end and (item := PATTERNS["listed"].match(text, start, end)):
        yield Span.cut(text, *item.span("name")), item["closer"] is not None
        if item["joint"] is None:
            return
        start = item.end()


def _leading_body(item: Span, actors: Set[str]) -> Span | None:
    """The whole item, or the 专家 of 专家会商; but not the 学校 of 学校危房."""
    ends = [word.start() for word in PATTERNS["work"].finditer(item.text)]
    for end in reversed([*ends, len(item.text)]):
        if end <= LONGEST_NAME and _is_body(name := item.text[:end].rstrip(), actors):
            return Span(name, item.start, item.start + len(name))
    return None


def _is_body(name: str, actors: Set[str]) -> bool:
    if PATTERNS["no_body"].search(name):
        return False
    # A document's actors include the 水利 of its lists, which alone is a field of work.
    is_actor = name in actors and len(name) > 2 and not is_known(name)
    return is_actor or bool(PATTERNS["body"].search(name))


def _may_be_field(item: Span) -> bool:
    is_other = PATTERNS["no_body"].search(item.text) or PATTERNS["thing"].search(item.text)
    return 1 < len(item.text) <= LONGEST_FIELD and not is_other
