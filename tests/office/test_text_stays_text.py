"""Markup, quotes, Cypher and formulas in what people write, on every page and in every download."""

import csv
import io
import re
from urllib.parse import quote, unquote, urlencode

import openpyxl
import pytest
from lxml import etree, html
from playwright.sync_api import expect
from watching import watch
from werkzeug.http import parse_options_header

from yuantu.webui.app import create_app

# No space, which a Chinese text would lose, and no slash, which a file's name cannot have.
EVIL = "=1+1<xss>'\"})DETACH`DELETE{{7*7}}$x\\"
PLAN = f"""{EVIL}防汛应急预案
1 总则
根据《{EVIL}条例》，制定本预案。《{EVIL}办法》同时废止。
2 应急响应
2.1 一级响应
2.1.1 启动条件
因洪涝死亡10人以上。
2.1.2 响应行动
县水利局在2小时内向县政府报告{EVIL}险情。县公安局负责{EVIL}交通管制。
"""
POLICY = f"""{EVIL}人工智能产业发展实施方案
一、主要任务
（一）建设{EVIL}人工智能算力中心。到2030年，培育{EVIL}骨干企业15家。
"""


@pytest.fixture(scope="module")
def planted(embedded_workspaces, serving, tmp_path_factory):
    files = tmp_path_factory.mktemp("files")
    with embedded_workspaces.open_empty() as workspace, serving(workspace) as served:
        texts = {"plan": PLAN, "new": PLAN.replace("2小时", "3小时"), "policy": POLICY}
        texts["other"] = POLICY.replace("15家", "20家").replace("实施方案", "行动计划")
        for name, text in texts.items():
            (file := files / f"{EVIL}{name}.txt").write_text(text, "utf-8")
            (outcome,) = workspace.ingest(
                file, kind="plan" if name in ("plan", "new") else "policy"
            )
            setattr(served, name, outcome.id)
        who = {"name": EVIL, "body": EVIL}
        workspace.incidents.open(EVIL, plan=served.plan, level=1, signer=EVIL, id="flood-1", **who)
        workspace.incidents.record("flood-1", "note", text=EVIL, **who)
        workspace.incidents.record("flood-1", "add", text=EVIL, assignee=EVIL, **who)
        yield served


def list_addresses(app, planted):
    """Every route that can be read, with the planted things in its path and in its query."""
    words = dict.fromkeys(("words", "text", "description", "question", "query"), EVIL)
    query = urlencode(words | {"old": planted.plan, "new": planted.new})
    for rule in app.url_map.iter_rules():
        for document, form in ((planted.plan, "csv"), (planted.policy, "xes")):
            known = {"document": document, "other": planted.other, "incident": "flood-1"}
            known |= {"form": form, "number": "0"}
            path = re.sub(
                r"<(?:\w+:)?(\w+)>", lambda at, k=known: k.get(at[1], quote(EVIL)), rule.rule
            )
            if "GET" in rule.methods and rule.endpoint != "static":
                yield from (path, f"{path}?{query}")


def test_on_every_page_and_in_every_download_and_header(planted):
    app, seen = create_app(planted.workspace), {}
    before = planted.workspace.cypher("MATCH (n) RETURN count(n) AS nodes")
    for address in dict.fromkeys(list_addresses(app, planted)):
        reply = app.test_client().get(address)
        assert reply.status_code < 500, address
        cells = read_text(reply)
        assert "49$x" not in "".join(cells), address
        if any("<xss>" in cell for cell in cells):
            seen.setdefault(reply.mimetype, set()).add(address.partition("?")[0])
    assert len(seen.pop("text/html")) >= 18
    assert len(seen) >= 5, seen
    assert planted.workspace.cypher("MATCH (n) RETURN count(n) AS nodes") == before


def read_text(reply):
    """Fails if anything in it would be run."""
    if reply.mimetype == "text/html":
        page = html.fromstring(reply.data)
        assert not page.xpath("//xss | //script[not(@src)] | //@*[starts-with(name(), 'on')]")
        assert not page.xpath("//*[@*[contains(name(), 'detach')]]")
        return [page.text_content()]
    if reply.mimetype.endswith("spreadsheetml.sheet"):
        cells = [c for s in openpyxl.load_workbook(io.BytesIO(reply.data)) for r in s for c in r]
        assert not [cell for cell in cells if cell.data_type == "f"]
        return [str(cell.value) for cell in cells]
    if reply.mimetype == "text/csv":
        cells = [cell for row in csv.reader(io.StringIO(reply.text)) for cell in row]
        assert not [cell for cell in cells if cell.startswith("=")]
        return cells
    if reply.mimetype == "application/xml":
        tree = etree.fromstring(reply.data)
        assert not tree.xpath("//*[local-name() = 'xss']")
        return tree.xpath("//@value")
    assert reply.is_json or reply.headers["Content-Disposition"].startswith("attachment")
    return [reply.get_data().decode(errors="replace")]


def test_a_files_name_comes_back_whole_in_its_header(planted):
    client = create_app(planted.workspace).test_client()
    header = client.get(f"/api/documents/{planted.plan}/files/0").headers["Content-Disposition"]
    assert unquote(parse_options_header(header)[1]["filename"]) == f"{EVIL}plan.txt"
    for diagram in client.get(f"/api/documents/{planted.plan}/diagrams").json:
        assert not etree.fromstring(diagram["xml"].encode()).xpath("//*[local-name() = 'xss']")


def test_in_what_scripts_put_on_a_page(page, planted, write):
    def shows(selector):
        expect(page.locator(selector).first).to_contain_text("<xss>", timeout=30_000)
        assert page.locator("xss").count() == 0

    for _ in watch(page, planted):
        page.get_by_role("combobox").fill(f"{EVIL}谁负责交通管制")
        page.keyboard.press("Enter")
        expect(page.locator(".answer p").first).to_be_visible(timeout=30_000)
        shows(".exchange")
        page.goto(f"{planted.url}/library")
        page.locator("#files").set_input_files(write("<xss>.txt", ""))
        shows("#report .failed")
        for path, selector in {
            f"/process?document={planted.plan}": "#text",
            f"/graph?document={planted.plan}": "aside",
            f"/review?document={planted.plan}": "main",
            "/incidents/flood-1": "#latest",
        }.items():
            page.goto(planted.url + path)
            shows(selector)
        page.goto(f"{planted.url}/cypher?query={quote('MATCH (f:File) RETURN f.name')}")
        page.get_by_role("button", name="Run").click()
        shows("#table td")
        with page.expect_download() as started:
            page.locator("#download").click()
        rows = list(csv.reader(io.StringIO(started.value.path().read_text("utf-8-sig"))))
        assert len(rows) == 5
        assert all(EVIL in cell and not cell.startswith("=") for (cell,) in rows[1:])
