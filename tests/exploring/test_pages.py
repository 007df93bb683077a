"""The explorer and the console in Chromium, and the console's API."""

import csv
import io
from threading import Event, Thread
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from watching import watch

# Where the canvas has drawn the first element that fits a selector.
FIND = """selector => {
  const canvas = document.querySelector('.canvas'), drawn = canvas._cyreg.cy.$(selector)[0];
  return drawn.isNode() ? drawn.renderedPosition() : drawn.renderedMidpoint();
}"""


@pytest.fixture
def graph(page, site):
    yield from watch(page, site, "/graph")


@pytest.fixture
def console(page, site):
    yield from watch(page, site, "/cypher")


def settle(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def press(page, name):
    page.get_by_role("button", name=name).first.press("Enter")
    settle(page)


def bring(page, name):
    page.get_by_role("searchbox").fill(name)
    for _to_search_and_to_choose in range(2):
        page.keyboard.press("Enter")
        settle(page)


def run(page, query):
    page.get_by_role("textbox").fill(query)
    page.keyboard.press("Control+Enter")


def test_the_keyboard_alone_searches_expands_filters_and_reaches_the_clause(graph):
    shown = graph.locator(".shown li")
    expect(shown.filter(has_text="repealed by")).to_contain_text("云岭省防汛管理办法")
    bring(graph, "水利厅")
    expect(shown).to_have_count(1)
    press(graph, "执行 → 任务")
    expect(shown).to_have_count(7)
    for count in (1, 7):
        graph.locator(".legend").get_by_role("button", name="任务 6").press("Enter")
        expect(shown).to_have_count(count)
    press(graph, "执行 → 修复水毁工程")
    expect(graph.locator(".evidence")).to_contain_text("found by the model · confidence")
    graph.locator(".evidence a").press("Enter")
    graph.wait_for_url("**/documents/*?start=*&end=*")
    expect(graph.locator("main")).to_contain_text("修复水毁工程")


def test_a_large_bundle_comes_a_page_at_a_time(graph):
    settle(graph)
    press(graph, "云岭省防汛应急预案")
    press(graph, "Keep only this")
    for count in (20, 40):
        press(graph, "规定 → 任务")
        expect(graph.locator(".shown li")).to_have_count(1 + count)
        expect(graph.locator(".bundles")).to_contain_text(f"{count} / ")


def test_a_path_is_listed_step_by_step(graph):
    bring(graph, "水利厅")
    press(graph, "Find a path from here")
    bring(graph, "气象局")
    press(graph, "Path from “云岭省水利厅” to here")
    expect(graph.locator(".details li")).to_contain_text(
        ["水利厅 执行", "要求", "要求", "气象局 执行"]
    )


def test_the_canvas_behind_an_answer_can_be_clicked(graph, site):
    graph.goto(f"{site.url}/graph?question=云岭省防汛管理办法还有效吗")
    settle(graph)
    graph.locator(".canvas").click(position=graph.evaluate(FIND, 'edge[type = "REPEALS"]'))
    expect(graph.locator(".details blockquote")).to_contain_text("同时废止")
    graph.locator(".canvas").click(position=graph.evaluate(FIND, "node[?notice]"))
    expect(graph.locator(".details .warning")).to_contain_text("repealed by")


def test_a_users_ontology_is_drawn(graph):
    graph.get_by_role("link", name="Ontology").click()
    graph.get_by_role("link", name="<b>通报</b>").click()
    graph.wait_for_url("**=mine.yaml")
    settle(graph)
    press(graph, "Accident")
    press(graph, "产生 → Harm")
    expect(graph.locator(".details h2")).to_have_text("产生 酿成")


def test_markup_and_cypher_in_a_name_stay_text(graph, site, odd_name):
    bring(graph, odd_name)
    press(graph, "Find a path from here")
    press(graph, "← 列有")
    press(graph, "列有 →")
    expect(graph.locator(".details mark")).to_have_text(odd_name)
    press(graph, "文件 odd")
    expect(graph.locator(".details .primary")).to_have_text(f"Path from “{odd_name}” to here")
    expect(graph.locator("main img")).to_have_count(0)
    graph.goto(f"{site.url}/graph?question={quote(odd_name)}")
    expect(graph.locator("#about p").first).to_have_text(odd_name)
    settle(graph)


def test_a_query_in_the_address_is_shown_and_not_run(console, site):
    query, posts = 'RETURN "</div><img src=x>" AS `<b>`', []
    console.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))
    console.goto(f"{site.url}/cypher?query={quote(query)}")
    expect(console.get_by_role("textbox")).to_have_text(query)
    expect(console.locator(".tok-keyword").first).to_have_text("RETURN")
    console.get_by_role("button", name="Run").click()
    expect(console.locator("th, td")).to_have_text(["<b>", "</div><img src=x>"])
    assert len(posts) == 1


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("MATCH (t:任", ["Task 任务"]),
        ("MATCH (t:车", ["车牌 车牌"]),
        ("MATCH ()-[:PERFORMS|酿", ["酿成 产生"]),
        ("MATCH (l:Level {kind: ':', tri", ["trigger"]),
        ("MATCH (t:Task), (d:Document) RETURN t.de", ["deadline", "order", "confidence"]),
    ],
)
def test_completion_comes_from_the_ontologies(console, typed, offered):
    console.get_by_role("textbox").fill(typed)
    console.keyboard.press("Control+Space")
    expect(console.get_by_role("listbox").get_by_role("option")).to_have_text(offered)


