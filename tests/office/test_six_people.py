"""Each person's work, from signing in, with no console error and no request to another host."""

import re

from playwright.sync_api import expect
from watching import watch

from yuantu.workspace import SAMPLES

PLAN = "云岭省防汛应急预案"
PHONE = {"viewport": {"width": 390, "height": 740}, "locale": "zh-CN"}


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def enter(page, words):
    """By the keyboard alone."""
    page.wait_for_load_state()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("/")
    page.keyboard.insert_text(words)
    page.keyboard.press("Enter")


def advise(page, description):
    page.locator("[name=description]").fill(description)
    page.locator("#describe button").click()


def fits(page):
    return page.locator("main").evaluate("main => main.scrollWidth <= innerWidth")


def test_a_duty_officer_grades_a_flood_and_works_it_on_a_phone(visit, office):
    office.workspace.accounts.add("赵敏", office.password, "responder", ["省水利厅"])
    page = visit("赵敏", "/advice", **PHONE)
    advise(page, "云岭省洪水，死亡35人")
    expect(page.locator("#tasks h3")).to_contain_text("一级响应")
    assert fits(page)
    page.locator("a.primary").click()
    expect(page.locator("[name=signer]")).to_have_value("赵敏")
    expect(page.locator("[name=name]")).not_to_be_editable()
    page.locator("[name=drill]").check()
    page.locator("#opening .primary").click()
    expect(page.locator("#head")).to_contain_text("赵敏")
    expect(page.locator("#body option")).to_have_text([re.compile("省水利厅$")])
    job = page.locator(".job:visible", has_text="水利厅").first
    job.locator("[data-act=complete]").click()
    assert fits(page)

    watcher = visit("reader", page.url.removeprefix(office.url))
    expect(watcher.locator(f"#{job.get_attribute('id')}")).to_contain_text("Done by 赵敏")
    expect(watcher.locator("[data-act]:visible, [data-dialog]:visible")).to_have_count(0)


def test_a_plan_writer_draws_audits_and_compares_a_draft(visit, office, write):
    text = (SAMPLES / f"{PLAN}.txt").read_text("utf-8")
    draft = write(
        "修订稿.txt",
        text.replace("12小时内", "6小时内").replace("主持会商", "按照9.9的规定主持会商", 1),
    )
    page = visit("editor", "/process")
    page.get_by_label("Upload a file").set_input_files(draft)
    press(page, "四级响应")
    expect(page.locator("#canvas")).to_contain_text("会商")
    with page.expect_download() as started:
        press(page, "Download xlsx")
    assert started.value.suggested_filename == f"{PLAN}-职责.xlsx"

    follow(page, "Audit")
    page.get_by_label("Upload a file").set_input_files(draft)
    press(page, "Audit")
    expect(page.locator("main")).to_contain_text("9.9")

    follow(page, "Library")
    page.locator("#files").set_input_files(draft)
    expect(page.locator("#report li")).to_contain_text("added")
    follow(page, "Editions")
    for side, file in (("old", f"{PLAN}.txt"), ("new", draft.name)):
        page.select_option(f"[name={side}]", office.workspace.document(file).id)
    press(page, "Compare")
    page.locator(".clause.ins", has_text="6小时内").first.get_by_role("link").click()
    expect(page.locator("mark").first).to_contain_text("6")
    press(page, "Remove")
    page.locator("dialog[open] .primary").click()
    page.wait_for_url("**/library")
    assert office.workspace.document(PLAN).file == f"{PLAN}.txt"


def test_a_compliance_clerk_finds_what_replaced_a_rule(visit):
    page = visit("reader")
    enter(page, "云岭省防汛管理办法第二条说了什么")
    expect(page.locator(".answer .notice")).to_contain_text("废止")
    page.locator("figcaption a").first.click()
    expect(page.locator("mark").first).to_contain_text("第二条")
    expect(page.locator(".history li")).to_have_text([re.compile("管理办法"), re.compile("条例")])
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    page.locator(".history .change").click()
    expect(page.locator("h1")).to_have_text("云岭省防汛条例")
    expect(page.locator("mark")).to_contain_text("废止")
    expect(page.locator("article .found[data-title=义务]").first).to_have_css(
        "text-decoration-line", "underline"
    )

    follow(page, "Library")
    expect(page.locator("#upload")).to_have_count(0)
    enter(page, "防汛")
    page.wait_for_url("**/library?words=*")
    page.select_option("[name=status]", "repealed")
    expect(page.locator(".hits h2")).to_have_text(["云岭省防汛管理办法"])
    page.locator(".excerpt").first.click()
    expect(page.locator("article mark").first).to_contain_text("防汛")


