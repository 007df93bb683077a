import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.document import parse_document
from yuantu.policy.profile import survey
from yuantu.schema.document import Kind

HEAD = "云岭省人民政府关于加快产业发展的意见\n云政发〔2022〕3号\n"
FOOT = "\n云岭省人民政府\n2022年3月1日\n"


def find(body, heading="一、加快发展\n"):
    document = parse_document(HEAD + heading + body + FOOT, kind=Kind.POLICY)
    targets = [target for piece in survey(document)[1] for target in piece.targets]
    assert all(document.text[t.span.start : t.span.end] == t.span.text for t in targets)
    return targets


def brief(targets):
    return [(t.year, t.indicator, t.bound, t.value, t.unit) for t in targets]


@pytest.mark.parametrize(
    ("clause", "indicator", "bound", "value", "unit"),
    [
        ("核心产业规模超过3000亿元", "核心产业规模", "at_least", 3e11, "元"),
        ("软件业务收入力争突破1.2万亿元", "软件业务收入", "at_least", 1.2e12, "元"),
        ("产业规模突破千亿元", "产业规模", "at_least", 1e11, "元"),
        ("产业规模达到五百亿元", "产业规模", "at_least", 5e10, "元"),
        ("培育100家以上专精特新企业", "培育专精特新企业", "at_least", 100, "家"),
        ("培育专精特新企业不少于1,200家", "培育专精特新企业", "at_least", 1200, "家"),
        ("突破20项关键技术", "突破关键技术", "at_least", 20, "项"),
        ("建成5G基站12万个", "建成5G基站", "at_least", 120_000, "个"),
        ("设备联网率从2020年的30%提高到55%", "设备联网率", "at_least", 55, "%"),
        ("单位能耗比2020年下降13.5％", "单位能耗比2020年下降", "at_least", 13.5, "%"),
        ("数据中心PUE降至1.3以下", "数据中心PUE", "at_most", 1.3, ""),
        ("审批时间不超过3天", "审批时间", "at_most", 3, "天"),
        ("研发投入强度达到3%左右", "研发投入强度", "about", 3, "%"),
        ("算力规模超过300 EFLOPS", "算力规模", "at_least", 300, "EFLOPS"),
        ("新增产值超10亿元的企业5家", "新增产值超10亿元的企业", "at_least", 5, "家"),
        ("培育3家百亿元级企业", "培育百亿元级企业", "at_least", 3, "家"),
    ],
)
def test_a_figure_and_what_it_counts(clause, indicator, bound, value, unit):
    assert brief(find(f"到2025年，{clause}。")) == [(2025, indicator, bound, value, unit)]


def test_a_range():
    (target,) = find("到2025年，打造2至3个集聚区和一批平台。")
    assert (target.indicator, target.bound, target.value, target.upper) == (
        "打造集聚区",
        "between",
        2,
        3,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("培育龙头企业10家、骨干企业50家", [("培育龙头企业", 10), ("培育骨干企业", 50)]),
        ("建设10个智能工厂和50个数字化车间", [("建设智能工厂", 10), ("建设数字化车间", 50)]),
        ("产业规模达到80亿元，年均增长20%", [("产业规模", 8e9), ("产业规模年均增长", 20)]),
        ("收入突破80亿元、年均增长20%", [("收入", 8e9), ("收入年均增长", 20)]),
        ("产业规模大幅跃升，年均增速超过20%", [("产业规模年均增速", 20)]),
        ("联网率、上云率分别达到50%和60%", [("联网率", 50), ("上云率", 60)]),
        ("城乡覆盖率分别达到90%和80%", []),
    ],
)
def test_several_in_a_sentence(text, expected):
    assert [(t.indicator, t.value) for t in find(f"到2025年，{text}。")] == expected


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("到2025年，建成平台5个；到2030年，建成平台9个。", [2025, 2030]),
        ("2023年底前建成平台5个。", [2023]),
        ("“十四五”末，建成平台5个。", [2025]),
        ("2024年，建成平台5个。", [2024]),
        ("建成平台5个，到2025年建成园区3个。", [2025]),
        ("到2025年，水平明显提升。建成平台5个。", [2025]),
        (
            "到2025年，实现以下目标：\n——建成平台5个。\n——建成园区3个。\n二、保障\n派出专员9名。",
            [2025] * 2,
        ),
        ("到2025年，建成平台5个。\n每个园区配备专员2名。", [2025]),
        ("建设园区，到2025年建成5个园区。每个园区配备专员2名。", [2025]),
    ],
)
def test_how_far_a_year_holds(text, years):
    assert [target.year for target in find(text)] == years


@pytest.mark.parametrize(
    ("opening", "years"),
    [("到2025年，水平明显提升。", [2025]), ("到2025年，初见成效。到2035年，全面建成。", [])],
)
def test_points_under_a_goal_take_its_year_if_it_has_one(opening, years):
    targets = find(f"{opening}\n——产业壮大。培育企业5家。", "一、发展目标\n")
    assert [target.year for target in targets] == years


@pytest.mark.parametrize(
    "text",
    [
        "截至2025年底，建成平台5个。",
        "到2020年，全省建成平台5个。",
        "2022年，企业缴费率为16%。",
        "到2025年，对新认定的平台给予不超过500万元补助。",
        "到2025年，形成“1+3个中心”的格局，5G网络全面覆盖。",
        "到2025年，落实《建设100个园区的方案》。",
        "到2025年，连续3年保持增长。",
        "培育企业100家。",
    ],
)
def test_what_is_no_target(text):
    assert find(text) == []


PIECES = "到2025年 ， ： 。 \n 、 和 分别 达到 不超过 培育 企业"
PIECES += " 3 1.5 二三 万 亿 元 家 % 至 以上 （ ） “ 年均增长 一、"


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=30))
def test_any_words_give_targets_that_quote_the_text(words):
    for target in find("到2025年，" + "".join(words) + "。"):
        assert target.indicator
        assert not {"■", "□"} & set(target.indicator)
        assert target.upper is None or target.value < target.upper
