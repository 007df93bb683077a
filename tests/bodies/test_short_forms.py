import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.bodies import find_short_forms

HEADQUARTERS = "省防汛抗旱指挥部"


@pytest.mark.parametrize(
    "text",
    [
        "省防汛抗旱指挥部（以下简称省防指）负责指挥。",
        "省防汛抗旱指挥部 (简称“省防指”)",
        "省防汛抗旱指挥部（下称省防指）",
        "省防汛抗旱指挥部（以下简称为“省防指”，下同）",
        "省防汛抗旱指挥部（以下\n简称省防指）",
        "2.1省防汛抗旱指挥部（以下简称省防指）",
        "（一）省防汛抗旱指挥部（以下简称省防指）",
        "第三条省防汛抗旱指挥部（以下简称省防指）",
        "省委、省政府设立省防汛抗旱指挥部（以下简称省防指）",
        "同时抄告省政府和省防汛抗旱指挥部（以下简称省防指）",
        "全面加强省防汛抗旱指挥部（以下简称省防指）的建设",
        "省防汛抗旱指挥部（以下简称省防指）。省防汛指挥部（以下简称省防指）",
    ],
)
def test_the_full_name_has_the_right_edges(text):
    assert find_short_forms(text) == {"省防指": HEADQUARTERS}


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("市政府成立青川市减灾委员会（以下简称市减灾委）", {"市减灾委": "青川市减灾委员会"}),
        ("充分发挥衡阳市减灾委员会（以下简称市减灾委）", {"市减灾委": "衡阳市减灾委员会"}),
        ("省防指下设办公室（以下简称省防办）", {"省防办": "省防指办公室"}),
        ("省住房和城乡建设厅（以下简称省住建厅）", {"省住建厅": "省住房和城乡建设厅"}),
        ("设立路网监测与应急处置中心（简称路网中心）", {"路网中心": "路网监测与应急处置中心"}),
        ("市、县（区）防汛指挥部（以下简称防指）", {"防指": "市、县（区）防汛指挥部"}),
        (
            "省防汛抗旱指挥部（以下简称“省防指”或“指挥部”）",
            {"省防指": HEADQUARTERS, "指挥部": HEADQUARTERS},
        ),
        (
            "省防汛抗旱指挥部及其办公室（以下分别简称省防指、省防办）",
            {"省防指": HEADQUARTERS, "省防办": f"{HEADQUARTERS}办公室"},
        ),
        (
            "省防汛抗旱指挥部（以下简称省防指，其办公室简称省防办）",
            {"省防指": HEADQUARTERS, "省防办": f"{HEADQUARTERS}办公室"},
        ),
        (
            "省防汛抗旱指挥部（以下简称省防指）、省减灾委员会（以下简称省减灾委）",
            {"省防指": HEADQUARTERS, "省减灾委": "省减灾委员会"},
        ),
    ],
)
def test_definitions_are_read(text, forms):
    assert find_short_forms(text) == forms


@pytest.mark.parametrize(
    "text",
    [
        "",
        "（以下简称省防指）",
        "《云岭省防汛应急预案》（以下简称《预案》）",
        "山洪灾害突发事件（以下简称突发事件）",
        "城乡社区（村）（以下简称社区）",
        "省减灾委成员单位及有关单位（以下统称省有关单位）",
        "市水务局、区水务局（以下统称水务局）",
        "负责河道管理的部门（以下简称河道部门）",
        "青川机场有限公司（以下称机场管理机构）",
        "省防汛领导小组（以下简称领导小组）。省防火领导小组（以下简称领导小组）",
    ],
)
def test_other_brackets_define_no_body(text):
    assert find_short_forms(text) == {}


PIECES = [
    "省",
    "防汛",
    "指挥部",
    "防指",
    "办公室",
    "（以下简称",
    "）",
    "、",
    "和",
    "或",
    "，",
    "简称",
    "设立",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_short_form_is_in_the_text_and_shorter(text):
    assert all(s in text and len(s) < len(full) for s, full in find_short_forms(text).items())
