"""Modality, haste and directed bodies. In a text, [] is an action and {} its actor."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.extract.manner import add_manner
from yuantu.schema.span import Span
from yuantu.schema.task import Task


def read(marked):
    text, actors, tasks = "", (), []
    for piece in re.split(r"(\[.*?\]|\{.*?\})", marked):
        words = piece.strip("[]{}")
        span = Span(words, len(text), len(text) + len(words))
        text += words
        if piece.startswith("{"):
            actors = (span,)
        elif piece.startswith("["):
            tasks.append(Task(span, actors))
    found = add_manner(text, tasks)
    for task in found:
        assert all(text[s.start : s.end] == s.text for s in (task.action, *task.directed))
    return found


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{市防办}[组织会商]，应当[上报]。", "must must"),
        ("{市防办}可[派出工作组]，[协助抢险]或[接管指挥]。[汇总灾情]。", "may may may must"),
        ("{市防指}有权[调用物资]；[登记造册]。", "may must"),
        ("{市防指}可视汛情，[宣布结束响应]。", "may"),
        ("必要时可由{副市长}[带队]。", "may"),
        ("[情况紧急的可越级上报]。", "may"),
        ("可[越级上报]，并[及时补报]。", "may must"),
        ("可[设立专家组]，并[聘请顾问]。", "may may"),
        ("可以[先行启动]，[随后补签]。", "may must"),
        ("可以[先通知机组]，但应当[说明来源]。", "may must"),
        ("{市防指}可[提级响应]，{各部门}[落实措施]。", "may must"),
        ("可经{指挥长}[同意]后[启动响应]。", "must may"),
        ("可根据灾情，[报经市政府批准]，[封闭道路]。", "must may"),
        ("可能溃坝时，{水库}[发出警报]。", "must"),
        ("{可燃气体企业}[关闭阀门]，经许可[恢复供气]。", "must must"),
        ("可以在当天修复的，{供电所}[组织抢修]。", "must"),
        ("[清点可调用的物资]，[制定切实可行的方案]。", "must must"),
        ("可采取下列措施：\n（1）[停课]；\n（2）[停工]，应[公告]。\n[汇总]。", "may may must must"),
        ("可采取下列措施：\n（一）交通：\n1.[封路]；\n2.[停航]。\n（二）[停课]。", "may may may"),
        ("（1）可采取下列措施：\n①[封路]；\n②[停航]。\n（2）[汇总灾情]。", "may may must"),
        ("可以采取以下措施：[封路]；[停航]。[汇总灾情]。", "may may must"),
        ("可能成灾时，采取下列措施：\n（1）[封路]。", "must"),
        ("可以先行处置，并应当采取下列措施：\n（1）[封路]。", "must"),
        ("{值班员}[不得迟报]或[瞒报]，[做好记录]。", "must_not must_not must"),
        ("{值班员}不得[离岗]。", "must_not"),
        ("{施工单位}不得在汛期[拆除围堰]。", "must_not"),
        ("{施工单位}[未经批准不得复工]。", "must_not"),
        ("{值班员}不得有下列行为：\n（一）[饮酒]；\n（二）[离岗]。", "must_not must_not"),
        ("{船长}[不得不弃船时发出信号]。", "must"),
        ("[书面报告不得晚于2小时]，[值班人数不得少于3人]。", "must must"),
        ("{交警}[禁止车辆通行]，[严禁无关人员进入]。", "must must"),
        ("{市政府}[禁止或限制使用有关设备]。", "must"),
        ("{海事局}禁止[出海]。", "must"),
        ("{值班员}[严禁脱岗]，[禁止擅自发布消息]。", "must_not must_not"),
        ("{学校}[严禁组织学生参加抢险]。", "must_not"),
        ("{城管局}[提醒市民安全用气]，[严禁使用直排式热水器]。", "must must"),
        ("经{塔台}[同意]后，方可[放行]。", "must may"),
        ("{任何单位}[禁止占用避难场所]。", "must_not"),
        ("{教育局}[通知学校不得组织户外活动]。", "must"),
    ],
)
def test_modality(marked, expected):
    assert [task.modality for task in read(marked)] == expected.split()


@pytest.mark.parametrize(
    ("marked", "action"),
    [("{值班员}不得[离岗]", "不得离岗"), ("{交警}禁止[车辆通行]", "禁止车辆通行")],
)
def test_an_action_takes_in_its_negation(marked, action):
    assert read(marked)[0].action.text == action


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[立即上报]，[及时续报]，[在第一时间发布消息]", [True, False, True]),
        ("应马上[停机]，[检查线路]", [True, False]),
        ("[立即启动相应的响应]", [True]),
        ("[对不能立即整改的隐患挂牌]，[督促企业立即停产]", [False, False]),
        ("[建立即时通信群]", [False]),
        ("立即采取以下措施：\n1.[断电]；\n2.[撤人]。\n[总结]。", [True, True, False]),
    ],
)
def test_immediate(marked, expected):
    assert [task.immediate for task in read(marked)] == expected


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("组织市水利局、市气象局开展会商", "市水利局 市气象局"),
        ("组织水利、自然资源、气象等部门会商", "水利 自然资源 气象"),
        ("督促、指导各运营单位和市住房和城乡建设局做好防范", "运营单位 市住房和城乡建设局"),
        ("指导市、县民政部门发放物资", "市、县民政部门"),
        ("协调解放军、 武警部队 民兵参加救灾", "解放军 武警部队 民兵"),
        ("调派救援队伍、大型机械和专家赶赴现场", "救援队伍 专家"),
        ("派出工作组（含水利专家）指导属地政府抢险", "工作组 属地政府"),
        ("组织水利、气象等方面专家研判", "专家"),
        ("协调、调度部队参加抢险", "部队"),
        ("派出由副局长带队的工作组赶赴现场", "工作组"),
        ("责成建设单位清除障碍", "建设单位"),
        ("申请调动武警部队", ""),
        ("要求施工单位停工", "施工单位"),
        ("按照要求部门自行检查", ""),
        ("组织抢险", ""),
        ("组织群众转移", ""),
        ("组织人员撤离", ""),
        ("指导水利抢险", ""),
        ("指导学校危房改造", ""),
        ("调派物资和装备", ""),
        ("指导抢险队伍的建设", ""),
        ("组织开展对救援队伍的培训", ""),
        ("向指挥部办公室报告", ""),
    ],
)
def test_directed(action, expected):
    assert [span.text for span in read(f"市防指[{action}]。")[0].directed] == expected.split()


def test_an_actor_of_the_document_can_be_directed():
    order = "{市防指}[协调青川水投开闸]、[协调青川水投]。"
    assert not read(order)[1].directed
    assert read(order + "{青川水投}[巡堤]。")[1].directed[0].text == "青川水投"


WORDS = [*"可，。：、 \n（）和等的", "不得", "立即", "组织", "水利", "部门", "下列", "1.", "经"]
PHRASES = st.lists(st.sampled_from(WORDS), max_size=8).map("".join)


@settings(max_examples=150)
@given(st.lists(st.tuples(PHRASES, PHRASES), max_size=5))
def test_every_task_is_kept_and_its_spans_fit(pairs):
    marked = "".join(f"{gap}[{action.replace(chr(10), '')}做]" for gap, action in pairs)
    assert len(read(marked)) == len(pairs)
