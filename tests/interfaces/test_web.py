"""The chat page of `yuantu demo`, in a real browser."""

import re

import pytest
from playwright.sync_api import expect
from watching import watch

from yuantu.workspace import Workspace

QUESTION = "云岭防汛四级响应谁主持会商"
expect.set_options(timeout=30_000)


@pytest.fixture
def chat(page, demo):
    yield from watch(page, demo)


@pytest.fixture
def phone(browser, demo):
    with browser.new_context(locale="zh-CN", viewport={"width": 390, "height": 700}) as context:
        yield from watch(context.new_page(), demo)


def ask(page, question):
    page.get_by_role("combobox").fill(question)
    page.keyboard.press("Enter")
    return page.locator(".reply").last


def test_an_answer_shows_its_clause_and_its_process(chat):
    reply = ask(chat, QUESTION)
    expect(reply.locator(".answer")).to_contain_text("省防办主任主持会商")
    expect(reply.locator("figcaption")).to_have_text("云岭省防汛应急预案.txt · 4.1.2")

    reply.get_by_text("Show the process").click()
    expect(chat.get_by_role("button", name="四级响应")).to_have_attribute("aria-pressed", "true")
    expect(chat.locator("#canvas")).to_contain_text("主持会商")
    chat.go_back()
    expect(chat.locator(".answer")).to_contain_text("省防办主任主持会商")


def test_an_example_can_be_clicked_and_not_found_is_shown(chat):
    chat.locator(".welcome button").first.click()
    expect(chat.locator("blockquote").first).to_be_visible()
    reply = ask(chat, "四川防汛四级响应谁主持会商")
    expect(reply).to_contain_text("未找到")
    expect(reply.get_by_text("Clauses")).to_be_hidden()


def test_a_follow_up_leans_on_the_answer_before_until_one_starts_afresh(chat):
    expect(ask(chat, QUESTION).locator(".understood")).to_be_hidden()
    reply = ask(chat, "那二级呢？")
    expect(reply.locator(".understood")).to_have_text("Understood as: 云岭防汛二级响应谁主持会商")
    expect(reply.locator(".answer")).to_contain_text("省防指指挥长主持会商")
    with chat.expect_request("**/api/ask") as sent:
        chat.get_by_text("New conversation").click()
        ask(chat, "那一级呢")
    assert sent.value.post_data_json == {"question": "那一级呢", "after": ""}
    expect(chat.locator(".exchange")).to_have_count(1)


def test_an_answer_shows_its_level_notice_query_and_similar_questions(chat):
    reply = ask(chat, "云岭防汛死了40人启动几级响应")
    expect(reply.locator(".level")).to_have_text("Reaches level 1")
    expect(reply.locator(".passage")).to_be_hidden()
    reply.get_by_text("Cypher and its parameters").click()
    expect(reply.locator(".query")).to_contain_text("MATCH")
    expect(reply.locator(".parameters")).to_contain_text("$document = ")
    expect(reply.get_by_text("Similar questions")).to_be_visible()

    reply = ask(chat, "云岭省防汛管理办法第二条说了什么")
    expect(reply.locator(".notice")).to_contain_text("废止")
    expect(reply.locator(".level")).to_be_hidden()
    reply.locator("figcaption a").click()
    expect(chat.locator("header .notice")).to_contain_text("已被《云岭省防汛条例》")


def test_a_passage_is_marked_as_one(chat, demo):
    answer = chat.request.post(f"{demo.url}/api/ask", data={"question": QUESTION}).json()
    chat.route("**/api/ask", lambda route: route.fulfill(json=answer | {"template": "passage"}))
    expect(ask(chat, QUESTION).get_by_text("The closest passage")).to_be_visible()


def test_a_citation_opens_its_clause_and_the_conversation_survives(phone):
    reply = ask(phone, "云岭防汛一级响应谁主持会商")
    quote = reply.locator("blockquote").inner_text()
    reply.locator("figcaption a").click()
    expect(phone.locator("mark")).to_have_text(quote)
    expect(phone.locator("mark")).to_be_in_viewport()
    phone.get_by_text("目录").click()
    phone.get_by_role("link", name="2.2 成员单位职责").click()
    expect(phone.get_by_role("heading", name="2.2 成员单位职责")).to_be_in_viewport()

    phone.go_back()
    expect(ask(phone, "那二级呢")).to_contain_text("理解为：云岭防汛二级响应谁主持会商")
    phone.locator("figcaption a").last.click()
    phone.get_by_text("返回对话").click()
    expect(phone.locator(".question")).to_have_count(2)
    expect(phone.locator("figcaption").last).to_be_in_viewport()
    expect(phone.get_by_role("button", name="提问")).to_be_visible()


