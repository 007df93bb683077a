"""`related`: the documents that one is linked to, or two side by side."""

from collections.abc import Iterator
from typing import Annotated

import typer

import yuantu
from yuantu.cli.library import Name
from yuantu.cli.output import AsJson, say, say_json
from yuantu.i18n import _
from yuantu.schema.plain import to_plain
from yuantu.schema.related import DEFAULT_LIMIT, Pairing, Quote, Relative, Uptake
from yuantu.schema.words import describe_bearing

app = typer.Typer()


@app.command(help=_("List the policies and laws linked to one, or compare it with another."))
def related(
    name: Name,
    other: Annotated[
        str | None,
        typer.Argument(help=_("Show the sentences linked with this one, and the tasks left out.")),
    ] = None,
    limit: Annotated[
        int, typer.Option(help=_("How many parents, children and others to infer, each."))
    ] = DEFAULT_LIMIT,
    as_json: AsJson = False,
) -> None:
    with yuantu.Workspace() as workspace:
        if other is not None:
            pairing = workspace.policies.compare(name, other)
            return say_json(to_plain(pairing)) if as_json else say("\n".join(_pairing(pairing)))
        relatives = workspace.policies.related(name, limit=limit)
    for relative in relatives:
        say_json(to_plain(relative)) if as_json else say("\n".join(_relative(relative)))
    if not (relatives or as_json):
        say(_("No linked document was found."))
    return None


def _relative(relative: Relative) -> Iterator[str]:
    facts = filter(None, [str(relative.date or ""), relative.status, relative.id])
    yield f"[{relative.kinship.word}] 《{relative.title}》 {', '.join(facts)}"
    if relative.is_order_in_doubt:
        yield "  " + _("The dates do not show which came first.")
    for link in relative.stated:
        bearing = describe_bearing(link.bearing, link.outgoing)
        yield "  " + _("stated") + f": {bearing} {link.section} “{link.clause}”"
    if found := relative.inferred:
        shares = " ".join(f"{role} {share:.0%}" for role, share in found.shares.items() if share)
        summary = _("inferred: strength {strength}, sentence links {count}")
        yield f"  {summary.format(strength=f'{found.strength:.2f}', count=found.count)}; {shares}"


def _pairing(pairing: Pairing) -> Iterator[str]:
    yield f"《{pairing.own.title}》"
    if pairing.other.stated or pairing.other.inferred:
        yield from _relative(pairing.other)
    yield from pairing.notices
    for link in pairing.links:
        yield f"\n{link.score:.2f} {' '.join([*link.entities, *link.words])}"
        yield f"  < {_cite(link.own)}\n  > {_cite(link.other)}"
    for uptake in Uptake if pairing.tasks else ():
        tasks = [task for task in pairing.tasks if task.uptake is uptake]
        yield f"\n{uptake.word} ({len(tasks)}/{len(pairing.tasks)})"
        for task in tasks:
            yield f"  {_cite(task.task)}" + (
                f"\n    → {_cite(task.nearest)}" if task.nearest else ""
            )


def _cite(quote: Quote) -> str:
    return f"{quote.section} “{quote.text}”".lstrip()
