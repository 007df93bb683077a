"""The policy pages: a timeline, a lineage graph, one policy, and two side by side."""

from collections.abc import Sequence

from apiflask import APIBlueprint
from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from yuantu.i18n import _
from yuantu.schema.policy import PROFILED
from yuantu.schema.related import Relative
from yuantu.webui.api import XLSX, download, returns, sends
from yuantu.webui.guard import Role, needs
from yuantu.webui.policies import tables, wording
from yuantu.webui.policies.drawing import draw
from yuantu.webui.policies.parents import Parents
from yuantu.webui.policies.selection import Selection, select
from yuantu.webui.policies.tables import Table
from yuantu.workspace import Workspace

# After so many seconds of linking, the lineage page shows its progress and asks again.
PATIENCE = 0.5


class Filters(BaseModel):
    domain: str = ""
    region: str = ""
    title: str = Field("", description="Words of the title or the number.")


def policy_pages(workspace: Workspace) -> APIBlueprint:
    pages, parents = APIBlueprint("policies", __name__), Parents(workspace)
    pages.context_processor(lambda: {"wording": wording})

    def selected(filters: Filters) -> Selection:
        return select(workspace.documents(), filters.domain, filters.region, filters.title)

    @pages.get("/policies")
    @needs(Role.READER)
    @pages.input(Filters, "query", "filters")
    def timeline(filters: Filters) -> str:
        return render_template("policies/timeline.html", selection=selected(filters))

    @pages.get("/api/policies.xlsx")
    @needs(Role.READER)
    @pages.input(Filters, "query", "filters")
    @sends(XLSX)
    def timeline_sheets(filters: Filters) -> Response:
        """The policies of a domain and a region, as a workbook."""
        return _send(_("Policies"), [tables.of_policies(selected(filters).policies)])

    @pages.get("/policies/lineage")
    @needs(Role.READER)
    @pages.input(Filters, "query", "filters")
    def lineage(filters: Filters) -> ResponseReturnValue:
        selection = selected(filters)
        if (ready := parents.prepare(selection.policies, PATIENCE)) < len(selection.policies):
            page = render_template("policies/linking.html", selection=selection, ready=ready)
            return page, 202, {"Refresh": "0"}
        edges = parents.of(selection.policies)
        return render_template(
            "policies/lineage.html",
            selection=selection,
            drawing=draw(edges),
            chosen={policy.id for policy in selection.policies},
            table=tables.of_edges(edges),
        )

    @pages.get("/api/policies/lineage")
    @needs(Role.READER)
    @pages.input(Filters, "query", "filters")
    @returns(dict[str, list[Relative]])
    def lineage_data(filters: Filters) -> dict[str, list[Relative]]:
        """The policies of a domain and a region by their ids, each with its parents."""
        policies = selected(filters).policies
        found: dict[str, list[Relative]] = {policy.id: [] for policy in policies}
        for edge in parents.of(policies):
            found[edge.child.id].append(edge.link)
        return found

    @pages.get("/api/policies/lineage.xlsx")
    @needs(Role.READER)
    @pages.input(Filters, "query", "filters")
    @sends(XLSX)
    def lineage_sheets(filters: Filters) -> Response:
        """Their parents, as a workbook."""
        return _send(_("Lineage"), [tables.of_edges(parents.of(selected(filters).policies))])

    @pages.get("/policies/<document>")
    @needs(Role.READER)
    def profile(document: str) -> ResponseReturnValue:
        if other := request.args.get("other"):
            return redirect(url_for(".pair", document=document, other=other))
        found = workspace.profile(document)
        policies = (d for d in workspace.documents() if d.kind in PROFILED and d.id != found.id)
        return render_template(
            "policies/profile.html",
            document=workspace.document(found.id),
            profile=found,
            relatives=workspace.policies.related(found.id),
            absent=tables.of_absent(found.id, workspace.links(found.id)),
            others=sorted(policies, key=lambda policy: policy.title),
            tables=tables,
        )

    @pages.get("/api/documents/<document>/profile.xlsx")
    @needs(Role.READER)
    @sends(XLSX)
    def profile_sheets(document: str) -> Response:
        """A policy's relatives, targets and sentences, as a workbook."""
        found = workspace.profile(document)
        sheets = [
            tables.of_relatives(workspace.policies.related(found.id)),
            tables.of_absent(found.id, workspace.links(found.id)),
            *(table(found) for table in (tables.of_targets, tables.of_parts, tables.of_sentences)),
        ]
        return _send(workspace.document(found.id).title, sheets)

    @pages.get("/policies/<document>/stated")
    @needs(Role.READER)
    def stated(document: str) -> ResponseReturnValue:
        """A stated link has its clause's words, and the reader wants their place."""
        full, opening = workspace.read(document), request.args.get("clause", "")
        clauses = (k.clause for k in workspace.links(document) if k.outgoing)
        clause = next((own for own in clauses if opening and own.startswith(opening)), None)
        if not clause or (start := full.text.find(clause)) < 0:
            abort(404, _("This document has no such clause."))
        return redirect(wording.place(full.document.id, start, start + len(clause)))

    @pages.get("/policies/<document>/with/<other>")
    @needs(Role.READER)
    def pair(document: str, other: str) -> str:
        pairing = workspace.policies.compare(document, other)
        return render_template("policies/pair.html", pairing=pairing)

    @pages.get("/api/documents/<document>/related/<other>/pair.xlsx")
    @needs(Role.READER)
    @sends(XLSX)
    def pair_sheets(document: str, other: str) -> Response:
        """Two policies side by side, as a workbook."""
        pairing = workspace.policies.compare(document, other)
        sheets = [tables.of_tasks(pairing)] if pairing.parent else []
        name = f"{pairing.own.title} - {pairing.other.title}"
        return _send(name, [*sheets, tables.of_matches(pairing)])

    return pages


def _send(title: str, sheets: Sequence[Table]) -> Response:
    from yuantu.webui.policies.sheets import write_sheets

    return download(write_sheets(title, sheets), f"{title}.xlsx")
