"""Incidents in the graph: a node with the summary of each, and one for each of its events.

They are no part of any document, so writing them does not raise the graph's revision.
"""

from itertools import takewhile

from yuantu.cypher import statement
from yuantu.errors import StoreError
from yuantu.i18n import _
from yuantu.kg.format import check_whole
from yuantu.kg.store import Run, Store
from yuantu.kg.subgraph import Node, Subgraph
from yuantu.kg.writing import write_subgraph
from yuantu.schema.incident import FORMAT, Event, Summary
from yuantu.schema.ontology import bundled_ontology
from yuantu.schema.plain import from_json, from_plain, to_json, to_plain


def list_incidents(store: Store) -> list[Summary]:
    """The newest first."""
    check_whole(*store.read(statement("graph/format")))
    boards = [row["board"] for row in store.read(statement("incidents/boards"))]
    for board in boards:
        _check(board["format"])
    summaries = (from_plain(Summary, {"level": None} | board) for board in boards)
    return sorted(summaries, key=lambda summary: (summary.opened, summary.id), reverse=True)


def read_events(store: Store, incident: str, after: int) -> list[Event] | None:
    """None if it has fewer than `after`, as when the database was restored from a backup."""
    if (length := _length(store.read, incident)) < after:
        return None
    numbers = range(after + 1, length + 1)
    keys = [f"{_key(incident)}/{number}" for number in numbers]
    rows = store.read(statement("incidents/events"), keys=keys) if keys else []
    found = {row["key"]: row["data"] for row in rows}
    # A reader of the embedded store can meet a commit half-way. The rest comes next time.
    return [from_json(Event, found[key].encode()) for key in takewhile(found.__contains__, keys)]


def append_event(store: Store, event: Event, summary: Summary) -> bool:
    """False, with nothing recorded, if another event has taken its number."""

    def work(run: Run) -> bool:
        check_whole(*run(statement("incidents/take_turn")))
        if _length(run, summary.id) != event.number - 1:
            return False
        write_subgraph(run, _map_event(event, summary))
        known = {name: value for name, value in to_plain(summary).items() if value is not None}
        run(statement("incidents/update"), key=_key(summary.id), summary=known)
        return True

    return store.write(work)


def _map_event(event: Event, summary: Summary) -> Subgraph:
    subgraph, board = Subgraph(bundled_ontology("board")), Node("IncidentBoard", _key(summary.id))
    if event.number == 1:
        subgraph.add(board.label, board.key, format=FORMAT)
    entry = event.entry
    node = subgraph.add(
        "IncidentEvent",
        f"{board.key}/{event.number}",
        number=event.number,
        time=event.time.isoformat(),
        act=entry.act.value,
        name=entry.name,
        body=entry.body,
        text=entry.text,
        data=to_json(event).decode(),
    )
    subgraph.link(board, "LOGS_EVENT", node)
    return subgraph


def _key(incident: str) -> str:
    return f"incident/{incident}"


def _length(run: Run, incident: str) -> int:
    for head in run(statement("incidents/head"), key=_key(incident)):
        _check(head["format"])
        return int(head["length"])
    return 0


def _check(found: int) -> None:
    if found > FORMAT:
        raise StoreError(_("A newer Yuantu has written these incidents. Upgrade Yuantu."))
