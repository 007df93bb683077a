"""Operations that fill an empty graph from an archive, a batch in each transaction.

Until the last, the graph's node says which archive it is `restoring`, and every other operation
refuses the graph. Its count of `restored` lines makes each batch safe to repeat.
"""

from collections import defaultdict
from collections.abc import Iterable

from yuantu.archive.rows import BOOKKEEPING, ENDS, GRAPH_KEY, parse
from yuantu.cypher import statement
from yuantu.errors import ArchiveError
from yuantu.i18n import _
from yuantu.kg.format import revise
from yuantu.kg.originals import Originals
from yuantu.kg.store import Row, Run, Store

# In place of a count, while what another archive left behind is being deleted.
CLEARING = -1
DELETED_AT_ONCE = 2000


def check_vacant(store: Store) -> None:
    """What an unfinished restore has written is only a copy, and may make way."""
    if not store.read(statement("graph/format"))[0]["restoring"]:
        _check_empty(store.read)


def begin(store: Store, archive: str) -> int:
    """Gives the number of lines that an earlier run has restored."""

    def claim(run: Run) -> None:
        _check_empty(run)
        _mark(run, restoring=archive, restored=0)

    def take_over(run: Run) -> bool:
        other = hold(run).get("restoring")
        if other and other != archive:
            _mark(run, restoring=archive, restored=CLEARING)
        return bool(other)

    if not store.write(take_over):
        revise(store, claim)
    while (restored := store.write(lambda run: _clear(run, archive))) == CLEARING:
        pass
    return restored


def add_lines(store: Store, archive: str, start: int, lines: list[bytes]) -> None:
    """Nodes or edges, of which the first is the archive's line number `start`."""

    def work(run: Run) -> None:
        if new := lines[_restored(run, archive, at_least=start) - start :]:
            rows = list(parse(new))
            (_create_edges if "type" in rows[0] else _create_nodes)(run, rows)
            _mark(run, restored=start + len(lines))

    store.write(work)


def add_original(store: Store, originals: Originals, sha256: str, content: bytes) -> None:
    with originals.turn(store):
        originals.keep(sha256, content)


def finish(store: Store, archive: str, lines: int, graph: Row) -> None:
    def work(run: Run) -> None:
        if (before := hold(run)).get("restoring"):
            _restored(run, archive, at_least=lines)
            cleared = dict.fromkeys({*before.keys() - BOOKKEEPING, "restoring", "restored"})
            run(statement("archive/mark"), properties=cleared | graph)

    store.write(work)


def hold(run: Run) -> Row:
    """The properties of the graph's node. Other writers wait from here on."""
    graph: Row = run(statement("archive/hold"))[0]["graph"]
    return graph


def _mark(run: Run, **properties: object) -> None:
    run(statement("archive/mark"), properties=properties)


def _check_empty(run: Run) -> None:
    if run(statement("archive/some_keys"), limit=1):
        message = _(
            "This workspace is not empty, and a restore replaces nothing. "
            "Point YUANTU_HOME at a new folder, or the YUANTU_NEO4J_ variables at another database."
        )
        raise ArchiveError(message)


def _restored(run: Run, archive: str, *, at_least: int) -> int:
    graph = hold(run)
    if graph.get("restoring") != archive or graph["restored"] < at_least:
        raise ArchiveError(_("Another restore has taken over this workspace."))
    return int(graph["restored"])


def _clear(run: Run, archive: str) -> int:
    restored = _restored(run, archive, at_least=CLEARING)
    if restored != CLEARING:
        return restored
    if left := run(statement("archive/some_keys"), limit=DELETED_AT_ONCE):
        run(statement("write/delete_nodes"), keys=[row["key"] for row in left])
        return CLEARING
    _mark(run, restored=0)
    return 0


def _create_nodes(run: Run, nodes: Iterable[Row]) -> None:
    by_labels: dict[str, list[Row]] = defaultdict(list)
    for node in nodes:
        if node["key"] != GRAPH_KEY:
            by_labels["`:`".join(node["labels"])].append(node["properties"] | {"key": node["key"]})
    for labels, rows in by_labels.items():
        run(statement("write/create_nodes", labels), rows=rows)


def _create_edges(run: Run, edges: list[Row]) -> None:
    keys = sorted({edge[end] for edge in edges for end in ENDS})
    elements = {row["key"]: row["element"] for row in run(statement("write/find_nodes"), keys=keys)}
    by_type: dict[str, list[Row]] = defaultdict(list)
    for edge in edges:
        by_type[edge.pop("type")].append(edge | {end: elements[edge[end]] for end in ENDS})
    for relation, rows in by_type.items():
        run(statement("write/create_edges", relation), rows=rows)
