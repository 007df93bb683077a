"""Which document a question is about. Real places appear where the gazetteer is the point."""

import datetime
import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.lexicon.regions import NATION, find_leading_region
from yuantu.lexicon.topics import find_topics
from yuantu.lexicon.words import fold
from yuantu.naming import Shelf
from yuantu.schema.document import Kind
from yuantu.schema.metadata import Bearing, Metadata
from yuantu.schema.stored import SourceFile, Standing, StoredDocument, Successor


def identify(key):
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def stored(key, kind, title, year=None, repealed_by=None, **fields):
    fields.setdefault("region", find_leading_region(title) or NATION)
    metadata = Metadata(title, date=year and datetime.date(year, 6, 1), **fields)
    files = (SourceFile(f"{key}.txt", key),)
    if not repealed_by:
        return StoredDocument(identify(key), kind, metadata, files)
    chain = (Successor(identify(repealed_by), "", Bearing.REPEALS, identify(key)),)
    return StoredDocument(identify(key), kind, metadata, files, Standing.REPEALED, chain)


PLAN, LAW = Kind.PLAN, Kind.REGULATION
DOCUMENTS = [
    stored("yl", PLAN, "云岭省防汛应急预案"),
    stored("yl-old", PLAN, "云岭省防洪应急预案", repealed_by="yl"),
    stored("yl-law", LAW, "云岭省防汛条例"),
    stored("yl-air", PLAN, "云岭省重污染天气应急预案"),
    stored("yl-crowd", PLAN, "云岭省大型群众性活动踩踏事件应急预案"),
    stored("qc", PLAN, "青川市防汛应急预案"),
    stored("hb", PLAN, "湖北省防汛抗旱应急预案"),
    stored("hb-relief", PLAN, "湖北省自然灾害救助应急预案"),
    stored("jl-relief", PLAN, "吉林省自然灾害救助应急预案"),
    stored("hlj", PLAN, "黑龙江省防汛应急预案"),
    stored("sx", PLAN, "山西省防汛抗旱应急预案"),
    stored("sz", PLAN, "深圳市气象灾害应急预案"),
    stored("tj", PLAN, "天津市突发地质灾害应急预案"),
    stored("gx", PLAN, "广西壮族自治区公路水运工程生产安全事故应急预案"),
    stored("flood", PLAN, "国家防汛抗旱应急预案"),
    stored("quake", PLAN, "国家地震应急预案"),
    stored("metro", PLAN, "国家城市轨道交通运营突发事件应急预案"),
    stored("sea", PLAN, "海洋灾害应急预案"),
    stored("r16", PLAN, "国家自然灾害救助应急预案", 2016, number="国办函〔2016〕25号"),
    stored("r24", PLAN, "国家自然灾害救助应急预案", 2024, number="国办函〔2024〕11号"),
    stored("office-a", PLAN, "食堂停水应急预案", region=()),
    stored("office-b", PLAN, "食堂停水应急预案", region=()),
    stored("fire", LAW, "中华人民共和国消防法"),
    stored("mines", LAW, "中华人民共和国矿山安全法实施条例"),
    stored("coal", LAW, "煤矿安全生产条例"),
    stored("hy", LAW, "河源市暴雨灾害预警与响应条例"),
    stored("sh-works", LAW, "上海市建设工程消防管理规定"),
    stored("ranks", LAW, "中华人民共和国消防救援衔条例"),
    stored("sh-fire", LAW, "上海市消防条例"),
    stored("sd-fire", LAW, "山东省消防条例"),
    stored("dykes", LAW, "中华人民共和国防洪法"),
    stored("sc-dykes", LAW, "四川省《中华人民共和国防洪法》实施办法"),
    stored("aviation", LAW, "中华人民共和国民用航空法"),
    stored("weather", PLAN, "国家气象灾害应急预案"),
    stored("ruling", LAW, "最高人民法院关于办理危害生产安全刑事案件若干问题的解释（二）"),
    stored("news", Kind.CASE, "湖北深夜洪水淹没村庄，村民全部脱险"),
    stored("alert", Kind.CASE, "应急部针对湖北启动防汛三级应急响应"),
    stored("safety", LAW, "中华人民共和国安全生产法"),
    stored("nuclear", LAW, "中华人民共和国核安全法"),
    stored("lifts", LAW, "中华人民共和国特种设备安全法"),
    stored("chemicals", LAW, "危险化学品安全管理条例"),
    stored("reports", LAW, "生产安全事故报告和调查处理条例", number="国务院令第493号"),
    stored("drones", LAW, "无人驾驶航空器飞行管理暂行条例"),
    stored("r5", LAW, "民用航空空中交通管理规则", 2017, code="CCAR-93-R5"),
    stored("r6", LAW, "民用航空空中交通管理规则", 2022, code="CCAR-93-R6"),
    stored("decision", LAW, "关于修改《民用航空空中交通管理规则》的决定", 2019),
    stored("garage", Kind.CASE, "青川市望江小区“8·2”地下车库淹水事故调查报告"),
    stored("breach", Kind.CASE, "青川市白沙河“7·14”溃堤事故调查报告"),
    stored("shelters", Kind.SHEET, "青川市各村避险安置表"),
    stored("tower", PLAN, "青川机场塔台特情处置检查单", region=()),
    stored("loans", Kind.POLICY, "云岭省财政厅关于支持小微企业复工贷款贴息的通知"),
    stored("storm", Kind.CASE, "应急部调度黑龙江暴雨洪涝抢险救援工作"),
    stored("tanker", Kind.CASE, "油罐车侧翻道路交通事故"),
    stored("season", Kind.POLICY, "山西省人民政府关于进一步做好汛期洪涝防御工作的通知"),
    stored("list", Kind.POLICY, "关于公布行业标准的公告", number="工业和信息化部公告2024年第493号"),
]
SHELF = Shelf(DOCUMENTS)


