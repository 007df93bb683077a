import pytest
from hypothesis import given
from hypothesis import strategies as st

from yuantu.ingest.levels import find_levels
from yuantu.ingest.outline import find_outline

OPENING = "云岭省应急预案\n1 总则\n为做好应急工作，制定本预案。\n"
FLOOD = """2 应急响应
2.1 总体要求
各级防指实行值班制度。Ⅳ级、Ⅲ级响应由省防办主任签发，Ⅱ级、Ⅰ级响应由省防指指挥长签发。
启动三级及以上响应时，省防办每小时报告汛情。
市级防指启动Ⅱ级响应时，向省防办备案。
2.2 Ⅳ级响应
出现下列情况之一时，由省防办主任决定启动Ⅳ级响应：
（1）死亡（失踪）3人以上、10人以下；
（2）省气象台发布暴雨黄色预警。
省防办组织会商。
2.3 III级响应
2.3.1 启动条件
（1）死亡（失踪）10人以上、30人以下；
（2）两个市启动三级响应。
2.3.2 响应行动
在Ⅳ级响应的基础上，省水利厅派出专家组。
2.4 二级响应
2.4.1 指挥与部署
按照一级应急响应中的指挥与部署执行。
2.5 Ⅰ级响应
2.5.1 指挥与部署
省长坐镇指挥。
2.5.2 抢险措施
省军区出动部队。
“以上”含本数，“以下”不含本数。
3 后期处置
省民政厅发放救灾款。"""


def read(body):
    text = OPENING + body
    return {(v.kind, v.scale, v.level): v for v in find_levels(text, find_outline(text))}


def doing(levels, words):
    return sorted(key for key, v in levels.items() if any(words in a.text for a in v.actions))


def responses(*numbers, scale=""):
    return [("response", scale, number) for number in numbers]


def clauses(level):
    return [condition.clause.text for condition in level.conditions]


def test_spellings_mixed_in_one_plan_make_one_scale():
    assert list(read(FLOOD)) == responses(1, 2, 3, 4)


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("省防办组织会商", [4]),
        ("由省防办主任决定启动", [4]),
        ("派出专家组", [3]),
        ("省军区出动部队", [1]),
        ("由省防办主任签发", [3, 4]),
        ("由省防指指挥长签发", [1, 2]),
        ("每小时报告汛情", [1, 2, 3]),
        ("实行值班制度", []),
        ("向省防办备案", []),
        ("死亡（失踪）", []),
        ("暴雨黄色预警", []),
        ("两个市启动", []),
        ("含本数", []),
        ("发放救灾款", []),
    ],
)
def test_each_stretch_goes_to_its_own_levels(words, numbers):
    assert doing(read(FLOOD), words) == responses(*numbers)


def test_conditions_keep_their_clauses_with_or_without_figures():
    level = read(FLOOD)["response", "", 4]
    assert clauses(level) == ["死亡（失踪）3人以上、10人以下；", "省气象台发布暴雨黄色预警。"]
    assert [condition.group for condition in level.conditions] == [0, 1]


def test_a_level_builds_on_the_whole_of_another():
    (inherited,) = read(FLOOD)["response", "", 3].inherits
    assert (inherited.level, inherited.part, inherited.optional) == (4, "", False)
    assert inherited.clause.text == "在Ⅳ级响应的基础上"


def test_a_level_takes_over_a_named_part_only():
    (inherited,) = read(FLOOD)["response", "", 2].inherits
    assert (inherited.level, inherited.part) == (1, "指挥与部署")
    assert [span.text.strip() for span in inherited.actions] == ["2.5.1 指挥与部署\n省长坐镇指挥。"]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("除采取Ⅳ级、Ⅲ级响应措施外，还应封闭道路。", [(4, False), (3, False)]),
        ("在做好Ⅲ级响应重点工作基础上，封闭道路。", [(3, False)]),
        ("除做好上述措施外，还应封闭道路。", [(3, False)]),
        ("具体行动可参照Ⅲ级响应执行。", [(3, True)]),
        ("险情减轻时，调整为Ⅲ级响应。", []),
    ],
)
def test_wordings_of_inheritance(sentence, expected):
    body = f"2 应急响应\n2.1 Ⅳ级响应\n值班。\n2.2 Ⅲ级响应\n巡堤。\n2.3 Ⅱ级响应\n{sentence}"
    assert [(i.level, i.optional) for i in read(body)["response", "", 2].inherits] == expected


