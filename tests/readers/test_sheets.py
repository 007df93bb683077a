"""Rule sheets, from the file to its records."""

import csv
import datetime
import io
from pathlib import Path

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yuantu.errors import UnreadableFileError
from yuantu.ingest.readers import read_text
from yuantu.ingest.sheets import find_records, is_sheet

EAST = ("村", "东村", {"合理布局标准": "每500米一处", "人口": "1200"})
WEST = ("村", "西村", {"合理布局标准": "每800米一处", "人口": "90"})
HEAD, ROWS = "村,合理布局标准,人口\n", "东村,每500米一处,1200\n西村,每800米一处,90\n"
PROSE = "青川市防汛预案\n1 总则\n为做好防汛工作，制定本预案。\n1.1 分工\n各村分工如下。\n"


def records(content, name="a.csv"):
    text = read_text(content.encode() if isinstance(content, str) else content, name)
    found = find_records(text)
    for span in (span for record in found for span in (record.name, *record.values.values())):
        assert text[span.start : span.end] == span.text
    return [
        (record.category, record.name.text, {key: it.text for key, it in record.values.items()})
        for record in found
    ]


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "source",
    [
        HEAD + ROWS,
        *((HEAD + ROWS).replace(",", separator) for separator in ("\t", ";", "|", "，", ", ")),
        "sep=;\r\n" + (HEAD + ROWS).replace(",", ";").replace("\n", "\r\n"),
        "附件1\n村庄布局标准表,,\n\n填报单位：水务局,,日期：2025年\n" + HEAD + ROWS,
        "村庄布局标准表,,单位：人\n" + HEAD + ROWS,
        HEAD + ",,\n\n" + ROWS + "合 计,,1290\n注：截至年底。\n1.不含流动人口。\n2.每年更新。",
        HEAD + ROWS.replace("西村", HEAD + "西村"),
        HEAD + "一、山区,,\n" + ROWS.replace("西村", "小计,,1200\n二、平原,,\n西村"),
        "序号,村,合理布局标准,人口\n1,东村,每500米一处,1200\n2,西村,每800米一处,90\n合计,,,1290",
        ",村,合理布局标准,人口\n0,东村,每500米一处,1200\n1,西村,每800米一处,90",
        ',村,"合理布局\n标准",人 口,\n,东村,每５００米一处,1200,\n,西村,每800米一处,90,',
        "村,合理布局标准,人口,备注\n东村,每500米一处,1200\n西村,每800米一处,90",
        *(
            f"{corner},东村,西村\n合理布局标准,每500米一处,每800米一处\n人口,1200,90"
            for corner in ("项目", "村", "")
        ),
        "村,合理布局标准,人口,村,合理布局标准,人口\n东村,每500米一处,1200,西村,每800米一处,90",
        "序号,村,合理布局标准,人口,,序号,村,合理布局标准,人口\n"
        "1,东村,每500米一处,1200,,2,西村,每800米一处,90\n合计,,,1290,,,,,",
    ],
)
def test_one_sheet_however_it_is_saved(source):
    assert records(source.encode("gbk")) == [EAST, WEST]
    assert is_sheet(read_text(source.encode(), "a.csv"))


@pytest.mark.parametrize(
    ("source", "category", "names"),
    [
        ("乡镇,村（社区）,人口\n东镇,甲村,5\n西镇,乙村,6", "村（社区）", ["甲村", "乙村"]),
        ("县,乡镇,行政村,人口\n甲县,东镇,新村,5\n甲县,西镇,新村,6", "行政村", ["新村", "新村"]),
        ("村,负责人,电话\n新村,张甲,101\n新村,李乙,102", "村", ["新村", "新村"]),
        ("村,乡镇,安置点\n新村,东镇,小学\n新村,西镇,礼堂", "村", ["新村", "新村"]),
        ("物资,东村,西村\n沙袋,5,6\n铁锹,7,8", "物资", ["沙袋", "铁锹"]),
        ("村,东村,西村\n耕地,5,6\n林地,7,8", "村", ["东村", "西村"]),
        ("项目,青龙,白虎\n库容,5,6\n水位,7,8", "名称", ["青龙", "白虎"]),
        ("村,人口,村,人口\n甲村,1,丙村,3\n乙村,2,,", "村", ["甲村", "乙村", "丙村"]),
        ("村名,所属乡镇,人口\n甲村,东镇,5\n乙村,西镇,6", "村名", ["甲村", "乙村"]),
        ("乡镇,水库名称,库容\n东镇,1号水库,5\n西镇,2号水库,6", "水库名称", ["1号水库", "2号水库"]),
        ("乡镇,责任单位,人口\n东镇,水务局,5\n西镇,民政局,6", "乡镇", ["东镇", "西镇"]),
        ("类别,物资,数量\n照明,手电,5\n救生,救生衣,6", "物资", ["手电", "救生衣"]),
        ("编码,堤段,长度\nA1,东堤,5\nA2,西堤,6", "堤段", ["东堤", "西堤"]),
        ("预警级别,颜色,情形\nⅠ级,红色,大雨\nⅡ级,橙色,中雨", "预警级别", ["Ⅰ级", "Ⅱ级"]),
        ("位置,,规模,\n乡镇,村,户数,人数\n东镇,甲村,1,2\n东镇,乙村,3,4", "村", ["甲村", "乙村"]),
        ("站名,2023年,2024年\n甲站,5,6\n乙站,7,8", "站名", ["甲站", "乙站"]),
        ("村,人口\n甲村,5\n乙村,6\n\n水库,库容\n丙库,7", "村", ["甲村", "乙村", "丙库"]),
    ],
)
def test_the_naming_column(source, category, names):
    found = records(source)
    assert (found[0][0], [name for _, name, _ in found]) == (category, names)


