"""The policy pages and their spreadsheets, over HTTP and in a browser."""

import io
import re
from itertools import combinations

import openpyxl
import pytest
from playwright.sync_api import expect

from yuantu.webui import policies
from yuantu.webui.app import create_app
from yuantu.workspace import SAMPLES, Workspace

NATION, YUNLING = "国家人工智能产业发展行动计划", "云岭省人工智能产业发展实施方案"
CANGLAN, CITY = "沧澜省促进人工智能产业发展若干措施", "青川市人工智能应用工作方案"
FORMULA = '=HYPERLINK("x")<b>是企业申报时常见的错误写法。'


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("policies")) as workspace:
        workspace.ingest(*SAMPLES.glob("*人工智能*"), SAMPLES / "云岭省防汛应急预案.txt")
        yield workspace


@pytest.fixture
def client(workspace):
    return create_app(workspace).test_client()


@pytest.fixture
def add(workspace, write):
    added = []

    def add_policy(title, text):
        added.extend(workspace.ingest(write(f"{title}.txt", f"{title}\n{text}"), kind="policy"))

    yield add_policy
    for outcome in added:
        workspace.remove(outcome.id)


def read_sheets(content):
    book = openpyxl.load_workbook(io.BytesIO(content))
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    return {sheet.title: list(sheet.values) for sheet in book}


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download xlsx").click()
    return read_sheets(started.value.path().read_bytes())


def test_the_timeline_is_filtered_and_so_is_its_spreadsheet(page, demo):
    page.goto(demo.url)
    page.get_by_role("link", name="Policies").click()
    expect(page.locator(".timeline h2")).to_have_text(["2025", "2024", "2009"])
    page.locator("[name=domain]").select_option("人工智能")
    page.locator("[name=region]").select_option("云岭省")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".card span")).to_have_text([CITY, YUNLING])
    expect(page.get_by_role("group", name="City").first).to_contain_text(CITY)
    rows = download(page)["Policies"][2:]
    assert [(row[0], row[1].year) for row in rows] == [(CITY, 2025), (YUNLING, 2024)]

    page.locator("[name=title]").fill("实施 云岭")
    page.keyboard.press("Enter")
    expect(page.locator(".card span")).to_have_text([YUNLING])


def test_the_lineage_tells_stated_from_inferred_and_leads_to_the_sentences(page, demo):
    page.goto(f"{demo.url}/policies/lineage?domain=人工智能")
    expect(page.locator(".card span")).to_have_text([NATION, YUNLING, CITY, CANGLAN])
    stated = page.locator(".line.stated title").all_text_contents()
    assert sorted(stated) == [f"{YUNLING} → {CITY}", f"{NATION} → {YUNLING}"]
    page.get_by_role("link", name=CANGLAN).hover()
    expect(page.locator(".card.near span")).to_have_text([NATION, CANGLAN])
    expect(page.locator(".line.near")).to_have_class(re.compile("inferred"))
    assert (CANGLAN, NATION, "inferred") in [row[:3] for row in download(page)["Lineage"]]

    card = page.get_by_role("link", name=CANGLAN).bounding_box()
    page.mouse.click(card["x"] - 20, card["y"] + card["height"] / 2)
    expect(page.locator(".notice")).to_contain_text("Neither text names the other")
    expect(page.locator("#links mark", has_text="开源社区")).to_have_count(2)
    page.locator("#missing article", has_text="科技伦理").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text(NATION)
    expect(page.locator("mark")).to_contain_text("设立科技伦理委员会")


def test_a_regions_lineage_shows_its_parents_from_outside(page, demo):
    page.goto(f"{demo.url}/policies/lineage?region=沧澜省")
    expect(page.locator(".card.outside span")).to_have_text([NATION])
    expect(page.locator(".card:not(.outside) span")).to_have_text([CANGLAN])


def test_a_profile_has_relatives_and_targets_with_their_clauses(page, demo):
    page.goto(f"{demo.url}/policies/{NATION}")
    child = page.locator(".relative", has_text=YUNLING)
    shares = re.findall(r"(\d+)%", child.locator(".shares").inner_text())
    assert (len(shares), sum(map(int, shares))) == (4, pytest.approx(100, abs=2))
    sheets = download(page)
    assert ("2030", "智能终端普及率", "at least", 70) in [row[:4] for row in sheets["Targets"]]
    assert {row[0] for row in sheets["Relatives"][3:]} == {YUNLING, CANGLAN, CITY}
    assert sum(row[-1] for row in sheets["Sentences by part and role"][2:]) == len(
        sheets["Sentences"][3:]
    )

    child.get_by_role("link", name="制定本方案").click()
    expect(page.locator("h1")).to_have_text(YUNLING)
    expect(page.locator("mark")).to_contain_text(f"根据《{NATION}》")
    page.get_by_role("link", name="Profile and relatives").click()
    page.get_by_role("link", name="培育骨干企业15家", exact=True).click()
    expect(page.locator("mark")).to_have_text("培育骨干企业15家")


