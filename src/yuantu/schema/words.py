"""The plain types' values as a person reads them, on a page or in a terminal."""

from yuantu.i18n import _
from yuantu.schema.account import Role
from yuantu.schema.document import Kind
from yuantu.schema.metadata import Bearing, Metadata
from yuantu.schema.stored import Standing, Status


def describe_kind(kind: Kind) -> str:
    return {
        Kind.PLAN: _("plan"),
        Kind.REGULATION: _("regulation"),
        Kind.POLICY: _("policy"),
        Kind.CASE: _("case"),
        Kind.SHEET: _("sheet"),
    }[kind]


def describe_standing(standing: Standing) -> str:
    return {
        Standing.REPEALED: _("repealed"),
        Standing.EXPIRED: _("expired"),
        Standing.AMENDED: _("amended"),
        Standing.NO_REPEAL_FOUND: _("no repeal found here"),
    }[standing]


def describe_status(status: Status) -> str:
    return {
        Status.ADDED: _("added"),
        Status.DUPLICATE: _("the same text is there already, and now has this name too"),
        Status.UNCHANGED: _("unchanged"),
        Status.UPDATED: _("read again"),
        Status.REPLACED: _("added, in place of the earlier one"),
        Status.FAILED: _("not added"),
    }[status]


def describe_bearing(bearing: Bearing, is_outgoing: bool) -> str:
    outgoing, incoming = {
        Bearing.BASED_ON: (_("based on"), _("basis of")),
        Bearing.CITES: (_("cites"), _("cited by")),
        Bearing.AMENDS: (_("amends"), _("amended by")),
        Bearing.REPEALS: (_("repeals"), _("repealed by")),
    }[bearing]
    return outgoing if is_outgoing else incoming


def describe_role(role: Role) -> str:
    return {
        Role.READER: _("reader"),
        Role.RESPONDER: _("responder"),
        Role.EDITOR: _("editor"),
        Role.ADMIN: _("admin"),
    }[role]


def describe_metadata(kind: Kind, metadata: Metadata, domain: str | None) -> dict[str, object]:
    fields = {
        _("kind"): describe_kind(kind),
        _("number"): metadata.number,
        _("issuers"): "、".join(metadata.issuers),
        _("date"): metadata.date,
        _("effective"): metadata.effective,
        _("expires"): metadata.expires,
        _("region"): " ".join(metadata.region),
        _("domain"): domain,
    }
    return {heading: value for heading, value in fields.items() if value}
