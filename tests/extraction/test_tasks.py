"""The shipped model, on sentences that it has not seen."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.extract.passages import CONTEXT, cut_passages
from yuantu.ingest.document import parse_document
from yuantu.pipeline import analyse
from yuantu.schema.document import Kind

PIECES = [
    "省水利厅",
    "调度水库",
    "，",
    "。",
    "：",
    "\n",
    "（1）",
    "必要时",
    "2 响应",
    "𠮷",
    "A1",
    " ",
    "\t",
]


def find(text):
    return analyse(parse_document(text, kind=Kind.PLAN)).tasks


def words(spans):
    return [span.text for span in spans]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "省林业局组织扑救山火，并派出专家赶赴现场。",
            [(["省林业局"], "组织扑救山火"), (["省林业局"], "派出专家赶赴现场")],
        ),
        ("市民政局会同市财政局发放临时救助金。", [(["市民政局", "市财政局"], "发放临时救助金")]),
        ("公安、交通运输等部门做好道路疏导工作。", [(["公安", "交通运输"], "做好道路疏导工作")]),
        (
            "省防指采取以下措施：\n（1）组织专家会商研判。\n（2）调拨抢险物资。",
            [(["省防指"], "组织专家会商研判"), (["省防指"], "调拨抢险物资")],
        ),
        ("省河湖办调度水库。", [(["省河湖办"], "调度水库")]),
        ("本预案所称汛期，是指每年5月至10月。", []),
    ],
)
def test_who_does_what(text, expected):
    assert [(words(task.actors), task.action.text) for task in find(text)] == expected


def test_messages_conditions_and_time_limits():
    report, request = find("县水利局在2小时内向市防指报告险情。必要时，市防指请求驻军支援。")
    assert (report.kind, words(report.counterparts)) == ("send", ["市防指"])
    assert (report.deadline.text, report.condition, report.link) == ("2小时内", None, "start")
    assert request.condition.text == "必要时"


def test_short_items_are_tasks_and_run_in_headings_are_not():
    steps = ["开放避难场所", "抢修供电线路", "清点库存"]
    items = "".join(f"（{n}）{step}。\n" for n, step in zip("一二三", steps, strict=True))
    assert [task.action.text for task in find(f"县政府采取下列措施：\n{items}")] == steps
    (task,) = find("（一）开放避难场所。县民政局启用体育馆。")
    assert task.action.text == "启用体育馆"


def test_round_the_clock_is_no_time_limit():
    (task,) = find("各成员单位在指挥中心24小时集中办公。")
    assert task.deadline is None


def test_nothing_is_lost_at_the_edge_of_a_window_or_a_passage():
    text = "".join(f"省水利厅组织检查第{n}号堤段的涵闸。" for n in range(1, 251))
    actions = [task.action.text for task in find(text)]
    assert actions == [f"组织检查第{n}号堤段的涵闸" for n in range(1, 251)]


def test_a_lead_in_reaches_the_end_of_a_list_longer_than_a_passage():
    items = "".join(
        f"（{n}）组织检查第{n}号堤段的涵闸、泵站和穿堤管线，及时处置发现的隐患。\n"
        for n in range(1, 91)
    )
    tasks = find(f"4.1 响应行动\n必要时，省防指采取以下措施：\n{items}")
    assert len(tasks) == 180
    assert {(*words(task.actors), task.condition.text) for task in tasks} == {("省防指", "必要时")}


def test_member_duties_in_an_appendix_table():
    rows = [
        ("省粮食和储备局", "负责救灾物资的收储和调运"),
        ("省通信管理局", "组织抢修受损通信设施"),
        ("云岭电网公司", "保障重要用户的电力供应"),
    ]
    table = "".join(f"{n}\t{body}\t{duty}。\n" for n, (body, duty) in enumerate(rows, 1))
    tasks = find(f"附件1 成员单位职责\n序号\t单位\t职责\n{table}")
    assert [(*words(task.actors), task.action.text) for task in tasks] == rows


def test_a_prohibition_is_a_task_that_must_not_be_done():
    (task,) = find("省民政厅不得挪用捐赠款物。")
    assert (words(task.actors), task.action.text) == (["省民政厅"], "不得挪用捐赠款物")
    assert task.modality == "must_not"


def test_a_covering_notice_and_a_footer_hold_no_tasks():
    text = (
        "云岭省人民政府办公厅关于印发云岭省抗旱应急预案的通知\n各市人民政府：\n"
        "现将《云岭省抗旱应急预案》印发给你们，请认真组织实施。\n云岭省人民政府办公厅\n2025年5月6日\n"
        "云岭省抗旱应急预案\n1 总则\n1.1 编制目的\n1.2 适用范围\n2 应急响应\n2.1 响应行动\n"
        "省水利厅组织调度抗旱水源。\n抄送：省委各部门。"
    )
    assert [task.action.text for task in find(text)] == ["组织调度抗旱水源"]


def test_a_condition_does_not_carry_into_the_next_section():
    text = "4.1 二级响应\n必要时，省防指采取以下措施：\n（1）紧急调拨抢险物资。\n"
    text += "4.2 一级响应\n省长主持会商。"
    first, *_, last = find(text)
    assert (first.condition.text, last.condition, last.link) == ("必要时", None, "start")


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES), max_size=120).map("".join))
def test_every_span_is_its_slice_of_the_text(text):
    tasks = find(text)
    for task in tasks:
        for span in (task.action, *task.actors, *task.counterparts, task.condition, task.deadline):
            assert span is None or text[span.start : span.end] == span.text != ""
    assert list(tasks) == sorted(tasks, key=lambda task: task.action.start)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(PIECES[:6]), st.integers(1, 900)), max_size=8))
def test_passages_are_bounded_and_cover_the_text(runs):
    text = "".join(piece * times for piece, times in runs)
    passages = list(cut_passages(parse_document(text, kind=Kind.PLAN), 2000))
    assert all(len(passage.text) <= 2000 + 5 * CONTEXT for passage in passages)
    covered = "".join(passage.body.text for passage in passages)
    assert "".join(covered.split()) == "".join(text.split())