def test_two_row_header_and_groups_written_once():
    source = "乡镇,村,人口,,面积\n,,户数,人数,\n东镇,甲村,1,2,3\n,乙村,4,,6"
    assert records(source) == [
        ("村", "甲村", {"乡镇": "东镇", "人口/户数": "1", "人口/人数": "2", "面积": "3"}),
        ("村", "乙村", {"乡镇": "东镇", "人口/户数": "4", "面积": "6"}),
    ]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["小学", "同上", "〃"], ["小学", "小学", "小学"]),
        (["同上", "礼堂", "同上游"], ["同上", "礼堂", "同上游"]),
        (["小学", "", "同上"], ["小学", None, "同上"]),
    ],
)
def test_ditto_is_the_cell_above(cells, values):
    rows = (f"{name}村,5,{cell}" for name, cell in zip("甲乙丙", cells, strict=True))
    found = records("\n".join(["村,人口,安置点", *rows]))
    assert [record[2].get("安置点") for record in found] == values


def test_workbook():
    book = openpyxl.Workbook()
    sheet = book.active
    for row in (
        ["村庄标准表"],
        [],
        ["乡镇", "村", "核定", None, "备注"],
        [None, None, "日期", "比例"],
        ["东镇", "甲村", datetime.date(2025, 3, 1), 0.35, "靠河\n易涝"],
        [None, "乙村", 45717, 0.1 + 0.2, "=见附表\\"],
    ):
        sheet.append(row)
    for cells in ("A1:E1", "A3:A4", "B3:B4", "C3:D3", "E3:E4", "A5:A6"):
        sheet.merge_cells(cells)
    sheet["D5"].number_format, sheet["C6"].number_format = "0%", 'yyyy"年"m"月"d"日"'
    sheet["E6"].data_type = "s"
    sheet.row_dimensions[6].hidden = True
    other = book.create_sheet("水库")
    for row in (["水库名称", "电话"], ["丙库", 13800000000]):
        other.append(row)
    common = {"乡镇": "东镇", "核定/日期": "2025-03-01"}
    assert records(saved(book), "a.xlsx") == [
        ("村", "甲村", common | {"核定/比例": "35%", "备注": "靠河 易涝"}),
        ("村", "乙村", common | {"核定/比例": "0.3", "备注": "=见附表\\"}),
        ("水库名称", "丙库", {"电话": "13800000000"}),
    ]


def test_old_excel_format():
    """The fixture was written by xlwt."""
    content = Path(__file__).with_name("villages.xls").read_bytes()
    assert records(content, "a.xls") == [("村", "东村", {"日期": "2025-03-01", "比例": "35%"})]


def test_a_group_on_a_row_of_its_own():
    source = "乡镇,村,人口\n东镇,甲村,1\n西镇,,\n,乙村,4"
    assert [values["乡镇"] for _, _, values in records(source)] == ["东镇", "西镇"]


def test_a_word_table_in_prose_gives_records_but_is_no_sheet():
    document = docx.Document()
    for line in PROSE.split():
        document.add_paragraph(line)
    table = document.add_table(0, 3)
    for line in (HEAD + ROWS).split():
        for cell, text in zip(table.add_row().cells, line.split(","), strict=True):
            cell.text = text
    assert records(saved(document), "a.docx") == [EAST, WEST]
    assert not is_sheet(read_text(saved(document), "a.docx"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (ROWS, "no recognisable header"),
        ("东村,靠河,甲级标准\n西村,靠山,乙级标准\n南村,平原,丙级标准", "no recognisable header"),
        ("村,人口,人口\n东村,1,2\n西村,3,4", "no recognisable header"),
        ("村,,人口\n东村,1,2\n西村,3,4", "no recognisable header"),
        ("名称,东村\n负责人,张甲\n电话,101", "no recognisable header"),
        ("名称,东村,负责人,张甲\n地址,河边,电话,101", "no recognisable header"),
        ("日期,水位\n2025-07-01,5.1\n2025-07-02,5.3", "names its rows"),
    ],
)
def test_a_table_that_is_not_understood(source, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        records(source)
    assert find_records(PROSE + source.replace(",", "\t").strip()) == ()


@pytest.mark.parametrize("text", [PROSE, "村\t人口", "标题"])
def test_not_sheets(text):
    assert not is_sheet(text)


@given(
    st.lists(st.text('甲乙,;|，"=\\5', min_size=1, max_size=6), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
)
def test_any_value_survives_a_csv_file(values, separator):
    values = [f"丙{value}" for value in values]
    rows = [(f"第{at}村", value) for at, value in enumerate(values)]
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([("村", "标准"), *rows])
    assert records(content.getvalue()) == [("村", name, {"标准": value}) for name, value in rows]