@pytest.mark.parametrize(
    "names",
    [
        ["Ⅰ级响应", "Ⅱ级响应", "Ⅲ级响应", "Ⅳ级响应"],
        ["I级应急响应", "II级应急响应", "III级应急响应", "IV级应急响应"],
        ["一级响应", "二级响应", "三级响应"],
        ["1级响应", "2级响应", "3级响应", "4级响应"],
        ["特别重大级应急响应", "重大级应急响应", "较大级应急响应", "一般级应急响应"],
    ],
)
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("heading", ["2.{at} {name}\n", "（{at}）{name}\n", "{name}：", "{name}\n"])
def test_levels_in_any_spelling_order_and_kind_of_heading(names, order, heading):
    listed = list(enumerate(names, start=1))[::order]
    body = "".join(
        heading.format(at=at, name=name) + f"调派第{number}0支队。\n"
        for at, (number, name) in enumerate(listed, start=1)
    )
    levels = read(f"2 应急响应\n{body}3 附则\n本预案自印发之日起施行。")
    assert list(levels) == responses(*range(1, len(names) + 1))
    for number, _ in listed:
        assert doing(levels, f"第{number}0支队") == responses(number)


@pytest.mark.parametrize(
    "body",
    [
        "2 应急响应\n启动应急响应后，报上一级政府。风力达12级时停航。",
        "2 保障\n建立省、市、县三级储备，满足启动二级响应需求。",
        "2 名词术语\n重大险情：指堤防出现的溃口。",
    ],
)
def test_a_plan_without_levels_has_none(body):
    assert read(body) == {}


def test_levels_that_are_only_listed_have_no_actions():
    levels = read("2 应急响应\n应急响应分为特别重大、重大、较大和一般四级。")
    assert list(levels) == responses(1, 2, 3, 4)
    assert not any(level.actions for level in levels.values())


def test_hazards_have_scales_of_their_own():
    levels = read("""2 应急响应
2.1 启动程序
Ⅰ级响应由省长签发。启动防旱Ⅱ级响应时，省水利厅联合值守。
2.2 防汛应急响应
2.2.1 Ⅱ级响应
巡查堤防。
2.2.2 Ⅰ级响应
启用蓄洪区。
2.3 抗旱应急响应
2.3.1 Ⅱ级、Ⅰ级响应
组织送水。
2.4 防台风Ⅰ级响应
渔船回港。""")
    assert doing(levels, "巡查堤防") == responses(2, scale="防汛")
    assert doing(levels, "组织送水") == responses(1, 2, scale="抗旱")
    assert doing(levels, "渔船回港") == responses(1, scale="防台风")
    assert doing(levels, "联合值守") == responses(2, scale="抗旱")
    assert {scale for _, scale, _ in doing(levels, "由省长签发")} == {"防汛", "抗旱", "防台风"}


GRADED = """2 灾害分级
（1）Ⅰ级（特别重大）地质灾害
死亡30人（含）以上。
（2）Ⅱ级（重大）地质灾害
死亡10人（含）以上、30人以下。
3 预警响应
3.1 橙色预警
巡查隐患点。
3.2 红色预警
在橙色预警响应基础上，转移群众。
4 应急响应
4.1 一级响应
发生特别重大地质灾害时，省指挥部启动一级响应。
4.2 二级响应
发生重大地质灾害时，市指挥部赶赴现场。"""