def keys(scope):
    return " ".join(sorted(document.file.removesuffix(".txt") for document in scope.documents))


def find(question):
    return SHELF.find(fold(question))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("吉林救灾一级响应谁启动", "jl-relief"),
        ("湖北发大水，几级响应", "hb"),
        ("湖北台风过后倒了很多房，按救灾预案算几级", "hb-relief"),
        ("深圳台风二级响应", "sz"),
        ("雲嶺防汛Ⅱ級響應", "yl"),
        ("青川防汛二级响应", "qc"),
        ("云岭空气重污染红色预警", "yl-air"),
        ("云岭踩踏预案谁牵头", "yl-crowd"),
        ("国家防总二级响应谁主持", "flood"),
        ("山西防指几小时内报国家防总", "sx"),
        ("山西和湖北同时发洪水，国家防总启动几级", "flood"),
        ("台风要登陆，国家防总启动几级", "flood"),
        ("民航法第三条", "aviation"),
        ("省减灾委主任是谁", "hb-relief jl-relief"),
        ("救灾一级响应", "hb-relief jl-relief r24"),
        ("地铁停运谁来指挥", "metro"),
        ("海啸来了怎么办", "sea"),
        ("蓟州有个村滑坡，按天津地灾预案怎么办", "tj"),
        ("宜昌站超警，湖北防汛几级响应", "hb"),
        ("宜昌发大水，省里启动几级响应", "hb"),
        ("四川地震死了400人，按国家地震预案是几级", "quake"),
        ("云岭防汛谁负责", "yl yl-law"),
        ("云岭防汛不听指挥怎么罚", "yl-law"),
        ("云岭防洪二级响应", "yl"),
        ("《云岭省防洪应急预案》二级响应", "yl-old"),
        ("矿安法实施条例第五条", "mines"),
        ("烟花归不归危险化学品安全管理条例管", "chemicals"),
        ("山西防台风三级响应", "sx"),
        ("山西汛期的地灾隐患谁来查", "sx"),
        ("山西抗旱有哪些应对办法", "sx"),
        ("被山西省防指点名了怎么办", "sx"),
        ("深圳干旱预警谁发", "sz"),
        ("深圳基层气象预案大纲", "sz"),
        ("河源暴雨红色预警要停课吗", "hy"),
        ("气象灾害救灾征用了车，按国家预案怎么补", "r24 weather"),
        ("安法第二十条", "safety"),
        ("特设法怎么说", "lifts"),
        ("核安全法第五条", "nuclear"),
        ("危化品条例", "chemicals"),
        ("城轨预案", "metro"),
        ("无人机条例", "drones"),
        ("事故报告条例要求几小时上报", "reports"),
        ("消防法规定谁负责", "fire"),
        ("我在上海开店，按消防法怎么罚", "fire"),
        ("消防条例怎么罚", "sd-fire sh-fire"),
        ("上海消防条列", "sh-fire"),
        ("防洪法第十条", "dykes"),
        ("四川防洪法第十条", "sc-dykes"),
        ("我们编的地震预案，按安全生产法要不要备案", "safety"),
        ("空管规则第十条", "r6"),
        ("修改空管规则的决定", "decision"),
        ("CCAR-93", "r6"),
        ("93部R5第十条", "r5"),
        ("493号令", "reports"),
        ("国办函〔2016〕25号", "r16"),
        ("国家救灾预案", "r24"),
        ("16年的老版国家救灾预案", "r16"),
        ("旧版国家救灾预案", "r16"),
        ("国家救灾预案出了新的，原来那版还有效吗", "r24"),
        ("2016年倒的房，按国家救灾预案怎么补", "r24"),
        ("黑龙讲防汛二级响应", "hlj"),
        ("特种设背安全法", "lifts"),
        ("r16.txt里写了什么", "r16"),
        ("望江小区车库事故的原因", "garage"),
        ("“7·14”事故死了几个人", "breach"),
        ("白沙河溃堤是什么原因", "breach"),
        ("望江小区淹水处罚了谁", "garage"),
        ("两高生产安全司法解释二", "ruling"),
        ("湖北深夜洪水淹没村庄，村民全部脱险，是哪天", "news"),
        ("湖北防汛抗旱，民政厅的分工是什么", "hb"),
        ("黑龙江暴雨洪涝的抢险队伍谁调", "hlj"),
        ("山西洪涝演练几年一次", "sx"),
        ("黑龙江那次暴雨洪涝是怎么处置的", "storm"),
        ("应急部针对湖北启动三级响应那次做了什么", "alert"),
        ("湖北深夜洪水那次转移了多少户", "news"),
        ("油罐车侧翻事故谁赔", "tanker"),
        ("避险安置表里石桥村去哪", "shelters"),
        ("塔台检查单里鸟击怎么办", "tower"),
        ("小微企业贷款贴息的通知哪天发的", "loans"),
    ],
)
def test_a_question_names_its_documents(question, expected):
    (scope,) = find(question)
    assert (keys(scope), scope.is_named) == (expected, True)


