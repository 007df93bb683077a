"""Worker processes: what they are given, and what happens when they hang, crash or are left."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from yuantu.cli import output
from yuantu.errors import QueryError, UnknownDocumentError, WorkerError
from yuantu.i18n import chosen_language
from yuantu.importing import ahead, processes

UNGUARDED = """
import sys, yuantu
print("started", flush=True)
for outcome in yuantu.Workspace(sys.argv[1]).ingest_each(*sys.argv[2:]):
    print(outcome.status, flush=True)
"""


@pytest.fixture(scope="module", autouse=True)
def _only_planted_workers(planted):
    processes.RESERVE.close()
    yield
    processes.RESERVE.close()


@pytest.fixture
def steps(planted):
    planted.write_text("")
    return lambda: planted.read_text("utf-8").splitlines()


def statuses(outcomes):
    return [outcome.status for outcome in outcomes]


def workers(parent=None):
    children = psutil.Process(parent).children()
    return [c for c in children if is_running(c) and processes.PROGRAM in c.cmdline()]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_file_that_hangs_or_crashes_its_reader_fails_alone(embedded, rules, check_originals):
    names = ["a.txt", "frozen.txt", "crash.txt", "unlucky.txt", "bug.txt", "z.txt"]
    outcomes = embedded.ingest(*rules(*names), timeout=6, kind="sheet")
    assert [outcome.file for outcome in outcomes] == names
    assert statuses(outcomes) == ["added", "failed", "failed", "added", "failed", "added"]
    assert "stopped after 6 seconds" in outcomes[1].error
    assert "crashed its reader" in outcomes[2].error
    assert "KeyError" in outcomes[4].error
    check_originals(embedded)
    assert psutil.STATUS_STOPPED not in [worker.status() for worker in workers()]


def test_a_text_is_analysed_once_and_an_unchanged_file_is_not_read(embedded, rules, write, steps):
    (file,) = rules("a.txt")
    files = [file, write("b.txt", file.read_text("utf-8"), "gbk"), file]
    assert statuses(embedded.ingest(*files)) == ["added", "duplicate", "unchanged"]
    assert [step for step in steps() if "analyse" in step] == [
        f"analyse {embedded.document('a').id}"
    ]
    before = steps()
    assert statuses(embedded.ingest(*files)) == ["unchanged"] * 3
    assert steps() == before
    assert statuses(embedded.ingest(file, kind="policy")) == ["updated"]


def test_an_original_that_has_gone_is_put_back(embedded, rules, check_originals):
    embedded.ingest(*rules("a.txt"))
    next((embedded.home / "originals" / "embedded").iterdir()).unlink()
    assert statuses(embedded.ingest(*rules("a.txt"))) == ["unchanged"]
    check_originals(embedded)


def test_an_original_stays_while_another_document_needs_it(embedded, write, check_originals):
    text = "# 云岭省通知\n**各市**应当巡查堤防。"
    first, second = embedded.ingest(write("a.md", text), write("a.txt", text))
    assert first.id != second.id
    embedded.remove(first.id)
    check_originals(embedded)


def test_a_file_is_unchanged_only_if_it_still_is_in_its_turn(embedded, rules):
    files = rules("a.txt", "b.txt")
    embedded.ingest(*files)
    outcomes = embedded.ingest_each(*files)
    next(outcomes)
    embedded.remove("b.txt")
    assert statuses(outcomes) == ["added"]


def test_a_file_replaces_the_document_that_is_named(embedded, rules, check_originals):
    old, kept, new = rules("old.txt", "kept.txt", "new.txt")
    embedded.ingest(old, kept)
    with pytest.raises(QueryError, match="one file only"):
        embedded.ingest(new, kept, replace="old.txt")
    with pytest.raises(UnknownDocumentError):
        embedded.ingest(new, replace="")
    assert statuses(embedded.ingest(old, replace="old.txt")) == ["unchanged"]
    assert statuses(embedded.ingest(new, replace="old.txt")) == ["replaced"]
    assert statuses(embedded.ingest(new, replace="kept.txt")) == ["replaced"]
    assert [document.file for document in embedded.documents()] == ["new.txt"]
    check_originals(embedded)


def test_only_so_much_is_read_ahead(embedded, rules, monkeypatch):
    monkeypatch.setattr(ahead, "MOST_BYTES", 1)
    files = rules(*(f"{n}.txt" for n in range(5)))
    outcomes = embedded.ingest_each(*files)
    next(outcomes)
    files[-1].unlink()
    assert statuses(outcomes) == ["added", "added", "added", "failed"]


def test_workers_speak_the_language_of_the_thread_that_asks(embedded, write):
    def fail_in(language):
        chosen_language.set(language)
        return embedded.ingest(write(f"{language}.txt", ""))[0].error

    with ThreadPoolExecutor() as threads:
        chinese, english = threads.map(fail_in, ["zh", "en"])
    assert "文件" in chinese
    assert "is empty" in english


def test_a_run_that_is_dropped_stops_its_workers(embedded, rules, steps, monkeypatch):
    monkeypatch.setenv("YUANTU_WORKERS", "1")
    monkeypatch.setattr(ahead, "MOST_BYTES", 1)
    outcomes = embedded.ingest_each(*rules("a.txt", "b.txt", "hang.txt"))
    next(outcomes)
    wait_until(lambda: "read hang.txt" in steps())
    outcomes.close()
    assert statuses(embedded.ingest(*rules("a.txt", "b.txt"))) == ["unchanged", "added"]


def test_workers_stay_for_the_next_run_and_end_when_idle(embedded, rules, monkeypatch):
    monkeypatch.setenv("YUANTU_WORKERS", "1")
    embedded.ingest(*rules("a.txt"))
    before = set(workers())
    embedded.ingest(*rules("b.txt"))
    assert set(workers()) == before != set()
    monkeypatch.setattr(processes, "IDLE_SECONDS", 0.5)
    embedded.ingest(*rules("c.txt"))
    wait_until(lambda: before - set(workers()))


def test_a_script_needs_no_guard_and_its_workers_end_when_it_is_killed(
    embedded, rules, write, steps
):
    command = [sys.executable, write("script.py", UNGUARDED), embedded.home, *rules("hang.txt")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
        try:
            wait_until(lambda: "read hang.txt" in steps())
            left = workers(script.pid)
        finally:
            script.kill()
        assert script.stdout.read() == "started\n"
    assert left
    wait_until(lambda: not any(map(is_running, left)))


def test_workers_that_cannot_start_end_the_run(embedded, rules, monkeypatch):
    processes.RESERVE.close()
    monkeypatch.setattr(sys, "executable", "/bin/false")
    with pytest.raises(WorkerError, match="YUANTU_WORKERS=0"):
        embedded.ingest(*rules("a.txt"))
    monkeypatch.setenv("YUANTU_WORKERS", "0")
    assert statuses(embedded.ingest(*rules("a.txt"))) == ["added"]


def test_bad_settings_are_named(embedded, rules, monkeypatch):
    for timeout in (0, -1, float("nan"), float("inf")):
        with pytest.raises(WorkerError, match="--timeout"):
            embedded.ingest(*rules("a.txt"), timeout=timeout)
    monkeypatch.setenv("YUANTU_WORKERS", "many")
    with pytest.raises(WorkerError, match="YUANTU_WORKERS is many"):
        embedded.ingest(*rules("a.txt"))


def test_progress_tells_the_time_remaining(embedded, rules, monkeypatch, capsys):
    monkeypatch.setattr(output, "LOG_SECONDS", 0)
    embedded.ingest(*rules("a.txt", "b.txt", "c.txt", "d.txt"), track=output.track)
    told = [line.partition(":")[0] for line in capsys.readouterr().err.splitlines()]
    assert told == ["2 of 4 files, about 0", "3 of 4 files, about 0"]
