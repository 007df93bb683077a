import pytest
from hypothesis import given
from hypothesis import strategies as st

from yuantu.lexicon.patternbook import load_yaml
from yuantu.respond.matching.concepts import CONCEPTS, Sort, keys, related
from yuantu.respond.matching.rows import find_situations
from yuantu.respond.matching.terms import find_terms

ENTRIES = {name: own for name, own in CONCEPTS.entries.items() if "sort" in own}
PIECES = [*(str(own["example"]) for own in ENTRIES.values()), "没有", "已解除", ",", "。", " "]


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("左发起火,右发没起火", "火灾"),
        ("没有发生爆炸和泄漏", ""),
        ("没有起火但在泄漏", "泄漏"),
        ("未戴面罩中毒", "中毒"),
        ("无法排除泄漏", "泄漏"),
        ("泄漏止不住", "泄漏"),
        ("泄漏已经堵住,有人中毒", "中毒"),
        ("起火,现已扑灭", ""),
        ("起火,火还没扑灭", "火灾"),
        ("起火,正在组织扑灭", "火灾"),
        ("发动机没有失效", ""),
        ("发动机正常,液压失效", "液压故障"),
        ("撞了一只鸟", "鸟击"),
        ("山洪", "山洪 洪水"),
        ("差点起火", ""),
        ("接好地线,防止起火爆炸", ""),
        ("爬升过程中风挡破裂", "破裂"),
        ("失联的航班已经落地", "通信恢复"),
        ("航班失联,前机已经落地", "通信失效"),
        ("航班失联,正在尝试恢复联系", "通信失效"),
        ("失联航班恢复联系失败", "通信失效"),
        ("失联航班已经落地还是在飞不清楚", "通信失效"),
        ("下周学习鸟击处置程序", ""),
        ("学员学习单飞迷航", "迷航"),
        ("货舱起火,请把材料发给我", "火灾"),
        ("客户流失像决堤一样", ""),
        ("因天气不能飞往其他机场", ""),
        ("学生食物中毒", "食物中毒"),
        ("轿车蹭到了柱子", ""),
        ("轿车蹭到了罐车", "碰撞"),
        ("天气和气象台发的差很多", "天气不符 恶劣天气"),
        ("天气和预报说的差不多", ""),
    ],
)
def test_only_what_is_affirmed_is_a_state(text, states):
    assert keys(find_terms(text), Sort.EVENT, Sort.STATE) == set(states.split())


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("机组说风挡上有羽毛", "鸟击"),
        ("羽毛粘在客机的风挡上", "鸟击"),
        ("汽车风挡上有羽毛", ""),
        ("机组说风挡上没有羽毛", ""),
        ("机组说没有发生鸟击,风挡上的羽毛是旧的", ""),
        ("客机风挡" + "好" * 40 + "羽毛", ""),
        ("机组说液压正常", ""),
    ],
)
def test_signs_show_a_state_in_any_order_but_only_nearby_and_in_their_setting(text, states):
    assert keys(find_terms(text, by_signs=True), Sort.EVENT, Sort.STATE) == set(states.split())


def test_a_chemical_that_no_list_has_is_a_substance():
    assert keys(find_terms("一甲胺和五硫化二磷泄漏"), Sort.SUBSTANCE) == {"一甲胺", "五硫化二磷"}


def test_concepts_refer_to_concepts_and_signs_to_cues():
    def named(*fields):
        return {word for name in ENTRIES for field in fields for word in related(name, field)}

    assert set(load_yaml("yuantu.respond.matching", "reports.yaml")) <= {*ENTRIES, ""}
    assert named("implies", "hides", "within") <= set(ENTRIES)
    assert {cue for sign in named("signs") for cue in sign.split("+")} <= set(CONCEPTS.entries)


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join))
def test_terms_lie_in_the_text(text):
    assert all(0 <= term.start < term.end <= len(text) for term in find_terms(text, by_signs=True))


@given(st.lists(st.tuples(st.sampled_from(["火灾", "停电", ""]), st.text("1.甲；①", max_size=9))))
def test_a_tables_steps_are_all_kept_and_none_is_empty(rows):
    text = "\n".join(map("\t".join, [("情形", "措施"), ("漏水", "关阀"), *rows]))
    steps = sorted(step for _, own in find_situations(text) for step in own)
    assert all(start < end for start, end in steps)
    assert "".join(text[slice(*step)] for step in steps) == "关阀" + "".join(s for _, s in rows)
