"""Edits to a fictional plan, read by the shipped model, and what a comparison says of them."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.comparison.changes import Label
from yuantu.comparison.compare import compare
from yuantu.errors import NotEditionsError
from yuantu.ingest.document import parse_document
from yuantu.pipeline import analyse
from yuantu.schema.document import Kind
from yuantu.workspace import SAMPLES

PLAN = (SAMPLES / "云岭省防汛应急预案.txt").read_text("utf-8")


@cache
def read(text):
    return analyse(parse_document(text, kind=Kind.PLAN))


def edit(*replacements, text=PLAN):
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text


def diff(new, old=PLAN, **options):
    old, new = (read(side) if isinstance(side, str) else side for side in (old, new))
    return compare((Label("旧", "old.txt"), old), (Label("新", "new.txt"), new), **options)


def told(comparison):
    return [(c.kind, c.side.section, *c.values) for c in comparison.changes]


# Each is in a sentence of its own, so any of them can be made together.
EDITS = {
    ("3人以上、10人以下", "5人以上、10人以下"): (
        ("threshold", "4.1.1", "3人以上、10人以下", "5人以上、10人以下")
    ),
    ("安置10万人以上。", "安置超过10万人。"): ("threshold", "4.4.1", "10万人以上", "超过10万人"),
    ("死亡（失踪）20人", "死亡20人"): ("measure", "4.3.1", "因洪涝死亡（失踪）", "因洪涝死亡"),
    ("30人以上；", "30人以上，或者倒塌房屋1万间以上；"): ("threshold", "4.4.1", "", "1万间以上"),
    ("10万人以下。\n", "10万人以下；\n（3）大型水库发生垮坝。\n"): (
        ("condition", "4.3.1", "", "大型水库发生垮坝")
    ),
    ("在12小时内", "在6小时内"): ("time_limit", "4.2.2", "12小时内", "6小时内"),
    ("每日8时前", "每日7时前"): ("time_limit", "4.1.2", "8时前", "7时前"),
    ("每3小时", "每小时"): ("time_limit", "4.3.2", "每3小时", "每小时"),
    ("省财政厅紧急", "省财政厅在24小时内紧急"): ("time_limit", "4.4.2", "", "24小时内"),
    ("100毫米", "80毫米"): ("figure", "3.1", "超过100毫米", "超过80毫米"),
    ("省公安厅对", "省交通运输厅对"): ("reassigned", "4.4.2", "省公安厅", "省交通运输厅"),
    ("省水利厅会同省应急管理厅", "省应急管理厅会同省水利厅"): (
        ("reassigned", "4.3.2", "省水利厅、省应急管理厅", "省应急管理厅、省水利厅")
    ),
    ("在四级响应的基础上，", ""): ("inheritance", "4.2.2", "在四级响应的基础上", ""),
    ("省卫生健康委派出", "省卫生健康委不得派出"): ("modality", "4.3.2", "必须", "不得"),
    ("视情组织", "组织"): ("modality", "4.3.2", "视情", ""),
    ("报告省人民政府", "报告国务院"): ("party", "4.3.2", "省人民政府", "国务院"),
    ("请求支援", "申请调拨中央物资"): ("rewritten", "4.4.2", "请求支援", "申请调拨中央物资"),
    ("，抢通受损公路", ""): ("removed", "4.2.2", "抢通受损公路", ""),
    ("省通信管理局保障防汛通信畅通。", ""): ("removed", "6", "保障防汛通信畅通", ""),
    ("水库预泄。", "水库预泄。省文物局加固沿河古建筑。"): ("added", "4.1.2", "", "加固沿河古建筑"),
}
NO_CHANGES = [
    ("三级", "Ⅲ级"),
    ("4.3", "4.5"),
    ("2万人", "20000人"),
    ("5000人以上、2万人以下", "5000人（含）以上，2万人以下"),
    ("在1小时内", "在60分钟内"),
    ("每日", "每天"),
    ("省应急管理厅", "省应急厅"),
    ("省防办主任主持会商，作出工作部署", "省防办主任负责主持召开会商，对工作作出部署"),
    ("封闭积水路段，", "封闭积水路段。"),
    ("派出医疗队救治伤员", "及时派出医疗队伍，救治伤员"),
    ("\n（2）", "（2）"),
]


@pytest.mark.parametrize(("replacement", "change"), EDITS.items())
def test_an_edit_is_found_and_nothing_else(replacement, change):
    assert told(diff(edit(replacement))) == [change]


@pytest.mark.parametrize("replacement", NO_CHANGES)
def test_another_spelling_or_wording_is_no_change(replacement):
    assert told(diff(edit(replacement))) == []


@settings(max_examples=12)
@given(st.lists(st.sampled_from(list(EDITS)), unique=True), st.permutations(range(1, 5)))
def test_any_edits_are_found_whatever_the_order_of_the_levels(replacements, order):
    text = edit(*replacements)
    cuts = [text.index(f"\n{number} ") for number in ("4.1", "4.2", "4.3", "4.4", "5")]
    levels = [
        text[cuts[n - 1] : cuts[n]].replace(f"\n4.{n}", f"\n4.{order.index(n) + 1}") for n in order
    ]
    text = text[: cuts[0]] + "".join(levels) + text[cuts[-1] :]
    comparison = diff(text)
    expected = [(EDITS[r][0], *EDITS[r][2:]) for r in replacements]
    assert sorted((kind, *values) for kind, _, *values in told(comparison)) == sorted(expected)
    for change in comparison.changes:
        for side, source in ((change.old, PLAN), (change.new, text)):
            assert not side or source[side.start : side.end] == side.clause


@settings(max_examples=12)
@given(st.randoms(use_true_random=False))
def test_what_the_model_misses_or_misplaces_is_no_change(chance):
    def spoil(findings):
        kept = [task for task in findings.tasks if chance.random() < 0.7]
        wrong = (
            replace(t, actors=chance.choice([t, *kept[:n]]).actors) for n, t in enumerate(kept)
        )
        return replace(findings, tasks=tuple(wrong))

    comparison = diff(spoil(read(PLAN)), spoil(read(PLAN)))
    assert (comparison.changes, comparison.rewordings) == ((), ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("省卫生健康委", "省卫生计生委"),
        ("省气象局", "省气象和气候局"),
        ("省水利厅", "省江河治理厅"),
    ],
)
def test_a_new_name_is_said_once(old, new):
    assert [(c.kind, *c.values) for c in diff(edit((old, new))).changes] == [("renamed", old, new)]


def test_a_short_form_that_stands_for_a_new_name():
    comparison = diff(edit(("省防汛抗旱指挥部", "省防汛防台风指挥部")))
    assert [(c.kind, *c.values) for c in comparison.changes] == [
        ("renamed", "省防汛抗旱指挥部", "省防汛防台风指挥部")
    ]


def test_work_that_goes_to_another_body_is_no_new_name():
    comparison = diff(PLAN, edit(("省应急管理厅", "省民政厅")))
    assert {change.kind for change in comparison.changes} == {"reassigned", "party"}
    assert comparison.summary[0].text == "Work moves from 省民政厅 to 省应急管理厅, in 5 clauses"


def test_a_task_that_goes_to_another_level():
    task = "省财政厅紧急下拨救灾资金。"
    (change,) = diff(
        edit((f"（5）{task}\n", ""), ("学校停课。", f"学校停课。\n（6）{task}"))
    ).changes
    assert (change.kind, *change.values) == ("moved", "一级响应", "二级响应")


def test_the_cells_of_a_table_pair_by_their_place():
    table = "云岭省暴雨应急预案\n1 总则\n为应对暴雨，制定本预案。\n2 响应标准\n"
    table += "响应级别\t雨量（mm）\t受灾人口（万人）\n一级响应\t250\t50\n二级响应\t200\t30\n"
    table += "三级响应\t100\t10\n四级响应\t50\t5\n3 附则\n本预案自印发之日起施行。\n"
    changes = diff(edit(("\t200", "\t150"), ("\t5\n", "\t10\n"), text=table), table).changes
    assert [(c.kind, c.side.levels, *c.values) for c in changes] == [
        ("threshold", ("二级响应",), "200", "150"),
        ("threshold", ("四级响应",), "5", "10"),
    ]


def test_a_task_that_the_level_still_inherits_is_not_removed():
    old = edit(
        ("抢通受损公路。", "抢通受损公路。\n（4）省水利厅加密观测青川河水位，指导沿河水库预泄。")
    )
    assert told(diff(PLAN, old)) == []


def test_a_rewording_is_listed_apart_with_its_words_marked():
    (change,) = diff(edit(("确定防守重点", "明确防守重点"))).rewordings
    assert change.values == ("确定", "明确")
    assert [PLAN[start:end] for start, end in change.old.marks] == ["确定"]


def measure(words):
    return edit(("学校停课。", f"学校停课。\n（6）{words}"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("调度水库", "关闭水库"),
        ("开启沿河闸门", "关闭沿河闸门"),
        ("关闭沿河景区", "关闭沿河码头"),
        ("开放沿河景区", "暂停开放沿河景区"),
    ],
)
def test_another_action_is_another_task(old, new):
    comparison = diff(measure(f"省水利厅{new}。"), measure(f"省水利厅{old}。"))
    assert told(comparison) == [("rewritten", "4.3.2", old, new)]


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        (
            "由省水利厅提出建议，省人民政府决定终止泄洪。",
            "省水利厅提出建议，按相应权限终止泄洪。",
            {"rewritten"},
        ),
        (
            "省水利厅核定水情；省防指决定启用蓄滞洪区。",
            "省水利厅核定水情，省防指报国务院决定。必要时，国务院直接决定启用蓄滞洪区。",
            {"party", "added"},
        ),
    ],
)
def test_a_proposer_or_an_exception_takes_over_no_task(old, new, kinds):
    assert {change.kind for change in diff(measure(new), measure(old)).changes} == kinds


def test_a_purpose_is_no_task():
    def purpose(words):
        return edit(("1 总则\n", f"1 总则\n1.0 编制目的\n提高防汛能力。{words}\n"))

    new = purpose("省人民政府加强统一领导，建立健全救助体系。")
    assert any("统一领导" in task.action.text for task in read(new).tasks)
    assert told(diff(new, purpose(""))) == []


def test_a_changed_condition_is_told_in_whole_phrases():
    old, new = (
        edit(("10万人以下。\n", f"10万人以下；\n（3）汛期内，大型水库{words}。\n"))
        for words in ("发生垮坝", "发生或可能发生垮坝")
    )
    (headline,) = diff(new, old).summary
    assert headline.text == "大型水库发生垮坝 → 大型水库发生或可能发生垮坝（二级响应）"


def test_the_summary_is_short_and_starts_with_thresholds():
    comparison = diff(edit(*EDITS))
    assert len(comparison.summary) == 10 < len(comparison.changes)
    assert comparison.summary[0].kind == "threshold"
    assert {"time_limit", "reassigned", "measure"} <= {line.kind for line in comparison.summary}
    for line in comparison.summary:
        assert {comparison.changes[n].kind for n in line.changes} == {line.kind}


def test_editions_in_the_wrong_order_get_a_notice():
    assert "dated after" in diff(edit(("2025年5月", "2019年5月"))).notices[0]


def test_another_document_is_refused_unless_forced():
    other = (SAMPLES / "青川市白沙河溃堤事故调查报告.txt").read_text("utf-8")
    with pytest.raises(NotEditionsError, match="not editions of one plan"):
        diff(other)
    forced = diff(other, force=True)
    assert "not editions of one plan" in forced.notices[0]
    assert "removed" in {change.kind for change in forced.changes}
