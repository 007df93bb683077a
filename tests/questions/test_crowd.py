"""Many people ask over HTTP while documents come and go."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from threading import Barrier, Event, Thread
from urllib.request import Request, urlopen

from werkzeug.serving import make_server

from yuantu.webui.app import create_app

CLIENTS, PAUSE_SECONDS = 50, 1.5
# The first lists the very documents that are being written.
QUESTIONS = (
    "哪些文件以云岭省防汛条例为依据",
    "云岭省防汛应急预案二级响应的启动条件",
    "云岭省防汛管理办法还有效吗",
)
RULE = """云岭省第{}水库管理办法
第一条 根据《云岭省防汛条例》，制定本办法。
第二条 管理单位应当巡查大坝。"""


@contextmanager
def serve(workspace):
    server = make_server("127.0.0.1", 0, create_app(workspace), threaded=True)
    Thread(target=server.serve_forever).start()
    try:
        yield f"http://127.0.0.1:{server.port}/api/ask"
    finally:
        server.shutdown()


def ask(url, question):
    body, headers = json.dumps({"question": question}), {"Content-Type": "application/json"}
    with urlopen(Request(url, body.encode(), headers)) as reply:
        return json.load(reply)


def test_fifty_clients_are_answered_during_an_import(workspaces, write):
    files = [write(f"{number}.txt", RULE.format(number)) for number in "一二三四五六"]
    done, started = Event(), Barrier(CLIENTS + 1)

    def keep_asking(question):
        started.wait()
        answers = [ask(url, question)]
        while not done.wait(PAUSE_SECONDS):
            answers.append(ask(url, question))
        return answers

    with (
        workspaces.open_samples() as workspace,
        serve(workspace) as url,
        ThreadPoolExecutor(CLIENTS) as threads,
    ):
        assert ask(url, QUESTIONS[0])["found"]
        clients = threads.map(keep_asking, islice(cycle(QUESTIONS), CLIENTS))
        try:
            for at, outcome in enumerate(workspace.ingest_each(*files)):
                if not at:
                    started.wait()
                assert outcome.status == "added"
                assert workspace.document(outcome.id).title in ask(url, QUESTIONS[0])["answer"]
            workspace.remove(files[0].name)
        finally:
            done.set()
            started.abort()
        assert all(answer["found"] for answers in clients for answer in answers)
        assert "第一水库" not in ask(url, QUESTIONS[0])["answer"]