@pytest.mark.parametrize(
    ("question", "missing"),
    [
        ("陕西防汛二级响应", "陕西"),
        ("海岳省防汛二级响应", "海岳省"),
        ("吉林市救灾一级响应", "吉林市"),
        ("宜昌防汛二级响应", "宜昌"),
        ("湖北宜昌防汛二级响应", "湖北宜昌"),
        ("四川防汛二级响应", "四川防汛"),
        ("山西地震几级响应", "山西地震"),
        ("山西地震形成堰塞湖怎么办", "山西地震"),
        ("山西危化品企业爆炸算几级响应", "山西危化品"),
        ("山西下雨后森林火灾谁指挥", "山西森林火灾"),
        ("道安法第三条", "安法"),
        ("吉林台风二级响应", "吉林台风"),
        ("成安防汛二级响应", "成安"),
        ("成安的安置点在哪", "成安"),
        ("山西洪涝迟报罚多少", "山西洪涝法规"),
        ("云岭省水库调度办法第三条", "云岭省水库调度办法"),
        ("山西地震应急预案", "山西地震应急预案"),
        ("广西生产安全事故应急预案", "广西生产安全事故应急预案"),
        ("蝗虫灾害应急预案谁牵头", "蝗虫灾害应急预案"),
        ("大面积停电二级响应", "大面积停电"),
        ("食品安全法第十条", "食品安全法"),
        ("气象法第十条", "气象法"),
        ("江西消防条例", "江西消防条例"),
        ("江西的商场，按消防条例怎么罚", "江西消防条例"),
        ("上海森林消防条例", "上海森林消防条例"),
        ("2019版国家救灾预案", "2019版国家救灾预案"),
        ("494号令", "494号令"),
        ("CCAR-121", "ccar-121"),
    ],
)
def test_what_is_lacking_is_not_answered_for(question, missing):
    (scope,) = find(question)
    assert (keys(scope), scope.missing) == ("", missing)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("吉林和湖北的救灾一级响应有什么不同", ["jl-relief", "hb-relief"]),
        ("吉林和江苏的救灾预案", ["jl-relief", ""]),
        ("国家和吉林的救灾一级响应有什么不同", ["r24", "jl-relief"]),
        ("国家救灾预案2016版和2024版", ["r16", "r24"]),
        ("国家救灾预案跟旧版比改了什么", ["r24", "r16"]),
        ("新旧国家救灾预案", ["r24", "r16"]),
        ("消防法和上海消防条例有什么区别", ["fire", "sh-fire"]),
    ],
)
def test_a_comparison_has_a_scope_for_each_side(question, expected):
    assert list(map(keys, find(question))) == expected


