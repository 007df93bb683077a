from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.levels import find_levels
from yuantu.ingest.outline import find_outline
from yuantu.judging import describe, judge_level
from yuantu.judging.terms import find_measures, find_terms, read_table
from yuantu.lexicon.numerals import spell
from yuantu.lexicon.quantities import find_quantities

NOT_REACHED = 0


def read(text):
    return find_levels(text, find_outline(text))


TEXT = Path(__file__).with_name("plan.txt").read_text("utf-8")
PLAN = read(TEXT)
GRADED = read(Path(__file__).with_name("graded.txt").read_text("utf-8"))
TWO_SCALES = read("""1 防汛响应
1.1 防汛二级响应
出现下列情况之一的，启动防汛二级响应：
（1）直接经济损失1亿元以上。
2 抗旱响应
2.1 抗旱三级响应
出现下列情况之一的，启动抗旱三级响应：
（1）直接经济损失1亿元以上。""")


def number(description, levels=PLAN, scale=""):
    judgement = judge_level(description, levels, scale)
    return judgement and (judgement.level.level if judgement.level else NOT_REACHED)


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("死亡五十人整", 1),
        ("死了49个", 2),
        ("转移一万二", 4),
        ("转移1万2千人", 4),
        ("撤了9999人", NOT_REACHED),
        ("损失600万几级", 3),
        ("损失一个亿", 3),
        ("损失三亿", 3),
        ("损失499.9万", NOT_REACHED),
        ("夏天受旱面积占三成", 2),
        ("春旱,受旱面积三成五", 3),
        ("夏季半数作物受旱", 2),
        ("国道断了,抢修要一天半", 2),
        ("国道中断,抢修23个半小时", NOT_REACHED),
        ("过火1500亩", 3),
        ("过火1499亩", NOT_REACHED),
        ("24小时下了120毫米,笼罩面积2.1万平方公里", 4),
        ("24小时下了120毫米,笼罩面积2万平方公里", None),
        ("48小时降雨120毫米,笼罩面积3万平方公里", None),
        ("走失牲畜500头", 4),
        ("按2024年版预案,7月20日14时已死亡12人", 3),
        ("死亡 12 转移 3000", 3),
    ],
)
def test_numerals_units_and_bounds(description, expected):
    assert number(description) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("死了18人,还有12人失联", 2),
        ("18人死亡12人失踪", 2),
        ("死亡加失踪共30人", 2),
        ("死亡失踪25人,其中死亡20人", 3),
        ("死亡29人,又发现1人遇难", 2),
        ("死亡人数从8人上升到31人", 2),
        ("转移6万人,4万人需要生活救助", 2),
        ("12万人需要救助", 2),
        ("大旱,12万人需要救助", 3),
        ("2死55重伤", 3),
        ("受伤200人", None),
        ("伤亡35人", None),
        ("没死人", NOT_REACHED),
        ("没死人,转移了2万人", 4),
        ("死亡2人,转移25万人", 1),
        ("八死三失踪", 3),
        ("3名儿童和8名老人遇难", 3),
        ("埋了12人,均已死亡", 3),
        ("冲走12人,目前失联2人", 4),
        ("原报死亡12人,经核实为7人", 4),
        ("死亡2人,失联12人,现已全部获救", 4),
        ("威胁12万人需转移", 2),
        ("12位老人没救过来", 3),
        ("夺走了31条人命", 2),
        ("11人已无生命体征", 3),
        ("3人当场死亡,8人送医后不治", 3),
        ("死亡11人,3人当场死亡,8人抢救无效死亡,失联18人", 3),
        ("新增死亡3人,累计死亡8人", 4),
        ("15人失联,其中10人已找到", 4),
        ("失联14人,后来有8人联系上了", 4),
        ("失联的15人中,4人已获救,2人遇难", 3),
        ("15人失联,其中10人获救、2人遇难", 4),
        ("15人失联,10人已找到,另有5人仍失联", 4),
        ("失联20人,其中18人已确认遇难", 3),
        ("死亡3人,失联8人,均已遇难", 3),
        ("死亡8人,2名伤员没救过来", 3),
        ("死亡8人,其中2名伤员不治身亡", 4),
        ("8人失联,3人遇难", 3),
        ("仍有12人失联,5人已找到", 3),
        ("失联12人,其中5人还没找到", 3),
        ("8人失联,已找到3具遗体", None),
        ("南京转移6万人,苏州转移5万人", 2),
        ("南京死亡4人,苏州死亡5人,共死亡9人", 4),
        ("江苏死亡9人,南京死亡4人,苏州死亡5人", 4),
        ("南京死亡9人,其中江宁区死亡5人", 4),
        ("南京转移6万人,苏州5万人", 2),
        ("南京转移6万人,苏州出动5万人", 4),
        ("失联33人(其中26人已平安)", 4),
        ("柳林镇死亡6人,白沙镇死亡5人", 3),
    ],
)
def test_sums_and_measures(description, expected):
    assert number(description) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("死了10多人", 3),
        ("二十几人遇难", 3),
        ("近百人遇难", 1),
        ("近五十人遇难", 2),
        ("转移七八万人", 4),
        ("死亡约30人", None),
        ("几十人遇难", None),
        ("死亡不到40人", None),
        ("死亡超过30人", 2),
    ],
)
def test_a_rough_figure_is_judged_only_if_its_whole_range_agrees(description, expected):
    assert number(description) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("一座小型水库垮坝了", 3),
        ("中型水库溃坝", 2),
        ("大型水库出现重大险情,小型水库垮坝", 2),
        ("大型水库出现较大险情", None),
        ("小型水库出现重大险情", None),
        ("大型水库没有垮坝", None),
        ("大型水库可能垮坝", None),
        ("发了暴雨橙色预警", 3),
        ("暴雨蓝色预警", None),
        ("大风橙色预警", None),
        ("暴雨橙色预警已解除", None),
        ("超强台风要登陆", 2),
        ("强台风要登陆", None),
        ("三个市特大干旱", 1),
        ("一个市特大干旱", 2),
        ("三个县特大干旱", None),
        ("三个市严重干旱", None),
        ("青江发生30年一遇洪水", 3),
        ("白河发生大洪水", None),
        ("主要渡口都停航了", 3),
        ("主要渡口没有停航", None),
        ("主要渡口在哪", None),
        ("死亡多少人启动二级响应", None),
    ],
)
def test_conditions_without_figures(description, expected):
    assert number(description) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("人口密集地区6.5级地震", 1),
        ("人口较密集地区六点五级地震", 2),
        ("6.5级地震", 2),
        ("无人区6.5级地震", None),
        ("一个县死亡20人", 2),
        ("死亡20人", 3),
        ("荆州石首死亡20人", 2),
        ("随州随县柳林镇死亡20人", 2),
        ("受旱面积35%", 3),
        ("国道中断50小时", 2),
        ("国道中断50小时,影响到邻省", 1),
        ("县道中断50小时", None),
        ("望川站7万秒立米,已经超警", 2),
        ("望川站7万秒立米,没有超警戒", None),
        ("石门站7万秒立米,已经超警", None),
    ],
)
def test_qualifiers_decide_and_an_unsaid_one_gives_the_lighter_level(description, expected):
    assert number(description) == expected


