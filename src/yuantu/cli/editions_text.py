"""A comparison, as the terminal shows it."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

import typer

from yuantu.cli.output import CONTROL, say
from yuantu.comparison.changes import Change, ChangeKind, Comparison, Side
from yuantu.comparison.wording import by_place, describe, name_kind, split_marks
from yuantu.i18n import _


def summary_lines(comparison: Comparison) -> Iterator[str]:
    yield f"- {comparison.old.title}  {comparison.old.file}"
    yield f"+ {comparison.new.title}  {comparison.new.file}"
    yield from comparison.notices
    yield ""
    for n, headline in enumerate(comparison.summary, 1):
        yield f"{n:2}. [{name_kind(headline.kind)}] {headline.text}"
    counts = Counter(change.kind for change in comparison.changes)
    tally = ", ".join(f"{name_kind(kind)} {counts[kind]}" for kind in ChangeKind if counts[kind])
    yield f"\n{tally}" if tally else _("No task, figure or body has changed.")
    if comparison.rewordings:
        message = _("Other sentences that differ: {count}. --wording lists them.")
        yield message.format(count=len(comparison.rewordings))


def print_changes(changes: Sequence[Change]) -> None:
    for heading, run in by_place(changes):
        say(f"\n{heading}")
        for _index, change in run:
            say(f"  [{name_kind(change.kind)}] {describe(change)}")
            for sign, side, colour in (("-", change.old, "red"), ("+", change.new, "green")):
                if side:
                    print(f"    {sign} {_quote(side, colour)}")


def _quote(side: Side, colour: str) -> str:
    is_coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    runs = [(f"{side.section}  ".lstrip(), False), *split_marks(side)]
    clean = ((CONTROL.sub("", words), marked and is_coloured) for words, marked in runs)
    return "".join(typer.style(w, fg=colour, bold=True) if marked else w for w, marked in clean)
