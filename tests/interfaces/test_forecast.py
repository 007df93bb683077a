"""`yuantu forecast`, its page and its API."""

import io
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from yuantu.forecast import read_log
from yuantu.forecast.sample import invent_log
from yuantu.forecast.writers import write_csv
from yuantu.webui.app import create_app
from yuantu.workspace import Workspace

LOG, SHORT_LOG = write_csv(invent_log(50)), write_csv(invent_log(38))


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "log.csv").write_bytes(LOG)
    return path


@pytest.fixture
def client(tmp_path):
    with Workspace(tmp_path / "home") as workspace:
        yield create_app(workspace).test_client()


def send(client, content, **options):
    url = client.post("/api/forecast", data={"file": (io.BytesIO(content), "log.csv"), **options})
    while (response := client.get(url.json["url"])).json.get("state") == "working":
        time.sleep(0.1)
    return response


def test_evaluate_needs_no_option_and_no_workspace(yuantu, log, tmp_path):
    log.write_bytes(write_csv(invent_log(120)[:80]))  # Without the running ones.
    (result,) = yuantu("forecast", "evaluate", log, "--json").lines
    assert 0 < result["mae_days"] < result["baseline_mae_days"]
    assert result["next_accuracy"] > 0.7
    assert not (tmp_path / "home").exists()


def test_a_saved_model_forecasts_as_a_fresh_one_does(yuantu, log, tmp_path):
    log.write_bytes(SHORT_LOG)
    model = tmp_path / "model.json"
    assert yuantu("forecast", "train", log, "-o", model).stdout == f"{model}\n"
    fresh = yuantu("forecast", "predict", log, "--json").lines
    now = fresh[0]["at"]
    assert (
        yuantu("forecast", "predict", log, "--model", model, "--now", now, "--json").lines == fresh
    )

    log.write_text("case,activity,time\n1,other,2024-03-13")
    refused = yuantu("forecast", "predict", log, "--model", model)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "knows none of this log's activities" in refused.stderr


def test_the_api(client):
    """There are enough cases to forecast, but too few to spare some for a score."""
    report = send(client, SHORT_LOG, limit="0.01").json
    assert {one["late"] for one in report["running"]} == {True}
    assert report["evaluation"] is None
    assert "about 25 finished cases" in report["notices"][-1]


def test_the_api_says_what_is_wrong(client):
    assert "needs 20 finished" in send(client, write_csv(invent_log(12))).json["notices"][-1]
    refused = send(client, LOG, limit="soon")
    assert (refused.status_code, refused.json["state"]) == (400, "failed")
    assert client.post("/api/forecast").status_code == 400
    assert client.post("/api/forecast", headers={"Origin": "http://other.test"}).status_code == 403
    assert client.post("/api/forecast", data={"file": "x" * (21 << 20)}).status_code == 413
    assert client.get("/api/forecast/none").status_code == 404


def test_the_page_flags_late_cases_and_plots_errors(page, demo, log):
    log.write_bytes(LOG.replace(b"case:concept:name", b"nr").replace("青排".encode(), b"<i>"))
    page.goto(demo.url)
    page.get_by_role("link", name="Forecast").click()
    page.locator("[type=file]").set_input_files(log)
    page.get_by_role("button", name="Forecast", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("which column is the case", timeout=60_000)

    page.locator("[type=file]").set_input_files(log)
    page.get_by_label("Column of the case").fill("nr")
    page.get_by_label("Days after which").fill("2")
    page.get_by_role("button", name="Forecast", exact=True).click()
    expect(page.locator("tr.late").first).to_contain_text("<i>-00", timeout=120_000)
    assert (
        page.locator("svg .model circle").count()
        == page.locator("svg .baseline circle").count()
        > 3
    )


def test_the_sample(yuantu, tmp_path):
    yuantu("forecast", "sample", "-o", tmp_path / "log.xes")
    assert read_log(tmp_path / "log.xes") == invent_log()


def test_the_manuals_example(log, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs/forecast.md").read_text("utf-8")
    monkeypatch.chdir(log.parent)
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1])
    assert "青排-0050" in capsys.readouterr().out
