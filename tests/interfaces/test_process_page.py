"""The process page of `yuantu demo`, in a real browser."""

import io
import re

import pytest
from lxml import etree
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect
from watching import watch

from yuantu.webui.drafts import MAX_CHARACTERS, MAX_FILE_BYTES
from yuantu.workspace import SAMPLES

PLAN = SAMPLES / "云岭省防汛应急预案.txt"
MARKUP = "<img src=x onerror=alert(1)>"
DUTIES = "负责巡查堤防，清理河道，检修设备，储备物资，安置群众。"
FIELDS = ("水利", "民政", "公安", "财政", "教育", "气象", "商务", "统计", "司法", "审计")
FIELDS += ("林业", "体育", "地震", "税务", "邮政", "园林", "档案", "海事", "文物", "粮食")
LARGE = f"𠮷村的标牌写作{MARKUP}。\n指挥部启动应急响应。\n" + "\n".join(
    f"市{field}局{DUTIES}" for field in FIELDS
)
expect.set_options(timeout=30_000)


@pytest.fixture
def empty(page, demo):
    yield from watch(page, demo, "/process")


@pytest.fixture
def stored(empty):
    empty.get_by_label("Choose a stored plan").select_option(index=1)
    expect(empty.locator("h1")).to_have_text(PLAN.stem)
    empty.get_by_role("button", name="四级响应").click()
    expect(empty.locator("#tasks")).to_contain_text("每日8时前")
    return empty


def paste(page, text):
    page.locator("textarea").fill(text)
    page.locator("#source .primary").click()


def shape(page, words):
    return page.locator(".djs-shape[data-element-id^=Task_]:visible", has_text=words)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name, exact=True).click()
    return started.value.path().read_bytes()


def rename(page, old, new):
    page.get_by_role("button", name="Edit").click()
    expect(page.locator(".djs-palette")).to_be_visible()
    page.get_by_role("row", name=old).click()
    shape(page, old).dblclick()
    page.locator(".djs-direct-editing-content").fill(new)


def test_a_task_is_marked_in_all_three_views(stored):
    shape(stored, "主持会商").click()
    expect(stored.locator("mark.clause")).to_contain_text("省防办主任主持会商")
    expect(stored.locator("tr[aria-current=true]")).to_contain_text("主持会商")

    stored.get_by_role("button", name="三级响应").click()
    row = stored.get_by_role("row", name="降雨预报")
    expect(row).to_contain_text("沿用四级")
    row.press("Enter")
    expect(stored.locator("mark.clause")).to_have_text(
        "（2）省气象局每日8时前向省防办报送降雨预报。"
    )
    expect(stored.locator("mark.action")).to_be_in_viewport()
    expect(shape(stored, "降雨预报")).to_have_class(re.compile("chosen"))
    expect(stored.locator(".bjs-powered-by")).to_be_visible()

    stored.reload()
    expect(stored.locator("#levels [aria-pressed=true]")).to_have_text("三级响应")


def test_the_filter_holds_across_levels_and_the_diagram_zooms(stored):
    stored.get_by_label("Body", exact=True).select_option(label="云岭省气象局 (1)")
    expect(stored.locator("#tasks tbody tr:visible")).to_have_text(re.compile("每日8时前"))
    expect(shape(stored, "主持会商")).to_have_class(re.compile("dimmed"))
    expect(shape(stored, "降雨预报")).not_to_have_class(re.compile("dimmed"))
    stored.get_by_role("button", name="二级响应").click()
    expect(stored.locator("#tasks tbody tr:visible")).to_have_text(re.compile("每3小时"))

    def width():
        return shape(stored, "主持会商").bounding_box()["width"]

    fitted = width()
    stored.get_by_label("Zoom in").click()
    assert width() > fitted
    stored.get_by_role("button", name="Fit").click()
    assert width() == pytest.approx(fitted, abs=1)


def test_the_filter_puts_officers_under_their_body_and_a_row_names_all_recipients(empty):
    paste(
        empty,
        "青川市防汛应急预案\n市防指总指挥或副总指挥主持会商。市减灾委向市政府、省民政厅报告。",
    )
    expect(empty.get_by_role("row", name="报告")).to_contain_text("送：青川市人民政府、省民政厅")
    bodies = ["All bodies", "青川市防汛抗旱指挥部 (1)", "青川市减灾委员会 (1)"]
    expect(empty.locator("#body option")).to_have_text(bodies)


