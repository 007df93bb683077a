"""Who makes a correction and when. The caller settles its id, so that it is safe to repeat."""

import datetime
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from yuantu.cypher import statement
from yuantu.errors import CorrectionError
from yuantu.i18n import _
from yuantu.kg.corrections.log import SHARED, as_correction, correction_key, read_logs
from yuantu.kg.format import revise
from yuantu.kg.store import Run, Store
from yuantu.lexicon.bodies.parsing import LONGEST_NAME
from yuantu.review.desk import Desk
from yuantu.schema.correction import Correction, Verdict
from yuantu.schema.item import extent_of


@dataclass(frozen=True)
class Signature:
    author: str
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    time: datetime.datetime = field(default_factory=lambda: datetime.datetime.now(datetime.UTC))

    def __post_init__(self) -> None:
        check_name(self.author)

    def sign(self, run: Run, desk: Desk, verdict: Verdict, **content: Any) -> Correction:
        number = max((own.number for own in read_logs(run, desk.id, SHARED)), default=0) + 1
        made = Correction(self.id, verdict, self.author, self.time, desk.id, desk.title, number)
        spans = {extent_of(span): span for span in replace(made, **content).spans}
        anchors = tuple(map(desk.baseline.places.anchor, spans.values()))
        return replace(made, **content, anchors=anchors)


def record(store: Store, signature: Signature, work: Callable[[Run], Correction]) -> Correction:
    """The work notes the documents that it changes."""
    return revise(store, lambda run: find_correction(run, signature.id) or work(run), ())


def find_correction(run: Run, id: str) -> Correction | None:
    rows = run(statement("corrections/one"), key=correction_key(id))
    return as_correction(rows[0]) if rows else None


def check_name(name: str, longest: int = LONGEST_NAME) -> str:
    is_text = all(unicodedata.category(character) not in ("Cc", "Cs") for character in name)
    if not (name.strip() and len(name) <= longest and is_text):
        message = _("A name or a value needs from 1 to {limit} characters, on one line.")
        raise CorrectionError(message.format(limit=longest))
    return name.strip()
