"""The duty matrix from the command line, over HTTP and on paper."""

import io

import pypdfium2
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect
from watching import watch

from yuantu.workspace import SAMPLES

PLAN = SAMPLES / "云岭省防汛应急预案.txt"


@pytest.fixture
def choice(page, demo):
    yield from watch(page, demo, "/duties")


def test_a_file_a_stored_plan_and_a_draft_agree(yuantu, demo, page):
    (from_file,) = yuantu("duties", PLAN, "--json").lines
    assert yuantu("duties", PLAN.stem, "--json", YUANTU_HOME=demo.home).lines == [from_file]
    assert from_file.pop("path") is None
    assert page.request.get(f"{demo.url}/api/documents/{PLAN.stem}/duties").json() == from_file
    draft = page.request.post(f"{demo.url}/api/duties", form={"text": PLAN.read_text("utf-8")})
    assert draft.json() == from_file
    weather = next(card for card in from_file["cards"] if card["body"].endswith("气象局"))
    (entry,) = weather["duties"]["三级响应"]
    assert (entry["section"], entry["inherited_from"]) == ("4.1.2", 4)


def test_the_command_prints_writes_and_overwrites_nothing(yuantu, demo, tmp_path):
    def duties(*arguments):
        return yuantu("duties", *arguments, YUANTU_HOME=demo.home)

    assert "    主任：主持会商" in duties(PLAN.stem).stdout
    (path := tmp_path / "职责.xlsx").write_text("mine")
    assert "--force" in duties(PLAN.stem, "-o", path).stderr
    assert path.read_text() == "mine"
    assert duties(PLAN.stem, "-o", path, "--force").stdout == f"{path}\n"
    assert load_workbook(path).sheetnames[0] == "职责矩阵"
    assert "must end in .xlsx" in duties(PLAN.stem, "-o", tmp_path / "a.csv").stderr
    assert "--kind plan" in duties("云岭省防汛条例").stderr


def test_a_regulation_is_named_as_one(yuantu, demo, page, tmp_path):
    law, notice = SAMPLES / "云岭省防汛条例.txt", "《云岭省防汛条例》 reads as a regulation"
    assert notice in yuantu("duties", law, "-o", tmp_path / "a.xlsx").stdout
    assert notice in yuantu("bpmn", law, "-o", tmp_path).stderr
    assert notice in yuantu("diff", law, law, "--summary").stdout
    for address in ("duties", "process"):
        reply = page.request.post(
            f"{demo.url}/api/{address}", form={"text": law.read_text("utf-8")}
        )
        assert notice in reply.json()["notices"][0]


def test_the_page_prints_short_cards_together_and_cites_its_clauses(choice):
    choice.get_by_role("link", name=PLAN.stem).click()
    bodies = choice.locator(".card h2").all_text_contents()
    choice.get_by_role("combobox").select_option(label="The cards only")
    pages = pypdfium2.PdfDocument(choice.pdf(prefer_css_page_size=True))
    assert 1 < len(pages) < len(bodies)
    assert "主持会商" in "".join(page.get_textpage().get_text_range() for page in pages)

    with choice.expect_download() as download:
        choice.get_by_text("Download xlsx").click()
    assert download.value.suggested_filename == f"{PLAN.stem}-职责.xlsx"
    assert load_workbook(io.BytesIO(download.value.path().read_bytes())).sheetnames[1:] == bodies

    choice.get_by_role("combobox").select_option(label=next(b for b in bodies if "公安" in b))
    choice.get_by_role("link", name="4.4.2").click()
    expect(choice.locator("mark")).to_contain_text("交通管制")