def test_pasted_text_stays_text_and_tasks_are_found_inside_sub_processes(empty, demo):
    plans = empty.request.get(f"{demo.url}/duties").text()
    paste(empty, LARGE)
    rows = empty.get_by_role("row", name="储备物资")
    rows.last.click()
    expect(empty.locator(".bjs-breadcrumbs")).to_be_visible()
    expect(empty.locator("mark.action")).to_have_text("储备物资")
    expect(empty.locator("mark.clause")).to_have_text(f"市粮食局{DUTIES}")
    chosen = empty.locator(".chosen[data-element-id^=Task_]:visible")
    expect(chosen).to_be_in_viewport()
    expect(empty.locator("#text")).to_contain_text(MARKUP)
    assert empty.locator("img").count() == 0

    empty.locator(".bjs-crumb").first.click()
    while not chosen.count():
        empty.locator(".chosen:visible").click()
    shape(empty, "安置群众").last.click()
    expect(empty.locator("mark.action")).to_have_text("安置群众")
    assert empty.request.get(f"{demo.url}/duties").text() == plans


def test_edits_go_into_the_downloads_and_not_into_the_graph(stored, demo):
    before = Image.open(io.BytesIO(download(stored, "PNG")))
    rename(stored, "主持会商", "连夜会商")
    stored.get_by_role("button", name="一级响应").click()
    expect(stored.locator("#canvas")).to_contain_text("交通管制")
    assert "连夜会商" not in download(stored, "BPMN").decode()
    stored.get_by_role("button", name="四级响应").click()
    stored.get_by_role("button", name="Edit").click()

    assert etree.fromstring(download(stored, "BPMN")).xpath("//*[@name='连夜会商']")
    assert "连夜会商" in "".join(etree.fromstring(download(stored, "SVG")).itertext())
    after = Image.open(io.BytesIO(download(stored, "PNG")))
    assert (after.format, after.getpixel((0, 0))) == ("PNG", (255, 255, 255, 255))
    # Both labels have four characters, so boxes in place of glyphs would give the same picture.
    assert after.size == before.size
    assert after.tobytes() != before.tobytes()
    fresh = stored.request.get(f"{demo.url}/api/documents/{PLAN.stem}/process").json()
    assert not any("连夜会商" in diagram["xml"] for diagram in fresh["diagrams"])


def test_it_asks_before_edits_are_lost(stored):
    asked = []
    stored.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    rename(stored, "主持会商", "连夜会商")
    stored.get_by_role("button", name="Another plan").click()
    paste(stored, "指挥部启动应急响应。")
    with stored.expect_event("dialog"):
        stored.evaluate("setTimeout(() => location.reload())")
    assert asked == ["confirm", "beforeunload"]

    stored.get_by_role("button", name="Another plan").click()
    download(stored, "BPMN")
    stored.get_by_role("button", name="Another plan").click()
    paste(stored, "指挥部启动应急响应。")
    expect(stored.locator("#levels")).to_have_text("应急响应")
    assert len(asked) == 2


def test_an_uploaded_file_in_chinese_with_its_duties(browser, demo):
    with browser.new_context(locale="zh-CN") as context:
        for page in watch(context.new_page(), demo, "/process"):
            content = PLAN.read_text("utf-8").replace("云岭", "雾岭").encode("gb18030")
            file = {"name": "草稿.txt", "mimeType": "text/plain", "buffer": content}
            page.get_by_label("上传文件").set_input_files(file)
            expect(page.locator("h1")).to_have_text("雾岭省防汛应急预案")
            page.get_by_role("button", name="编辑").click()
            expect(page.get_by_role("button", name="创建任务")).to_be_visible()
            book = load_workbook(io.BytesIO(download(page, "下载 xlsx")))
            assert "雾岭省" in book.active["A2"].value
            with context.expect_page(lambda tab: tab.url.endswith("/duties")) as opened:
                page.get_by_role("button", name="职责矩阵和职责卡").click()
            expect(opened.value.locator(".matrix")).to_contain_text("【沿用四级】")


def test_a_bad_draft_is_explained_and_the_form_stays(page, demo, tmp_path):
    page.goto(f"{demo.url}/process")
    paste(page, "今天天气晴。")
    expect(page.get_by_role("alert")).to_contain_text("No task was found")
    expect(page.locator("textarea")).to_have_value("今天天气晴。")
    (file := tmp_path / "a.txt").write_bytes(bytes(MAX_FILE_BYTES + 1))
    page.get_by_label("Upload a file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("20 MB")


@pytest.mark.parametrize("path", ["/api/process", "/api/duties", "/duties", "/api/duties.xlsx"])
@pytest.mark.parametrize(
    ("origin", "text", "status"),
    [
        (None, "指挥部启动应急响应。", 200),
        ("http://elsewhere.example", "指挥部启动应急响应。", 403),
        ("http://127.0.0.1", "指挥部启动应急响应。", 403),
        ("null", "指挥部启动应急响应。", 403),
        (None, " ", 400),
        pytest.param(None, "汛" * (MAX_CHARACTERS + 1), 413, id="too long"),
    ],
)
def test_who_may_send_what(page, demo, path, origin, text, status):
    headers = {"Origin": origin} if origin else {}
    reply = page.request.post(demo.url + path, multipart={"text": text}, headers=headers)
    assert reply.status == status
