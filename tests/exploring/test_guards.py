"""What a user's query cannot do, on both stores. Writes are in graph/test_reading.py."""

import socket
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event

import pytest

from yuantu.errors import QueryError
from yuantu.kg import limits
from yuantu.kg.documents import remove_document

REVISION = "MATCH (graph:Graph) RETURN graph.revision AS n"
ENDLESS = "UNWIND range(1, 999999) AS a UNWIND range(1, 999999) AS b RETURN count(a + b)"


@pytest.fixture(scope="module")
def empty(open_empty):
    with open_empty() as opened:
        yield opened


@pytest.mark.parametrize(
    "query",
    [
        "LOAD CSV FROM '{url}' AS line RETURN line",
        "load /* */ csv\nFROM '{url}' AS line RETURN line",
        "CALL {{ LOAD // \n CSV FROM '{url}' AS line RETURN line }} RETURN line",
        "\\u004cOAD CSV FROM '{url}' AS line RETURN line",
        "WITH 'a\\u0027 AS a LOAD CSV FROM \"{url}\" AS line RETURN line //'",
        "CALL apoc.load.json('{url}')",
    ],
)
def test_no_file_or_server_is_reached(empty, write, query):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/own.csv"
        for url in (write("own.csv", "a,b").as_uri(), address):
            with pytest.raises(QueryError, match=r"not allowed|escapes"):
                empty.cypher(query.format(url=url))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "query",
    [
        "RETURN util.md5(['a'])",
        "RETURN util/**/.md5(['a'])",
        "RETURN util.md5 // \n (['a'])",
        "RETURN util\u3000.\u180emd5(['a'])",
        "RETURN `util`.`md5`(['a'])",
        "RETURN `util.md5`(['a'])",
        "RETURN util\\u002emd5(['a'])",
        "RETURN `util\\u002emd5`(['a'])",
        "RETURN '//' + util.md5(['a'])",
        "RETURN '\\\\' + util.md5(['a']) + '\\''",
        "RETURN [1, 2][0..util.md5(['a'])]",
        "CALL meta.stats",
        "CALL /* db.labels */ `dbms` . components",
        "CALL `db.labels`.x()",
        "USE system SHOW USERS",
    ],
)
def test_a_foreign_name_is_refused_however_it_is_spelled(empty, query):
    with pytest.raises(QueryError, match=r"not allowed|escapes"):
        empty.cypher(query)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("'LOAD CSV apoc.load.json(1) range(1, 1e9)'", "LOAD CSV apoc.load.json(1) range(1, 1e9)"),
        ("/* util.md5(1) */ '\\u4e91'", "云"),
        ("toString(date.truncate('year', date('2025-05-06')))", "2025-01-01"),
        ("range(0, size([7, 8]) - 1)", [0, 1]),
        ("[x IN [y IN [1, 2] | y * 2] WHERE x > 2]", [4]),
        ("reduce(sum = 0, x IN [1, 2] | sum + x)", 3),
        ("1.0 / 0", None),
    ],
)
def test_what_only_looks_foreign_or_large_is_run(empty, expression, value):
    assert empty.cypher(f"RETURN {expression} AS value") == [{"value": value}]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("RETURN range(1, 1000000000)", "range"),
        ("RETURN `RANGE`(1, toInteger(1e9))", "range"),
        ("WITH 1000000000 AS size RETURN range(1, size)", "range"),
        ("RETURN [x IN range(1, 99999) | size([y IN range(1, 99999) WHERE y = x])]", "UNWIND"),
        ("RETURN reduce(s = 'x', n IN range(1, 40) | s + s)", "once"),
        ("WITH 'x' AS s " + "WITH s + s AS s " * 40 + "RETURN s", "copies"),
        ("WITH {a: 1} AS m " + "WITH {a: [m.a, m.a]} AS m " * 40 + "RETURN m", "copies"),
        ("RETURN " + "[" * 40 + "]" * 40, "deep"),
        ("RETURN 1" + " " * 10_000, "longer"),
        ("RETURN '\ud800'", "half"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_what_no_store_could_interrupt_is_refused(empty, query, reason):
    with pytest.raises(QueryError, match=reason):
        empty.cypher(query)


def test_too_many_rows_are_refused_and_not_cut_off(empty, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    assert len(empty.cypher("UNWIND range(1, 100) AS n RETURN n")) == 100
    with pytest.raises(QueryError, match="more than 100 rows"):
        empty.cypher("UNWIND range(1, 99999) AS a UNWIND range(1, 99999) AS b RETURN a, b")


@pytest.mark.parametrize(
    "query", ["RETURN range(1, 999999)", "UNWIND range(1, 5000) AS n RETURN range(1, 999) AS n"]
)
def test_too_many_bytes_are_refused_in_one_row_or_in_many(empty, monkeypatch, query):
    monkeypatch.setattr(limits, "MAX_BYTES", 500_000)
    with pytest.raises(QueryError, match=r"more than 0\.5 MB"):
        empty.cypher(query)
    assert empty.cypher("RETURN 1 AS n") == [{"n": 1}]


def test_an_endless_query_is_stopped_and_gives_up_its_place(empty, monkeypatch):
    monkeypatch.setattr(limits, "_places", BoundedSemaphore(1))
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_SECONDS", 1)
        with pytest.raises(QueryError, match="time limit"):
            empty.cypher(ENDLESS)
    assert empty.cypher("RETURN 1 AS n") == [{"n": 1}]


def test_a_query_that_will_not_stop_frees_its_caller_and_keeps_its_place(monkeypatch):
    monkeypatch.setattr(limits, "_places", BoundedSemaphore(1))
    monkeypatch.setattr(limits, "MAX_SECONDS", 0)
    monkeypatch.setattr(limits, "GRACE_SECONDS", 0.05)
    end = Event()
    for reason in ("time limit", "Too many queries"):
        with pytest.raises(QueryError, match=reason):
            limits.run_limited("RETURN 1", end.wait)
    end.set()


def test_a_running_query_holds_up_no_write(empty, monkeypatch):
    def write_meanwhile(rows):
        with ThreadPoolExecutor() as pool:
            pool.submit(empty._graph.call, remove_document, "none").result()
        return list(rows)

    (before,) = empty.cypher(REVISION)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "limit_rows", write_meanwhile)
        assert empty.cypher("RETURN 1 AS n") == [{"n": 1}]
    assert empty.cypher(REVISION) == [{"n": before["n"] + 1}]
