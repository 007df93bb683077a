"""The edges of bodies' names, which a model gets wrong in ways that the lexicon can tell."""

from collections.abc import Iterator, Sequence

from yuantu.lexicon.bodies.vocabulary import is_known
from yuantu.lexicon.patternbook import PatternBook
from yuantu.schema.runs import split_runs
from yuantu.schema.span import Span

PATTERNS = PatternBook(__package__, "names.yaml")
REACH = 20


def mend_names(text: str, names: Sequence[Span]) -> tuple[Span, ...]:
    """Takes and gives names in text order, each once."""
    completed = [_complete(text, name) for name in names]
    runs = split_runs(completed, lambda run, name: _is_one_name(text, run[-1], name))
    wholes = (Span.cut(text, run[0].start, run[-1].end, run[0].confidence) for run in runs)
    mended = (_trim(text, part) for whole in wholes for part in _split(text, whole))
    return tuple({name.text: name for name in mended if name.text}.values())


def _complete(text: str, name: Span) -> Span:
    """部门 alone names nobody, so 有关地方和部门 stays one name. A bracket is closed."""
    start, end = name.start, name.end
    for listed in PATTERNS["concerned"].finditer(text, max(0, start - REACH), end + REACH):
        if listed.start() < end <= listed.end():
            start, end = min(start, listed.start()), listed.end()
    if PATTERNS["open_bracket"].search(name.text) and text.startswith(("）", ")"), end):
        end += 1
    return Span.cut(text, start, end, name.confidence)


def _is_one_name(text: str, first: Span, second: Span) -> bool:
    """文化和旅游部门 is one body, and 市、县级指挥部 share their ending."""
    if second.start < first.end:
        return True
    joint = text[first.end : second.start]
    if joint == "、":
        return bool(
            PATTERNS["bare_rank"].search(first.text) and PATTERNS["ranked"].match(second.text)
        )
    whole = text[first.start : second.end]
    return joint == "和" and (is_known(whole) or is_known(whole[1:]))


def _split(text: str, name: Span) -> Iterator[Span]:
    """Only before a name that stands alone, which 政府 in 上级党委和政府 does not."""
    start = name.start
    is_one = PATTERNS["describing"].search(name.text)
    for joint in () if is_one else PATTERNS["joint"].finditer(text, start, name.end):
        yield Span.cut(text, start, joint.start(), name.confidence)
        start = joint.end()
    yield Span.cut(text, start, name.end, name.confidence)


def _trim(text: str, name: Span) -> Span:
    opening, closing = (PATTERNS[edge].search(name.text) for edge in ("opening", "closing"))
    start = name.start + (opening.end() if opening else 0)
    if start and text.startswith("各级", start - 1):
        start -= 1
    end = name.start + closing.start() if closing else name.end
    return Span.cut(text, start, end, name.confidence)
