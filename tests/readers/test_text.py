"""Plain text and Markdown."""

import os
import subprocess
import sys
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.errors import UnreadableFileError
from yuantu.ingest.readers import SUFFIXES, read_text

PARAGRAPHS = [
    "青川市防汛条例",
    "第一章 总则",
    "第一条 为了做好防汛抗洪工作，保障人民生命财产安全和经济建设进行，结合本市实际，制定本条例。",
    "第二条 市防汛指挥部统一指挥全市防汛工作，有关部门按照职责分工，依照本条例做好下列工作：",
    "（一）水务部门负责监测水情，调度水库和闸坝，并且及时向市防汛指挥部报告汛情；",
    "（二）气象部门负责预报。",
    "第三条 任何单位和个人都有参加防汛抗洪的义务，发现险情应当立即向当地政府或者有关部门报告。",
]


def read(text, name="a.txt"):
    return read_text(text.encode(), name)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "gbk", "gb18030", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize(
    "text", ["总则", "联通", "启动Ⅳ级响应", "防汛四级响应谁主持会商", "\n".join(PARAGRAPHS)]
)
def test_encodings(text, encoding):
    assert read_text(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("災害發生時，各單位應立即通報指揮中心。", "big5"), ("𠮷祥村由市政府负责。", "gb18030")],
)
def test_rarer_encodings(text, encoding):
    assert read_text(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("甲\r\n\r\n　　乙 \r丙\u2028丁", "甲\n乙\n丙\n丁"),
        ("青政发〔２０２５〕\u200b３号，ＧＰＳ", "青政发〔2025〕3号，GPS"),
        ("水位５．６米，占３０％", "水位5.6米，占30%"),
        ("4\ue0102 分级", "4.2 分级"),
        ("1 \ue010 1 目的\n5?? 1?? 2 震级 6?? 5 级", "1.1 目的\n5.1.2 震级 6.5 级"),
        ("发生灾害ꎬ 死亡 3 人 (含) ꎻ立即报告ꎮ", "发生灾害，死亡 3 人 (含)；立即报告。"),
        ("彝文：ꆈꌠꎬꁱꂷ", "彝文：ꆈꌠꎬꁱꂷ"),
        ("1．总　则", "1．总 则"),
        ("地⽅⼈⺠政府，组⻓，\uf967得", "地方人民政府，组长，不得"),
        ("Ⅰ级①（含）：«条例»；二○一一年", "Ⅰ级①（含）：«条例»；二○一一年"),
        ("车牌青A*****和青B*****", "车牌青A*****和青B*****"),
        ("\t第一条\t内容。\n第二条\t内容。", "第一条 内容。\n第二条 内容。"),
        ("总则\t1\n附则\t9", "总则 1\n附则 9"),
        ("\t雨量\n一级\t200\n二级\t100", "雨量\n一级\t200\n二级\t100"),
        ("\t雨量\t水位\n一级\t200\t\n二级\t100\t5", "\t雨量\t水位\n一级\t200\t\n二级\t100\t5"),
        ("做好准备。\n- 142 -\n第二条 内容。\n第 3 页 共 9 页", "做好准备。\n第二条 内容。"),
        ("做好准备。\n—\n７\n２\n—\n第二条 内容。", "做好准备。\n第二条 内容。"),
    ],
)
def test_plain_text(source, text):
    assert read(source) == text


@pytest.mark.parametrize("measure", [18, 22, 27, 35])
@pytest.mark.parametrize("indent", ["", "　　"])
def test_hard_wrapped_text_is_rejoined(measure, indent):
    lines = []
    for paragraph in PARAGRAPHS:
        paragraph = indent + paragraph
        lines += [paragraph[at : at + measure] for at in range(0, len(paragraph), measure)]
    lines.insert(5, "- 2 -")
    assert read("\n".join(lines)).split("\n") == PARAGRAPHS


def test_a_wrapped_line_that_starts_like_a_heading_stays_in_its_clause():
    clause = "县级指挥部启动应急响应的程序和时限，本预案5.2.1的规定同样适用，不再另行制定实施细则。"
    lines = [part for text in [*PARAGRAPHS, clause] for part in textwrap.wrap(text, 21)]
    assert lines[-2].startswith("5.2.1")
    assert read("\n".join(lines)).split("\n")[-1] == clause


@pytest.mark.parametrize(
    "lines",
    [
        ["第九条 原«防汛规则»(QC 12", "R4)同时废止."],
        ["水情站(RIVERGAUGINGSTATION)是指长期观", "测江河水位的站点."],
        ["陆水联络(LAND", "WATERLINK)是指岸上人员与", "船只之间的通信."],
    ],
)
def test_wrapped_lines_that_a_converter_left_short(lines):
    wrapped = [part for text in PARAGRAPHS for part in textwrap.wrap(text, 25)]
    last = read("\n".join(wrapped + lines)).split("\n")[-1]
    assert last.replace(" ", "") == "".join(lines).replace(" ", "")


def test_running_headers_are_dropped():
    pages = [f"云岭省人民政府公报\n第{number}条 内容。\n{number}\n" for number in range(1, 5)]
    assert read("\f".join(pages)).split("\n") == [f"第{number}条 内容。" for number in range(1, 5)]


@pytest.mark.parametrize(
    "lines",
    [
        ["成员单位如下。", *(f"青川市{name}区人民政府防汛抗旱指挥部办公室" for name in "东西南北")],
        ["一、提高站位，切实增强做好防汛工作的责任感和紧迫感", "各地要立即行动。"],
        ["关于加强汛期值守，做好全市防汛抗旱工作的通知", "各区人民政府："],
        ["组织群众转移，" * 357 + "并报告。", "下一段。"],
    ],
)
def test_whole_lines_stay_apart(lines):
    assert read("\n".join(lines)).split("\n") == lines