def test_a_judgement_has_its_clause_and_what_would_raise_it():
    judgement = judge_level("死了12个人,转移8万人,受伤40人,该几级", PLAN)
    (met,) = judgement.met
    clause = met.condition.clause
    assert TEXT[clause.start : clause.end] == "死亡和失踪10人以上、30人以下，或重伤50人以上；"
    assert (met.words, judgement.unused) == (("死了12个人",), ("受伤40人",))
    assert judgement.is_at_least
    assert judgement.next_level.level == 2
    assert not any("转移" in condition.clause.text for condition in judgement.open_conditions)
    assert describe(judgement).startswith(
        "至少三级响应。死了12个人，符合“死亡和失踪10人以上、30人以下”。未能用上：受伤40人。若出现“"
    )


@pytest.mark.parametrize(
    ("description", "words"),
    [
        ("倒房6000间", "前提是“一个县范围内”"),
        ("望川站流量7万秒立米", "超过警戒水位”，请核实"),
        ("大型水库垮坝,该几级", "一级响应。大型水库垮坝，符合“大型水库发生垮坝”。"),
        ("转移了500人", "未达到任何一级响应的标准"),
        ("30年一遇算哪一级洪水", "大洪水（这是事件分级，不是响应级别）"),
    ],
)
def test_the_answer_says_what_it_rests_on(description, words):
    assert words in describe(judge_level(description, PLAN))


