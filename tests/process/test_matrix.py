"""The duty matrix and its workbook, from given tasks and without the model."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from yuantu.errors import QueryError
from yuantu.ingest.document import parse_document
from yuantu.process.matrix import build_matrix
from yuantu.process.workbook import write_workbook
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.matrix import Card, Column, Entry, Matrix
from yuantu.schema.span import Span
from yuantu.schema.task import Modality, Task

PLAN = """云岭省防汛应急预案
1 总则
2 组织体系
省水利厅负责监测水情、调度水库。
3 预警与报告
3.1 暴雨红色预警
省气象局加密预报。
4 应急响应
4.1 四级响应
（1）省防办主任或副主任主持会商。
（2）必要时，省水利厅在2小时内派出专家。
（3）省气象局或省水文局发布通报。
（4）水利、民政等部门巡查堤防。
4.2 三级响应
在四级响应的基础上，采取以下措施：
（1）省防办组织省公安厅疏导交通。
（2）省水利厅关闭闸门。抢险队加固堤防。转移群众。
（3）省气象局不得中断观测。
（4）涉及铁路的，省防办协调。
4.3 响应结束
洪水退去后，省防办宣布结束。
5 善后处置
省水利厅修复工程。"""


def task(action, *actors, sure=1.0, **fields):
    def span(words):
        return Span.cut(PLAN, at := PLAN.index(words), at + len(words), sure)

    spans = {name: span(fields.pop(name)) for name in ("condition", "deadline") if name in fields}
    directed = tuple(map(span, fields.pop("directed", ())))
    return Task(span(action), tuple(map(span, actors)), directed=directed, **spans, **fields)


TASKS = (
    task("监测水情", "省水利厅"),
    task("调度水库", "省水利厅"),
    task("加密预报", "省气象局"),
    task("主持会商", "省防办主任", "副主任", either=True),
    task("派出专家", "省水利厅", condition="必要时", deadline="2小时内"),
    task("发布通报", "省气象局", "省水文局", either=True),
    task("巡查堤防", "水利", "民政"),
    task("组织省公安厅疏导交通", "省防办", directed=["省公安厅"]),
    task("关闭闸门", "省水利厅", sure=0.6),
    task("加固堤防", "抢险队", sure=0.6),
    task("转移群众"),
    task("中断观测", "省气象局", modality=Modality.MUST_NOT),
    task("协调", "省防办"),
    task("宣布结束", "省防办"),
    task("修复工程", "省水利厅"),
)


def build(tasks=TASKS, text=PLAN):
    return build_matrix(Findings(parse_document(text, kind=Kind.PLAN), "", tasks), "预案")


def card(ending):
    (found,) = [own for own in build().cards if own.body.split("、")[0].endswith(ending)]
    return found


@pytest.mark.parametrize(
    ("body", "column", "lines"),
    [
        ("水利厅", "各级通用", ["省水利厅：监测水情、调度水库（2）"]),
        (
            "水利厅",
            "四级响应",
            ["省水利厅：必要时，派出专家（时限：2小时内）（4.1）", "水利：巡查堤防（4.1）"],
        ),
        (
            "水利厅",
            "三级响应",
            [
                "【主体待核】省水利厅：关闭闸门（4.2）",
                "【沿用四级】省水利厅：必要时，派出专家（时限：2小时内）（4.1）",
                "【沿用四级】水利：巡查堤防（4.1）",
            ],
        ),
        ("水利厅", "其他阶段", ["【善后处置】省水利厅：修复工程（5）"]),
        ("气象局", "其他阶段", ["【红色预警】加密预报（3.1）"]),
        ("气象局", "四级响应", ["【或由省水文局】发布通报（4.1）"]),
        ("办公室", "四级响应", ["主任或副主任：主持会商（4.1）"]),
        ("办公室", "各级通用", ["宣布结束（4.3）"]),
        ("民政部门", "四级响应", ["巡查堤防（4.1）"]),
        ("公安厅", "三级响应", ["【受调度】省防办组织省公安厅疏导交通（4.2）"]),
        ("待核主体", "三级响应", ["【主体待核】抢险队：加固堤防（4.2）", "转移群众（4.2）"]),
    ],
)
def test_a_cell(body, column, lines):
    assert [str(entry) for entry in card(body).duties[column]] == lines


def test_a_prohibition_is_marked_and_a_bare_verb_is_quoted():
    assert str(card("气象局").duties["三级响应"][0]) == "【禁止事项】中断观测（4.2）"
    assert "涉及铁路的，省防办协调。" in str(card("办公室").duties["三级响应"][1])


def test_rows_and_columns():
    matrix = build()
    (table,) = matrix.tables
    assert [column.name for column in table.columns] == ["各级通用", "四级响应", "三级响应"]
    bodies = [own.body for own in matrix.cards]
    assert bodies[-1] == "其他及待核主体"
    assert not [body for body in bodies if body.endswith(("主任", "抢险队"))]
    assert "云岭省水利厅、水利部门" in bodies


def deal(*teams, words="值守"):
    """Each team does one task. The names on the lines of each card."""
    text, tasks = "云岭省防汛应急预案\n", []
    for team in teams:
        actors = []
        for name in team.split("或"):
            actors.append(Span(name, len(text), len(text) + len(name)))
            text += f"{name}或"
        text = f"{text[:-1]}{words}。\n"
        tasks.append(Task(Span.cut(text, len(text) - 4, len(text) - 2), tuple(actors), either=True))
    cards = build(tuple(tasks), text).cards
    return {c.body: [e.officer for cell in c.duties.values() for e in cell] for c in cards}


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("云岭省水利厅、水利部门", "省水利厅 水利部门 各级水利"),
        ("卫生健康部门", "卫生健康委员会 卫生健康部门"),
        ("各级防汛抗旱指挥部", "当地防指 上级防汛抗旱指挥机构"),
        ("各级人民政府", "县级人民政府 当地党委和政府"),
        ("成员单位", "省防指成员单位 有关成员单位"),
        ("乡镇（街道）", "山洪易发区乡镇"),
        (
            "其他及待核主体",
            "巡堤查险 部门 分级、分部门 分工程管理单位 上级防汛抗旱指挥部调度 省有关部门",
        ),
    ],
)
def test_names_that_share_a_card_keep_their_own(title, names):
    assert deal(*names.split()) == {title: [n * (n != title) for n in names.split()]}


def test_a_command_shares_no_card_with_a_department_or_with_those_below():
    names = ["省防指", "各级防指", "省应急委", "省应急厅", "省政府", "市县政府", "综合协调组"]
    assert len(deal(*names)) == len(names)


def test_an_officer_without_a_body_is_of_the_headquarters_where_that_is_plain():
    command, rest = "云岭省防汛抗旱指挥部", "其他及待核主体"
    assert deal("省防指总指挥或副总指挥", "副总指挥") == {command: ["总指挥或副总指挥", "副总指挥"]}
    assert deal("省防指", "总指挥", words="在现场指挥部值守")[rest] == ["总指挥"]
    assert deal("省防指", "省抗震救灾指挥部", "总指挥")[rest] == ["总指挥"]


def test_all_recipients_are_listed_or_none():
    text = "市减灾委向市政府、省民政厅报告。"
    recipients = (Span.cut(text, 5, 8), Span.cut(text, 9, 13))
    for start, note in ((4, ""), (9, "（送：市政府、省民政厅）")):
        report = Task(Span.cut(text, start, 15), counterparts=recipients)
        ((entry,),) = build((report,), text).cards[0].duties.values()
        assert entry.action == text[start:15] + note


def test_each_scale_has_a_table_and_a_text_without_levels_one_column():
    text = "1 应急响应\n" + "\n".join(
        f"1.{n} {scale}应急响应\n1.{n}.1 {scale}Ⅳ级响应\n加强值守。\n"
        f"1.{n}.2 {scale}Ⅲ级响应\n主持会商。"
        for n, scale in enumerate(["防汛", "抗旱"], 1)
    )
    tasks = (Task(Span.cut(text, at := text.rindex("主持会商"), at + 4)),)
    flood, drought = build(tasks, text).tables
    assert (flood.name, flood.rows) == ("防汛职责矩阵", ())
    assert list(drought.rows[0].duties) == ["抗旱三级响应"]
    (table,) = build((Task(Span("主持会商", 0, 4)),), "主持会商。").tables
    assert [column.name for column in table.columns] == ["职责与响应"]
    with pytest.raises(QueryError, match="No task"):
        build(())


def reopen(matrix):
    return load_workbook(io.BytesIO(write_workbook(matrix)))


def of_cards(duties):
    cards = (
        Card(body, {"各级": tuple(Entry(action, "", "", 0, 0) for action in actions)})
        for body, actions in duties.items()
    )
    return Matrix("=预案", (Column("各级"),), tuple(cards), ("注意：已废止",))


def test_the_workbook_has_the_matrix_and_a_sheet_for_each_card():
    matrix = build()
    assert write_workbook(matrix) == write_workbook(matrix)
    book = reopen(matrix)
    assert book.sheetnames == ["职责矩阵", *(own.body for own in matrix.cards)]
    rows = {row[0]: row[1:] for row in book.active.iter_rows(min_row=3, values_only=True)}
    assert rows["单位"] == ("各级通用", "四级响应", "三级响应")
    assert rows["民政部门"][1:] == ("• 巡查堤防（4.1）", "• 【沿用四级】巡查堤防（4.1）")
    for sheet in book:
        assert (sheet.freeze_panes, sheet.print_title_rows) == ("B4", "$1:$3")
        assert sheet.sheet_properties.pageSetUpPr.fitToPage
        assert sheet["B4"].alignment.wrap_text


@pytest.mark.parametrize("body", ["=1+1", "+1", "-1", "@A1", "{=A1}", "http://a.example", "12"])
def test_a_cell_stays_text(body):
    book = reopen(of_cards({body: [body]}))
    assert book.active["A4"].value == book.worksheets[1]["A1"].value == body
    assert "注意：已废止" in book.active["A2"].value
    assert {c.data_type for sheet in book for row in sheet for c in row if c.value} == {"s"}


@settings(max_examples=25)
@given(st.lists(st.text("aA局[]:*?/\\'𠮷 ", min_size=1, max_size=40), max_size=6))
def test_sheet_names_are_legal_and_unique(names):
    names += ["History", "职责矩阵", "省" * 20 + "甲" + "局" * 20, "省" * 20 + "乙" + "局" * 20]
    sheets = reopen(of_cards(dict.fromkeys(names, ("值守",)))).sheetnames
    assert len({name.lower() for name in sheets} - {"history"}) == len(set(names)) + 1
    assert all(len(name.encode("utf-16-le")) <= 62 for name in sheets)


def test_a_long_cell_runs_on_and_loses_nothing():
    actions = [*(f"巡查第{n}段堤防" for n in range(90)), "长" * 40_000]
    sheet = reopen(of_cards({"水利局": actions})).worksheets[1]
    cells = [row[1] for row in sheet.iter_rows(min_row=4, values_only=True)]
    assert "".join(cells).replace("\n", "").split("• ")[1:] == actions
    assert sheet["A5"].value == "各级（续）"
    assert max(row.height for row in sheet.row_dimensions.values()) < 409