def test_a_paragraph_split_at_a_page_is_mended():
    source = "第二条 市防汛指挥部应当至少每季度组织开展一\n\n- 11 -\n\n次防汛检查。"
    assert read(source, "a.md") == "第二条 市防汛指挥部应当至少每季度组织开展一次防汛检查。"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("---\ntitle: x\n---\n# 总则 #\n<!-- a\nb -->\n> **第一条**内容\n***", "总则\n第一条内容"),
        ("**注：**正文，*Q*≥5，`代码`", "注：正文，Q≥5，代码"),
        ("**第一****章**\n****总则****\n**关于印发\n的通知**", "第一章\n总则\n关于印发\n的通知"),
        ("# **关于印发\n《办法》的通知**（试行）", "关于印发\n《办法》的通知（试行）"),
        ("**行动计划  \n2024—2026**\n**第一条**内容", "行动计划\n2024—2026\n第一条内容"),
        ("负责人：张**\n联系人：李**", "负责人：张**\n联系人：李**"),
        ("电话138****0000", "电话138****0000"),
        ("车牌青A*****和青B*****，3*4*5，____年", "车牌青A*****和青B*****，3*4*5，____年"),
        ("- 甲\n* 乙\n3. 丙\n    4\\. 丁", "甲\n乙\n3. 丙\n4. 丁"),
        ("![](images/a.jpg)\n见[预案](https://a.example/b)，[2025](3号)", "见预案，[2025](3号)"),
        ("甲<br>乙&nbsp;<b>丙</b>&lt;5，<防汛条例>", "甲\n乙 丙<5，<防汛条例>"),
        (r"水位 $5 6 \mathrm { m }$ 以上", "水位 56m 以上"),
        (r"$1 6 . 5 \mathrm { m } ^ { 3 } / \mathrm { s }$", "16.5m³/s"),
        (r"$2 0 \% \sim 3 0 \%$ ，${ \geq } 1 0 0$ ，$\textcircled{3}$", "20%~30% ，≥100 ，③"),
        (r"$3 8 . 7 \mathrm { { } ^ { \circ } C }$ ，$5 \times 1 0 ^ { 4 }$", "38.7℃ ，5×10⁴"),
        ("单价$5，合计$50", "单价$5，合计$50"),
        (
            "| 村 | 标准 |\n|---|:-:|\n| 东村 | a\\|b |\n| 西村 | |\n| 南村 | 乙 |",
            "村\t标准\n东村\ta|b\n西村\t\n南村\t乙",
        ),
        (
            '<html><body><table><tr><td rowspan="2">甲</td><td>$5 0 \\%$</td></tr>'
            "<tr><td>丙</td></tr></table></body></html>",
            "甲\t50%\n甲\t丙",
        ),
    ],
)
def test_markdown(source, text):
    assert read(source, "A.MD") == text


def test_data_files_load_where_the_default_encoding_is_not_utf8():
    code = r"from yuantu.ingest.readers import *; print(ascii(read_text(b'$5 \\ge 4$', 'a.md')))"
    legacy = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = subprocess.run([sys.executable, "-c", code], env=legacy, capture_output=True, check=True)
    assert run.stdout.strip() == rb"'5\u22654'"


FRAGMENTS = [
    *'甲乙。，１a \t\n\r\f|*#$\\"<>\u200b\u3000',
    "<table>",
    "<tr>",
    "<td>",
    "</td>",
    "<br>",
    "1.1",
    "- 3 -",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join), st.sampled_from(sorted(SUFFIXES)))
def test_any_text_comes_out_tidy_or_is_refused_for_a_reason(source, suffix):
    try:
        text = read(source, "a" + suffix)
    except UnreadableFileError as error:
        refusal = str(error)
        assert "damaged" not in refusal
        return
    for line in text.split("\n"):
        assert line.strip()
        assert all(cell == " ".join(cell.split()) for cell in line.split("\t"))
    assert not set(text) & set("\r\f\u200b１")


@settings(max_examples=150)
@given(st.lists(st.text("甲乙丙。，（一）", min_size=1, max_size=25), min_size=1))
def test_rejoining_loses_no_character(lines):
    assert read("\n".join(lines)).replace("\n", "") == "".join(lines)


def test_a_page_copied_as_one_line_gets_its_paragraphs_back():
    paragraphs = [f"第{number}条 各县应当巡堤。" for number in "一二三四五六七八九"]
    assert read(" ".join(paragraphs)).split("\n") == paragraphs
    table = "级别,措施\n一级," + " ".join(paragraphs)
    assert read(table, "a.csv") == table.replace(",", "\t")


def test_long_headings_in_a_short_text_are_not_taken_for_wrapped_lines():
    text = (
        "一、青川市城市供水突发事件的报告\n供水公司立即向市水务局报告情况。\n"
        "二、青川市城市供水突发事件的处置\n市水务局组织抢修管网并调水车。"
    )
    assert read_text(text.encode(), "a.txt") == text


def test_markdown_saved_as_plain_text_loses_its_marks():
    content = "# 云岭省防汛应急预案\n\n## 1 总则\n\n**省防指**负责。".encode()
    assert read_text(content, "a.txt") == read_text(content, "a.md")
    assert "#" not in read_text(content, "a.txt")


def test_one_hash_does_not_make_markdown():
    assert "#" in read_text("# 3号泵站由区水务局值守。".encode(), "a.txt")