def test_places_are_not_added_where_the_plan_counts_those_of_one():
    assert number("平江县死亡12人,浏阳市死亡10人") == 3
    assert number("平江县柳林镇死亡12人,白沙镇死亡10人") == 2


def test_figures_that_were_not_added_say_what_their_sum_would_reach():
    judgement = judge_level("东岸转移6万人,西岸转移5万人", PLAN)
    assert judgement.is_at_least
    assert "若应相加，则达二级响应" in describe(judgement)


def test_an_article_is_no_unused_figure():
    assert judge_level("一辆客车被冲走,死亡12人", PLAN).unused == ()


def test_counted_dead_go_before_a_magnitude_which_is_still_named():
    judgement = judge_level("6.5级地震,死亡12人", PLAN)
    assert (judgement.level.level, judgement.next_level.level) == (3, 1)
    assert "人口密集地区发生6.0级以上地震" in describe(judgement)
    assert number("人口密集地区6.5级地震,死亡12人") == 1


def test_a_response_is_reached_through_its_grade():
    judgement = judge_level("缆车停运8个小时", GRADED)
    assert (judgement.level.level, judgement.grade.name.text) == (3, "较大事故")
    assert "较大事故" in judgement.cause.clause.text
    assert number("发生了重大事故,几级响应", GRADED) == 2
    assert number("死亡4人,算不算重大事故", GRADED) == 3
    assert judge_level("死亡4人算什么事故", GRADED).kind == "grade"


@pytest.mark.parametrize(
    ("description", "scale", "expected"),
    [
        ("洪水损失2亿", "", 2),
        ("按防汛抗旱预案,旱灾损失2亿", "", 3),
        ("损失2亿", "抗旱", 3),
        ("损失2亿", "", None),
    ],
)
def test_the_hazard_chooses_the_scale(description, scale, expected):
    assert number(description, TWO_SCALES, scale) == expected


@pytest.mark.parametrize(
    ("file", "find"), [("terms.tsv", find_terms), ("measures.tsv", find_measures)]
)
def test_every_wording_is_read_in_its_example(file, find):
    def is_read(tags, example):
        found = [(term.facet, term.values) for term in find(example)]
        own = [
            any(f == facet and (v >= tags[f] or "*" in tags[f]) for f, v in found) for facet in tags
        ]
        return (
            all(own)
            if tags
            else not {facet for facet, _ in found} & {"severity", "water", "station"}
        )

    assert [example for tags, _, example in read_table(file) if not is_read(tags, example)] == []


def test_a_magnitude_multiplies_only_its_own_part():
    assert find_quantities("一亿二千万元以上")[0].lower.value == 120_000_000


@settings(max_examples=60)
@given(st.integers(1, 60), st.integers(1, 60), st.sampled_from(["1", "一"]))
def test_the_dead_and_the_missing_add_up(dead, missing, style):
    expected = 4 - sum(dead + missing >= bound for bound in (10, 30, 50))
    assert number(f"全省死亡{spell(dead, style)}人,失踪{spell(missing, style)}人") == expected


PIECES = "死亡 转移 人 3 0 十 万 点 分之 / 多 半 到 或 , ; 小时 个 市 "
PIECES += "失联 其中 已找到 全部 遇难 伤员 南京 水库 垮坝 没 预警 橙色 ( 级 损失 几 两"


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=30).map("".join))
def test_any_words_give_a_short_answer_or_none(description):
    judgement = judge_level(description, PLAN)
    assert judgement is None or len(describe(judgement)) <= 220