def test_a_controller_gets_the_procedure_or_else_the_nearest_case(visit):
    page = visit("reader", **PHONE)
    follow(page, "处置建议")
    advise(page, "航空器无线电通信失效，应答机7600")
    expect(page.locator(".card").first).to_contain_text("检查单")
    page.locator(".card .cite").first.click()
    expect(page.locator("mark").first).to_be_in_viewport()
    page.go_back()
    advise(page, "五边机组报告被绿色激光照射")
    expect(page.locator("#cases h2").first).to_contain_text("激光")
    assert fits(page)
    press(page, "更多")
    follow(page, "reader")
    press(page, "退出登录")
    expect(page.get_by_role("heading")).to_have_text("登录")


def test_an_analyst_follows_a_policy_to_its_parent_sentence_by_sentence(visit):
    page = visit("reader")
    follow(page, "Policies")
    page.get_by_role("link", name="云岭省人工智能产业发展实施方案").click()
    parent = page.locator(".relative", has_text="国家人工智能产业发展行动计划")
    expect(parent.locator(".tag").first).to_have_text("parent")
    parent.get_by_role("link", name="Side by side").click()
    expect(page.locator("main")).to_contain_text("科技伦理委员会")
    page.locator("main a[href*='start=']:visible").first.click()
    expect(page.locator("mark").first).to_be_visible()


def test_an_engineer_goes_from_an_answer_to_the_graph_cypher_and_the_api(visit, client):
    page = visit("reader")
    enter(page, "云岭防汛四级响应谁主持会商")
    follow(page, "Show in the graph")
    expect(page.locator("aside")).to_contain_text("省防")
    follow(page, "Cypher")
    page.get_by_role("textbox", name="Cypher query").fill(
        "MATCH (l:Level {kind: 'response'}) RETURN count(l) AS levels"
    )
    page.keyboard.press("Control+Enter")
    expect(page.locator("#table td")).to_have_text(["4"])

    follow(page, "API")
    page.locator(".opblock-tag[data-tag=Chat]").click()
    page.locator(".opblock-summary-path[data-path='/api/ask']").click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text("省防办主任主持会商")

    follow(page, "reader")
    page.get_by_label("What the token is for").fill("脚本")
    press(page, "Make a token")
    expect(token := page.locator("dialog[open] input")).to_have_value(re.compile("yt_.+"))
    bearer = {"Authorization": f"Bearer {token.input_value()}"}
    assert client.get("/api/account", headers=bearer).json["name"] == "reader"
    press(page, "Done")
    press(page.locator(".revoke", has_text="脚本"), "Revoke")
    expect(page.locator(".revoke")).to_have_count(1)
    assert client.get("/api/account", headers=bearer).status_code == 401


def test_an_office_starts_from_an_empty_workspace(page, embedded_workspaces, serving, write):
    write("一批/规章/办法.txt", "松林县堤防管理办法\n第一条 禁止在堤防上放牧。\n")
    write("一批/~$办法.docx", "lock")
    write("一批/照片.psd", "x")
    folder = write("一批/空.txt", "").parent
    with embedded_workspaces.open_empty() as workspace, serving(workspace) as served:
        for _ in watch(page, served):
            page.get_by_role("link", name="Add your plans").click()
            page.wait_for_load_state()
            page.locator("#folder").set_input_files(folder)
            expect(page.locator(".hits h2")).to_have_text(["松林县堤防管理办法"], timeout=60_000)
            expect(page.locator("#report p")).to_have_text("3 of 3 files are done. Not added: 2.")
            expect(page.locator("#report .failed", has_text="照片")).to_contain_text("left out")

            dropped = """() => { const dataTransfer = new DataTransfer();
                const text = "松林县河道管理办法\\n第一条 禁止采砂。";
                dataTransfer.items.add(new File([text], "河道.txt"));
                dispatchEvent(new DragEvent("drop", { dataTransfer })); }"""
            page.evaluate(dropped)
            expect(page.locator(".hits h2")).to_have_count(2)
            follow(page, "松林县河道管理办法")
            press(page, "Replace")
            page.locator("#replace input").set_input_files(
                write("新.txt", "松林县河道条例\n第一条 禁止取土。\n")
            )
            page.locator("#replace .primary").click()
            expect(page.locator("h1")).to_have_text("松林县河道条例")

            follow(page, "Admin")
            for name, rows in (("王磊", 2), ("赵敏", 3)):
                page.locator("#add [name=name]").fill(name)
                page.locator("#add [name=password]").fill("only for tests")
                press(page, "Add an account")
                expect(page.locator("tr")).to_have_count(rows)
            press(page.locator("tr", has_text="赵敏"), "Change")
            page.select_option("dialog[open] [name=role]", "editor")
            press(page, "Save")
            expect(page.locator("tr", has_text="赵敏")).to_contain_text("editor")
        assert [own.role for own in workspace.accounts.all()] == ["admin", "editor"]
