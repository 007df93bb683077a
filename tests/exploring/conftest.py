from threading import Thread
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from yuantu.exploring import paths
from yuantu.webui.app import create_app

ODD_NAME = "=<img src=x onerror=alert(1)>\"'}) DETACH DELETE n //\\"
ODD_SHEET = '村,人数\n"{}",1\n乙村,2\n丙村,3\n丁村,4\n'.format(ODD_NAME.replace('"', '""'))
ONTOLOGY = """
title: <b>通报</b>
entities:
  Accident: {title: 事件}
  Harm: {title: 后果}
  车牌:
    patterns:
      plate: {pattern: '云[A-Z]\\d{5}', example: 云A12345}
relations:
  酿成: {title: 产生, domain: Accident, range: Harm}
"""
NEWS = "青川市槽罐车事故通报\n𠮷5月6日，云A12345槽罐车侧翻，液氨泄漏，造成2人中毒。"


@pytest.fixture(autouse=True)
def _patient_paths(monkeypatch):
    """A busy machine must not decide whether a path is found."""
    monkeypatch.setattr(paths, "SECONDS", 600)


@pytest.fixture(scope="session")
def odd_name():
    return ODD_NAME


@pytest.fixture(scope="session")
def add_oddities(tmp_path_factory):
    """A name full of markup and Cypher, and a user's own ontology."""
    folder = tmp_path_factory.mktemp("oddities")
    for name, text in {"odd.csv": ODD_SHEET, "mine.yaml": ONTOLOGY, "news.txt": NEWS}.items():
        (folder / name).write_text(text, "utf-8")

    def add(workspace):
        files = folder / "odd.csv", folder / "news.txt"
        outcomes = workspace.ingest(*files, ontology=folder / "mine.yaml")
        assert [outcome.error for outcome in outcomes] == [None, None]

    return add


@pytest.fixture(scope="module")
def site(embedded_workspaces, add_oddities):
    """The web app, running on the samples and the oddities."""
    with embedded_workspaces.open_samples() as workspace:
        add_oddities(workspace)
        app = create_app(workspace)
        server = make_server("127.0.0.1", 0, app, threaded=True)
        Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.port}", app=app, workspace=workspace)
        server.shutdown()
