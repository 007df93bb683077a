"""The words and addresses that the policy pages and their tables share."""

import re
from collections.abc import Iterator

from flask import url_for

from yuantu.i18n import _
from yuantu.policy.links.relatives import label
from yuantu.schema.metadata import Rank
from yuantu.schema.policy import Limit
from yuantu.schema.related import Label, Match, Pairing, Relative, Uptake
from yuantu.schema.stored import DocumentLink, Standing, StoredDocument

__all__ = ["label"]

# What is left out comes first.
UPTAKES = (Uptake.MISSING, Uptake.UNSURE, Uptake.PARTLY, Uptake.TAKEN)
# Enough of a clause to tell it from its document's others, and little enough for an address.
OPENING = 120


def name_rank(rank: Rank | None) -> str:
    return {
        Rank.NATION: _("National"),
        Rank.PROVINCE: _("Provincial"),
        Rank.CITY: _("City"),
        Rank.COUNTY: _("County"),
        None: _("Rank unknown"),
    }[rank]


def name_region(policy: StoredDocument) -> str:
    return " ".join(policy.metadata.region[1:])


def name_change(policy: StoredDocument) -> str:
    """Its status, unless nothing is known to have befallen it."""
    return "" if policy.standing is Standing.NO_REPEAL_FOUND else policy.status


def name_standing(standing: Standing) -> str:
    words = {Standing.REPEALED: _("repealed"), Standing.AMENDED: _("amended")}
    return words.get(standing, _("expired"))


def name_speaker(link: DocumentLink) -> str:
    return _("in this text:") if link.outgoing else _("in that text:")


def quote_stated(link: DocumentLink) -> str:
    """An article's first sentence has its number already."""
    return f"{link.section} {link.clause.removeprefix(link.section).strip()}".strip()


def name_evidence(relative: Relative) -> str:
    return _("stated") if relative.stated else _("inferred")


def place(document: str, start: int, end: int) -> str:
    return url_for("reader.page", document=document, start=start, end=end)


def place_stated(link: DocumentLink, own: str) -> str:
    """`own` is the document whose link it is. Either end may be the one that states it."""
    stating = own if link.outgoing else link.id
    return url_for("policies.stated", document=stating, clause=link.clause[:OPENING])


def split_shared(text: str, match: Match) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether the other sentence has it too."""
    shared = sorted(filter(None, (*match.entities, *match.words)), key=len, reverse=True)
    pieces = re.split(f"(?i)({'|'.join(map(re.escape, shared))})", text) if shared else [text]
    return ((piece, bool(at % 2)) for at, piece in enumerate(pieces))


def name_bound(bound: Limit) -> str:
    return {
        Limit.AT_LEAST: _("at least"),
        Limit.AT_MOST: _("at most"),
        Limit.ABOUT: _("about"),
        Limit.BETWEEN: _("from"),
    }[bound]


def order_pair(pairing: Pairing) -> tuple[Label, Label]:
    """The parent first, where one of them is."""
    own, other = pairing.own, pairing.other
    return (other, own) if pairing.parent == other.id else (own, other)


def explain_links() -> str:
    return _(
        "A link is stated where one text names the other. "
        "An inferred one rests on similar wording alone: read its sentences before relying on it."
    )


def explain_tasks() -> str:
    return _(
        "Tasks are compared by their wording. "
        "One that is not found may be outside the child's remit, or be met by another document."
    )
