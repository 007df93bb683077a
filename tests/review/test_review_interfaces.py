"""The review's page in Chromium, its API and its commands."""

import json
import re
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner
from watching import watch
from werkzeug.serving import make_server

from yuantu.cli import corrections
from yuantu.webui.app import create_app
from yuantu.workspace import Workspace

HOSTILE = """<img src=x onerror="alert(1)">'}) DELETE n //"""
# 𠮷 is two units in a browser's string, and one character here.
PLAN = f"""云岭省防汛应急预案
1 应急响应
𠮷 {HOSTILE}。省水利厅负责监测旱情，调度水库。
省旱办调拨水泵。省财政厅下拨救灾资金。"""
CASE = "青川市槽罐车侧翻事故调查报告\n一辆槽罐车在青川市白沙大桥侧翻，造成2人受伤。"
SELECT = """(quote, words) => {
  const node = [...quote.children].find((own) => own.textContent.includes(words)).firstChild;
  const at = node.data.indexOf(words);
  const changed = new Promise((done) => document.addEventListener("selectionchange", done));
  getSelection().setBaseAndExtent(node, at, node, at + words.length);
  return changed.then(() => null);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    (folder / "plan.txt").write_text(PLAN, "utf-8")
    (folder / "case.txt").write_text(CASE, "utf-8")
    with Workspace(tmp_path_factory.mktemp("home")) as workspace:
        workspace.ingest(folder)
        app = create_app(workspace)
        server = make_server("127.0.0.1", 0, app, threaded=True)
        Thread(target=server.serve_forever).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.port}", workspace=workspace, app=app)
        server.shutdown()


@pytest.fixture
def quiet(page, site):
    yield from watch(page, site, "/review")


def press(page, key):
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")
    page.keyboard.press(key)
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")


def test_an_editor_works_through_the_queue_the_names_and_the_history(quiet, site):
    page, workspace = quiet, site.workspace
    review, plan = workspace.review, workspace.document("plan").id

    def tasks():
        return {step.action: step.actors for step in workspace.diagrams("plan")[0].steps}

    first = review.queue()[0]
    expect(page.locator("#source")).to_contain_text(first.title)
    press(page, "a")
    assert first not in review.queue()
    press(page, "u")
    assert review.queue()[0] == first

    page.goto(f"{site.url}/review?document={plan}&start={PLAN.index('调度水库')}")
    expect(page.locator("#passage .as-action")).to_have_text("调度水库")
    expect(page.locator("#passage")).to_contain_text(HOSTILE)
    page.get_by_role("button", name="Take out 省水利厅").click()
    page.locator("#passage").evaluate(SELECT, HOSTILE)
    press(page, "2")
    press(page, "j")
    expect(page.locator("#failure")).to_contain_text("Save or discard")
    press(page, "a")
    rows = workspace.cypher("MATCH ()-[r:PERFORMS]->({action: '调度水库'}) RETURN r.mention AS m")
    assert rows == [{"m": HOSTILE}]

    page.goto(f"{site.url}/review?document={plan}&start={PLAN.index('下拨')}")
    expect(page.locator("#passage .as-action")).to_have_text("下拨救灾资金")
    press(page, "r")
    assert "下拨救灾资金" not in tasks()
    page.goto(f"{site.url}/review?document={plan}&start={PLAN.index('下拨')}")
    for words, part in [("下拨", "1"), ("省财政厅", "2")]:
        page.get_by_label("Words to select").fill(words)
        press(page, "Enter")
        press(page, part)
    press(page, "a")
    assert tasks()["下拨"] == ("云岭省财政厅",)

    page.get_by_role("link", name="Merge and split").click()
    page.get_by_role("link", name="云岭省旱办").click()
    page.get_by_label("It is the same as").fill("省水利厅")
    page.get_by_role("button", name="Merge", exact=True).click()
    expect(page.locator("article").first).to_contain_text("云岭省旱办 ⇒ 云岭省水利厅")
    expect(page.locator("article", has_text="fixed")).to_contain_text(HOSTILE)
    assert tasks()["调拨水泵"] == ("云岭省水利厅",)
    page.get_by_role("button", name="Undo").first.click()
    expect(page.locator("article").first).to_contain_text("undone")

    page.get_by_role("link", name="Merge and split").click()
    page.get_by_role("link", name="云岭省旱办").click()
    page.locator("#split [name=into]").fill("省农业农村厅")
    page.locator("#split [name=starts]").check()
    page.get_by_role("button", name="Split off").click()
    page.get_by_role("button", name="Undo").first.wait_for()
    assert tasks()["调拨水泵"] == ("云岭省农业农村厅",)

    page.goto(f"{site.url}/review?document=case&start={CASE.index('一辆')}")
    page.get_by_role("button", name="Add a triple").click()
    page.locator("[name=relation]").select_option("CAUSES")
    for words, part in [("白沙大桥", "1"), ("侧翻", "2")]:
        page.get_by_label("Words to select").fill(words)
        press(page, "Enter")
        press(page, part)
    press(page, "a")
    assert workspace.cypher(
        "MATCH (a {method: 'person'})-[:CAUSES]->(b) RETURN a.name, b.name"
    ) == [{"a.name": "白沙大桥", "b.name": "侧翻"}]

    page.goto(f"{site.url}/review?view=export")
    with page.expect_download() as download:
        page.locator("section", has_text="plan.jsonl").get_by_role("link").first.click()
    assert "省财政厅下拨救灾资金。" in download.value.path().read_text("utf-8")


def test_the_api_and_the_commands_share_one_history(site, monkeypatch, tmp_path):
    client, address = site.app.test_client(), "/api/documents/case/review/items"
    item = next(i for i in client.get("/api/review/queue?document=case").json if i["entity"])
    assert client.post(f"{address}/{item['id']}/fix", json={}).status_code == 400
    accepted = client.post(f"{address}/{item['id']}/fix", json=item)
    assert (accepted.status_code, accepted.json["after"]["method"]) == (201, "person")
    assert client.post(f"{address}/{item['id']}/reject").status_code == 409

    def run(*arguments):
        result = CliRunner().invoke(corrections.commands, [*arguments], catch_exceptions=False)
        return result.stdout

    monkeypatch.setenv("YUANTU_HOME", str(site.workspace.home))
    id = accepted.json["id"]
    assert item["entity"]["span"]["text"] in next(x for x in run("list").splitlines() if id in x)
    written = json.loads(run("export", "case", "-o", str(tmp_path), "--unreviewed", "--json"))
    download = client.get("/api/review/datasets/case?unreviewed=true")
    assert (tmp_path / "case.jsonl").read_bytes() == download.data
    assert written["passages"] == download.data.count(b"\n")
    assert json.loads(run("undo", id, "--by", "乙", "--json"))["undone_by"] == "乙"
    assert client.get("/api/review/corrections?limit=1").json[0]["state"] == "undone"


def test_the_manuals_example(site, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/review.md").read_text("utf-8")
    monkeypatch.setenv("YUANTU_HOME", str(site.workspace.home))
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1])
    latest = site.workspace.review.history()[0].correction
    assert (latest.after.immediate, latest.undone_by) == (True, "值班室")
