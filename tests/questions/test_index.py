"""The search index is a cache: it follows the graph, and can be lost."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from yuantu.errors import StoreError
from yuantu.qa.library import open_library
from yuantu.workspace import Workspace

PLAN = "云岭省防汛应急预案\n1 总则\n2 组织体系\n3 预警\n4 应急响应\n4.1 一级响应\n{}主持会商。\n"
ASKED = "云岭防汛一级响应谁主持会商"


def test_answers_follow_each_change(workspace, write):
    workspace.ingest(write("a.txt", PLAN.format("省长")))
    assert "省长" in workspace.ask(ASKED).answer
    workspace.ingest(write("a.txt", PLAN.format("省防办主任")), replace=True)
    assert "省防办主任" in workspace.ask(ASKED).answer
    workspace.remove("a.txt")
    assert not workspace.ask(ASKED).found


def test_quotes_follow_a_better_layout_of_the_same_text(workspace, write):
    text = PLAN.format("省长")
    workspace.ingest(write("a.txt", text.replace("总则\n2", "总则   2")))
    workspace.ask(ASKED)
    assert workspace.ingest(write("b.txt", text))[0].status == "updated"
    source = workspace.ask(ASKED).sources[0]
    assert workspace.read("b.txt").text[source.start : source.end] == "省长主持会商。"


def test_a_lost_index_is_built_again(workspace, write):
    workspace.ingest(write("a.txt", PLAN.format("省长")))
    before = workspace.ask(ASKED)
    shutil.rmtree(workspace.home / "index")
    assert workspace.ask(ASKED) == before


def test_questions_are_answered_while_their_document_comes_and_goes(workspace, write):
    file, done = write("a.txt", PLAN.format("省长")), Event()

    def keep_asking():
        answers = []
        while not done.is_set():
            answers.append(workspace.ask(ASKED))
        return answers

    with ThreadPoolExecutor(2) as threads:
        askers = [threads.submit(keep_asking) for _ in range(2)]
        try:
            for _ in range(4):
                workspace.ingest(file)
                workspace.remove("a.txt")
            workspace.ingest(file)
        finally:
            done.set()
    answers = [answer for asker in askers for answer in asker.result()]
    assert all("省长主持会商" in answer.answer for answer in answers if answer.found)
    assert workspace.ask(ASKED).found


def test_a_damaged_index_says_what_to_do(tmp_path, write):
    with Workspace(tmp_path) as workspace:
        workspace.ingest(write("a.txt", PLAN.format("省长")))
        (tmp_path / "index" / "embedded.sqlite").write_bytes(b"noise" * 1000)
        with pytest.raises(StoreError, match="delete it"):
            workspace.ask(ASKED)


def test_numpy_still_solves_beside_the_embedded_store(tmp_path):
    program = (
        "import sys, numpy, yuantu; yuantu.Workspace(sys.argv[1]);"
        "print(numpy.linalg.solve(numpy.eye(500) * 2, numpy.ones((500, 30))).sum())"
    )
    solved = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True)
    assert (solved.returncode, float(solved.stdout)) == (0, 7500)


def test_a_search_of_many_books_leaves_out_its_commonest_words(workspace, write, monkeypatch):
    hosts = {"a.txt": "省长", "b.txt": "秘书长"}
    ids = [own.id for own in workspace.ingest(*(write(n, PLAN.format(hosts[n])) for n in hosts))]
    index = workspace._graph.call(open_library, workspace._index).index
    assert index.search(["省长", "会商"], ids).keys() == {*ids}
    monkeypatch.setattr("yuantu.kg.index.MANY_BOOKS", 1)
    monkeypatch.setattr("yuantu.kg.index.MOST_MATCHES", 2)
    assert list(index.search(["省长", "会商"], ids)) == ids[:1]
    assert index.search(["会商"], ids).keys() == {*ids}