def test_names_are_completed_by_keyboard_and_by_mouse(chat):
    box, options = chat.get_by_role("combobox"), chat.get_by_role("option")
    box.fill("云岭防汛应急")
    expect(options).to_have_text(["云岭省防汛应急预案"])
    box.press("ArrowDown")
    expect(box).to_have_attribute("aria-activedescendant", options.get_attribute("id"))
    box.press("Enter")
    expect(box).to_have_value("云岭省防汛应急预案")
    box.press_sequentially("一级响应公安")
    chat.get_by_role("option", name="一级响应省公安厅").click()
    expect(box).to_have_value("云岭省防汛应急预案一级响应省公安厅")
    expect(box).to_be_focused()

    box.fill("云岭")
    expect(box).to_have_attribute("aria-expanded", "true")
    box.press("Escape")
    expect(options).to_have_count(0)
    expect(chat.locator(".exchange")).to_have_count(0)


def test_nothing_is_completed_or_sent_while_an_input_method_composes(chat):
    box, asked = chat.get_by_role("combobox"), []
    chat.clock.install()
    chat.on("request", lambda sent: asked.append(sent.url))
    box.focus()
    method = chat.context.new_cdp_session(chat)
    method.send("Input.imeSetComposition", {"text": "yun", "selectionStart": 3, "selectionEnd": 3})
    chat.clock.run_for(1000)
    box.press("Enter")
    method.send("Input.insertText", {"text": "云岭"})
    expect(chat.get_by_role("option").first).to_contain_text("云岭省")
    assert [url.partition("/api/")[2] for url in asked] == ["complete?text=%E4%BA%91%E5%B2%AD"]


def test_a_late_completion_is_dropped(chat):
    box, held = chat.get_by_role("combobox"), []
    chat.route("**/api/complete?*", lambda route: held.append(route), times=1)
    with chat.expect_request("**/api/complete?*"):
        box.fill("青川")
    box.fill("云岭防汛应急")
    expect(chat.get_by_role("option")).to_have_text(["云岭省防汛应急预案"])
    with chat.expect_request_finished():
        held[0].fulfill(json=["late"])
    box.press("ArrowDown")
    expect(chat.get_by_role("option", selected=True)).to_have_text("云岭省防汛应急预案")


def test_markup_stays_text_and_offsets_count_characters(chat, demo, write):
    markup = "<img src=x onerror=alert(1)>"
    text = f"堤防管理办法\n第一条 𠮷村的堤防，适用本办法。\n第二条 标牌写作{markup}。\n"
    with Workspace(demo.home) as workspace:
        workspace.ingest(write("a&amp;b.txt", f"{text}村\t备注\n松林村\t{markup}\n"))
        try:
            reply = ask(chat, "堤防管理办法第二条说了什么")
            expect(reply.locator(".answer")).to_contain_text(markup)
            reply.get_by_text("a&amp;b.txt").first.click()
            expect(chat.locator("mark").first).to_have_text(re.compile("^第二条"))
            expect(chat.get_by_role("cell")).to_have_text(["村", "备注", "松林村", markup])
            assert chat.locator("img").count() == 0
        finally:
            workspace.remove("a&amp;b.txt")
    chat.go_back()
    expect(ask(chat, markup)).to_contain_text("未找到")
    assert chat.locator("main img").count() == 0


@pytest.mark.parametrize(
    "query", ["start=5", "start=9&end=2", "start=0&end=99999", "start=a&end=b"]
)
def test_bad_offsets_show_the_document_with_a_notice(page, demo, query):
    assert page.goto(f"{demo.url}/documents/云岭省防汛条例?{query}").status == 400
    expect(page.get_by_role("alert")).to_contain_text("nothing is highlighted")
    expect(page.locator("article")).to_contain_text("第一条")
    assert page.locator("mark").count() == 0


def test_an_unknown_document_gets_a_page_that_says_so(page, demo):
    assert page.goto(f"{demo.url}/documents/<i>absent").status == 404
    expect(page.locator("main")).to_contain_text("No document here is called <i>absent")
    expect(page.get_by_text("Back to the conversation")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/", {"headers": {"Host": "elsewhere.example"}}, 403),
        ("/api/ask", {"method": "POST", "data": "not JSON"}, 400),
        ("/api/ask", {"method": "POST", "data": {"question": 1}}, 400),
        ("/api/ask", {"method": "POST", "data": {"question": "谁", "after": 1}}, 400),
        ("/api/ask", {"method": "POST", "data": {"question": "谁" * 501}}, 400),
        ("/api/ask", {"method": "POST", "data": {"question": "x" * 40_000}}, 413),
        ("/api/documents/absent/diagrams", {}, 404),
    ],
)
def test_bad_requests_are_refused(page, demo, path, options, status):
    assert page.request.fetch(demo.url + path, **options).status == status