def test_grades_and_warnings_stand_apart_from_responses():
    levels = read(GRADED)
    assert list(levels) == [(k, "", n) for k in ("response", "grade", "warning") for n in (1, 2)]
    assert clauses(levels["grade", "", 1]) == ["死亡30人（含）以上。"]
    assert doing(levels, "转移群众") == [("warning", "", 1)]
    assert doing(levels, "赶赴现场") == responses(2)
    assert doing(levels, "发生重大地质灾害时") == []
    assert [inherited.level for inherited in levels["warning", "", 1].inherits] == [2]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("初判发生特别重大、重大事故时，分别启动Ⅰ级、Ⅱ级响应，由省政府负责。", {1: [1], 2: [2]}),
        ("发生特别重大、重大事故，启动Ⅰ级响应。", {1: [1, 2]}),
        ("特别重大事故对应一级响应，重大事故对应二级响应。", {1: [1], 2: [2]}),
        ("应急响应分为Ⅰ级、Ⅱ级，分别对应特别重大、重大事故。", {1: [1], 2: [2]}),
        ("根据事故分级情况，应急响应分为Ⅰ级、Ⅱ级。", {1: [1], 2: [2]}),
        ("发生两起以上重大事故时，启动Ⅰ级响应。", {1: []}),
    ],
)
def test_a_response_is_linked_to_the_grade_that_starts_it(sentence, expected):
    levels = read(f"""2 应急响应
{sentence}
3 附则
3.1 事故分级标准
（1）特别重大事故：造成30人以上死亡。
（2）重大事故：造成10人以上30人以下死亡。""")
    found = {
        n: [c.level for c in v.started_by] for (k, _, n), v in levels.items() if k == "response"
    }
    assert found == expected


@pytest.mark.parametrize(
    "layout",
    [
        "2.{at} {name}\n(1){when};\n(2)其他火情。\n符合上述条件之一时,指挥长启动{name}。\n{do}。",
        "2.{at} {name}\n2.{at}.1 启动条件\n{when}。\n2.{at}.2 响应措施\n{do}。",
        "2.{at} {name}\n{when}的。\n{do}。",
        "2.{at} {name}\n当{when}时，经会商研判，启动{name}。\n{do}。",
        "当{when}时，启动{name}。{do}。",
        "出现下列情况之一启动{name}:(1){when}。(2)其他火情。\n启动{name}后，{do}。",
    ],
)
@pytest.mark.parametrize("has_outline", [True, False])
def test_conditions_are_told_from_actions_in_any_layout(layout, has_outline):
    said = {3: ("造成3人以上死亡", "调派扑火队"), 2: ("造成10人以上死亡", "调派直升机")}
    text = f"{OPENING}2 应急响应\n" + "\n".join(
        layout.format(at=4 - number, name=f"{number * 'I'}级响应", when=when, do=do)
        for number, (when, do) in said.items()
    )
    found = find_levels(text, find_outline(text) if has_outline else ())
    levels = {(v.kind, v.scale, v.level): v for v in found}
    for number, (when, do) in said.items():
        assert when in clauses(levels["response", "", number])[0]
        assert doing(levels, do) == responses(number)
        assert doing(levels, when) == []


def test_a_contents_page_adds_nothing():
    headings = [line for line in (OPENING + FLOOD).splitlines() if line[0].isdigit()]
    text = "\n".join(["目录", *headings, OPENING + FLOOD])
    found = find_levels(text, find_outline(text))
    assert [[a.text for a in v.actions] for v in found] == [
        [a.text for a in v.actions] for v in read(FLOOD).values()
    ]


def test_a_flow_chart_is_not_what_is_done():
    chart = "\n附件1 流程\n事件发生\nⅡ级响应\n组织研判\n是\n否\n确定级别\n响应终止"
    assert doing(read(FLOOD + chart), "组织研判") == []


def test_a_table_gives_each_column_to_its_level():
    levels = read("""2 应急响应措施
单位\tⅣ级响应\tⅢ级响应
教育局\t暂停户外活动。\t组织停课。
合并的单元格\t通知各单位。""")
    assert doing(levels, "暂停户外活动") == responses(4)
    assert doing(levels, "组织停课") == responses(3)
    assert doing(levels, "通知各单位") == []


@given(st.lists(st.sampled_from([*(FLOOD + "\n" + GRADED).splitlines(), "Ⅱ级\t", "①", "：", ""])))
def test_lines_in_any_order_give_exact_spans(lines):
    text = "\n".join(lines)
    for level in find_levels(text, find_outline(text)):
        figures = [t.figure for c in level.conditions for t in c.thresholds]
        spans = [level.name, *level.actions, *level.triggers, *figures]
        spans += [part.clause for part in (*level.conditions, *level.inherits, *level.started_by)]
        assert all(span.text and text[span.start : span.end] == span.text for span in spans)
        assert 1 <= level.level <= 4
