"""The Cypher console's page and its API."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from apiflask import APIBlueprint
from flask import Response, abort, render_template, request
from pydantic import BaseModel, Field

from yuantu.exploring.examples import Example, list_examples
from yuantu.exploring.pieces import MOST_NODES
from yuantu.exploring.results import Table, tabulate, write_csv
from yuantu.i18n import _
from yuantu.kg import limits
from yuantu.webui.api import download, returns, sends
from yuantu.webui.guard import Role, needs, signer
from yuantu.workspace import Workspace

# Fewer than the store takes, which leaves room for the question templates that users write.
MOST_AT_ONCE = 2
# The longest query, in Chinese, as escaped JSON.
MAX_BYTES = 64 << 10


class Query(BaseModel):
    query: str = Field(examples=["MATCH (d:Document) RETURN d.title LIMIT 5"])


class LimitedQuery(Query):
    limit: int | None = Field(None, ge=1, description="Give only so many of its first rows.")


class Turns:
    """One query at a time for each person. None waits, which would take a server thread."""

    def __init__(self) -> None:
        self._lock, self._running = Lock(), set[str]()

    @contextmanager
    def take(self, person: str) -> Iterator[None]:
        with self._lock:
            if person in self._running:
                abort(429, _("Your last query is still running. Wait for it to end."))
            if len(self._running) >= MOST_AT_ONCE:
                abort(429, _("Too many queries are running. Try again in a moment."))
            self._running.add(person)
        try:
            yield
        finally:
            self._running.remove(person)


def console_pages(workspace: Workspace) -> APIBlueprint:
    pages, turns = APIBlueprint("console", __name__, tag="Cypher"), Turns()

    @pages.get("/cypher")
    @needs(Role.READER)
    def page() -> str:
        query = request.args.get("query", "")
        facts = {"examples": list_examples(), "limits": limits, "most": MOST_NODES}
        return render_template("console.html", query=query, **facts)

    @pages.post("/api/cypher")
    @needs(Role.READER, max_bytes=MAX_BYTES)
    @pages.input(LimitedQuery, arg_name="asked")
    @returns(Table)
    def run(asked: LimitedQuery) -> Table:
        """Run a read-only query."""
        with turns.take(signer()):
            return tabulate(workspace.cypher(asked.query), asked.limit)

    @pages.post("/api/cypher/csv")
    @needs(Role.READER, max_bytes=MAX_BYTES)
    @pages.input(Query, arg_name="asked")
    @sends("text/csv")
    def run_for_spreadsheet(asked: Query) -> Response:
        """Run a read-only query, and give all of its rows as CSV."""
        with turns.take(signer()):
            table = tabulate(workspace.cypher(asked.query))
            return download(write_csv(table), "cypher.csv", "text/csv")

    @pages.get("/api/cypher/examples")
    @needs(Role.READER)
    @returns(tuple[Example, ...])
    def examples() -> tuple[Example, ...]:
        """Queries to start from."""
        return list_examples()

    return pages