@pytest.mark.parametrize(
    ("question", "struck"),
    [
        ("吉林救灾一级响应死了几个人", ["吉林救灾"]),
        ("按2016版国家救灾预案，民政部做什么", ["按2016版国家救灾预案"]),
        ("根据《上海市消防条例》里的说法，谁来查", ["根据《上海市消防条例》里"]),
        ("国家救灾预案这版谁签发", ["国家救灾预案这版"]),
        ("湖北发洪水，按预案谁来报", ["湖北", "按预案"]),
        ("湖北省里谁管防汛", ["湖北省"]),
        ("吉林救灾物资存哪", ["吉林救灾"]),
        ("山西防汛抗旱物资存哪", ["山西防汛抗旱"]),
        ("湖北旱灾续报几天一次", ["湖北"]),
        ("山西省防办做什么", ["山西"]),
        ("国务院493号令第九条", ["国务院493号令"]),
    ],
)
def test_only_the_words_that_name_are_struck(question, struck):
    assert [question[start:end] for start, end in find(question)[0].spans] == struck


def test_a_question_that_names_nothing_rules_out_only_what_is_superseded():
    (scope,) = find("石桥村的安置点在哪")
    assert not scope.is_named
    assert {d.file for d in set(DOCUMENTS) - set(scope.documents)} == {
        "yl-old.txt",
        "r16.txt",
        "r5.txt",
    }


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("无人机能飞多高", "drones.txt"),
        ("危化品仓库要划成安保重点吗", "chemicals.txt"),
        ("上海燃气公司的建设工地谁来查", "sh-works.txt"),
    ],
)
def test_a_loose_subject_orders_the_documents_but_names_none(question, first):
    (scope,) = find(question)
    assert (scope.documents[0].file, scope.is_named) == (first, False)


def test_a_local_law_is_not_named_without_its_place():
    assert not find("特殊建设工程消防验收要几天")[0].is_named


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.file)
def test_a_name_leads_back_to_its_document(document):
    name = SHELF.name(document)
    assert [scope.documents for scope in find(f"{name}是谁发布的")] == [(document,)]
    assert (document.id in name) == document.file.startswith("office")


def test_completion_puts_beginnings_first():
    assert SHELF.complete("消防", 3) == [
        "中华人民共和国消防法",
        "中华人民共和国消防救援衔条例",
        "上海市消防条例",
    ]
    assert SHELF.complete("特设", 5) == ["中华人民共和国特种设备安全法"]
    assert SHELF.complete("", 5) == []


def test_topics_are_found_by_their_names_alone():
    assert find_topics("发大水后水位上涨，又有地灾") == {"flood": "发大水", "geological": "地灾"}


PIECES = "云岭 湖北 国家 和 防汛 救灾 预案 法 条例 《 》 2016版 旧版 493号令 r5 ， 的 事故 8·2 .txt"


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=2), max_size=10).map("".join))
def test_any_text_gives_sound_scopes(question):
    text = fold(question)
    for shelf in (SHELF, Shelf([])):
        scopes = shelf.find(text)
        assert 1 <= len(scopes) <= 3
        for scope in scopes:
            edges = [at for span in scope.spans for at in span]
            assert edges == sorted(set(edges))
            assert all(0 <= at <= len(text) for at in edges)
            assert not (scope.documents and scope.missing)


def test_a_sort_of_accident_does_not_name_a_report():
    assert not find("道路交通事故分哪几类")[0].is_named