def test_any_two_are_compared_with_the_parent_on_the_left(page, demo):
    page.goto(f"{demo.url}/policies/{YUNLING}")
    page.locator("[name=other]").select_option(label=f"《{NATION}》（2024-03-12）")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".sides a")).to_have_text([NATION, YUNLING])
    tasks = {row[2]: (row[0], row[5]) for row in download(page)["The parent's tasks"]}
    assert tasks["设立科技伦理委员会，审查涉及未成年人的人脸识别项目。"] == (
        "Not found in the child",
        None,
    )
    assert tasks["建设智能算力中心，搭建跨区域算力调度平台。"][1].startswith("依托水电优势")


def test_an_answer_leads_to_the_page(page, demo):
    page.goto(demo.url)
    page.locator("[name=question]").fill("云岭省人工智能方案漏了国家政策的哪些任务")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Show on the policy page").click()
    expect(page.locator("#missing")).to_contain_text("科技伦理")


def test_a_phone_needs_no_sideways_scrolling(browser, demo):
    with browser.new_context(viewport={"width": 360, "height": 700}, locale="zh-CN") as phone:
        page = phone.new_page()
        for path in ("", "/lineage", f"/{YUNLING}", f"/{YUNLING}/with/{NATION}"):
            page.goto(f"{demo.url}/policies{path}")
            expect(page.get_by_role("link", name="下载 xlsx")).to_be_visible()
            assert page.locator("main").evaluate("main => main.scrollWidth") <= 360


def test_a_users_text_stays_text(client, add):
    add("=1+1<i>通知", FORMULA)
    page = client.get("/policies/=1+1<i>通知").text
    assert "&lt;b&gt;是企业" in page
    assert "<i>通知" not in page + client.get('/policies?region=<i>通知&title="><i>通知').text
    sheets = read_sheets(client.get("/api/documents/=1+1<i>通知/profile.xlsx").data)
    assert FORMULA in [row[-1] for row in sheets["Sentences"]]


def test_a_spreadsheets_row_is_as_high_as_its_sentence(client, add):
    sentence = "支持" + "、".join(f"第{n}类冷库" for n in range(40)) + "更新制冷设备。"
    add("关于更新冷库的通知", f"一、建设产地冷库。\n二、{sentence}\n")
    content = client.get("/api/documents/关于更新冷库的通知/profile.xlsx").data
    sheet = openpyxl.load_workbook(io.BytesIO(content))["Sentences"]
    short, long = (sheet.row_dimensions[sheet.max_row + at].height for at in (-1, 0))
    assert long > 4 * short


def test_a_basis_that_the_workspace_lacks_is_listed(client, add):
    add("云岭省督查工作方案", "根据《国家督查条例》，制定本方案。")
    assert "not in the workspace (1)" in client.get("/policies/云岭省督查工作方案").text
    sheets = read_sheets(client.get("/api/documents/云岭省督查工作方案/profile.xlsx").data)
    assert sheets["Named, but not in the workspace"][-1][0] == "国家督查条例"


def test_the_lineage_follows_an_import_and_survives_a_circle(client, add):
    assert "甲字" not in client.get("/policies/lineage", follow_redirects=True).text
    for own, basis in ("甲乙", "乙丙", "丙甲"):
        add(f"{own}字工作方案", f"根据《{basis}字工作方案》，制定本方案。")
    assert (
        len(read_sheets(client.get("/api/policies/lineage.xlsx?title=字工作").data)["Lineage"]) == 6
    )
    places = re.findall(r"left: (\d+)px; top: (\d+)px", client.get("/policies/lineage").text)
    assert len(places) == 7
    assert all(one != other for one, other in combinations(places, 2))


def test_long_linking_shows_its_progress(client, monkeypatch):
    monkeypatch.setattr(policies, "PATIENCE", -1)
    replies = [client.get("/policies/lineage") for _ in range(4)]
    assert [reply.status_code for reply in replies] == [202, 202, 202, 200]
    assert ("2 / 4" in replies[1].text, replies[1].headers["Refresh"]) == (True, "0")


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("?domain=渔业", 200, "No policy here fits"),
        ("/lineage?region=中国", 200, "No parent was found"),
        ("/无此文件", 404, "No document here is called"),
        ("/云岭省防汛应急预案", 400, "stored as a plan"),
        (f"/{NATION}/with/{NATION}", 400, "Name two documents"),
        (f"/{CANGLAN}/with/{YUNLING}", 200, "Neither is the parent"),
        (f"/{YUNLING}/stated?clause=无此句", 404, "no such clause"),
    ],
)
def test_what_cannot_be_shown_is_explained(client, path, status, said):
    reply = client.get(f"/policies{path}")
    assert (reply.status_code, said in reply.text) == (status, True)
