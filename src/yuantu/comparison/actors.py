"""Who does the tasks of a phrase."""

from collections.abc import Iterable

from yuantu.comparison.patterns import PATTERNS
from yuantu.comparison.pieces import Piece
from yuantu.comparison.places import REACH
from yuantu.schema.span import Span


def list_actors(phrase: Piece) -> list[Span]:
    """Those that its paragraph, lead-in or headings name. One from further off is a guess."""
    if not phrase.tasks:
        return []
    ranges = [(s.start, s.end) for s in (*phrase.place.setting, paragraph_up_to(phrase))]
    actors = {a.start: a for task in phrase.tasks for a in task.actors}
    near = [a for at, a in sorted(actors.items()) if any(s <= at < e for s, e in ranges)]
    return [] if near and _only_proposes(near[-1], phrase) else near


def join_words(spans: Iterable[Span], joint: str = "、") -> str:
    return joint.join(dict.fromkeys(span.text for span in spans))


def paragraph_up_to(phrase: Piece) -> Span:
    start = max(phrase.place.paragraph, phrase.span.start - REACH)
    return Span.cut(phrase.document.text, start, phrase.span.end)


def _only_proposes(actor: Span, phrase: Piece) -> bool:
    """In A提出建议，按权限终止响应, the subject does not carry over."""
    start = max(actor.end, phrase.sentence.span.start)
    return bool(PATTERNS["proposal"].search(phrase.document.text, start, phrase.span.start))