def test_nodes_are_drawn_and_can_be_explored(console):
    console.get_by_label("Example queries").select_option(label="Level I as a graph")
    console.get_by_role("button", name="Run").click()
    console.locator(".shown button", has_text="云岭省财政厅").click()
    expect(console.locator(".details .edges")).to_contain_text("执行 → 紧急下拨救灾资金")
    console.get_by_role("button", name="Table").click()
    expect(console.locator("th")).to_have_text("path")


def test_the_download_has_all_rows_of_the_query_that_was_run(console):
    run(console, "UNWIND range(1, 1001) AS n RETURN n")
    expect(console.get_by_role("status")).to_contain_text("Rows: 1001. The first 1000")
    console.get_by_role("textbox").fill("RETURN 1")
    with console.expect_download() as download:
        console.get_by_role("button", name="Download CSV").click()
    assert download.value.path().read_text("utf-8-sig").split() == ["n", *map(str, range(1, 1002))]


def test_a_refused_query_is_explained_and_kept(page, site):
    page.goto(f"{site.url}/cypher")
    run(page, "MATCH (n) DETACH DELETE n")
    expect(page.get_by_role("alert")).to_contain_text("may only read")
    expect(page.get_by_role("textbox")).to_have_text("MATCH (n) DETACH DELETE n")


def test_text_stays_text_in_the_spreadsheet(site, odd_name):
    query = (
        "MATCH (r:Record) WHERE r.name STARTS WITH '=' RETURN r.name AS `=1+1`, '+1' AS a, "
        "' -1' AS b, '@x' AS c, -1 AS d, ['甲', 1] AS e, null AS f, 'x,\\ny' AS g"
    )
    content = site.app.test_client().post("/api/cypher/csv", json={"query": query}).data
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))) == [
        ["'=1+1", *"abcdefg"],
        [f"'{odd_name}", "'+1", "' -1", "'@x", "-1", '["甲", 1]', "", "x,\ny"],
    ]


@pytest.mark.parametrize(
    "query", ["", "RETURN '\\ud800'", "RETURN reduce(s = [], n IN range(1, 300) | [s])"]
)
def test_a_result_that_json_cannot_hold_is_no_server_error(site, query):
    assert site.app.test_client().post("/api/cypher", json={"query": query}).status_code == 400


def test_one_person_runs_one_query_at_a_time(site, monkeypatch):
    def post():
        return site.app.test_client().post("/api/cypher", json={"query": "RETURN 1"}).status_code

    def run_slowly(_query):
        started.set()
        end.wait()
        return []

    started, end, first = Event(), Event(), Thread(target=post)
    with monkeypatch.context() as patch:
        patch.setattr(site.workspace, "cypher", run_slowly)
        first.start()
        started.wait()
    meanwhile = post()
    end.set()
    first.join()
    assert (meanwhile, post()) == (429, 200)
