import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.lexicon.bodies import Body, identify, is_shareable

NATION = ("中国",)
PROVINCE = ("中国", "云岭省")
CITY = (*PROVINCE, "青川市")
COUNTY_CITY = (*CITY, "白沙市")
CAPITAL = ("中国", "北京市")
DISTRICT = (*CAPITAL, "昌平区")
AUTONOMOUS = ("中国", "广西壮族自治区")
REGIONS = [(), NATION, PROVINCE, CITY, COUNTY_CITY, CAPITAL, DISTRICT, AUTONOMOUS]


@pytest.mark.parametrize(
    ("spellings", "region", "name", "scope"),
    [
        (
            "省应急厅 省应急管理厅 云岭省应急厅 云岭应急厅 应急厅",
            CITY,
            "云岭省应急管理厅",
            PROVINCE,
        ),
        ("省住建厅 省住房城乡建设厅", PROVINCE, "云岭省住房和城乡建设厅", PROVINCE),
        ("省卫健委 省卫生健康委", PROVINCE, "云岭省卫生健康委员会", PROVINCE),
        ("省政府 云岭省人民政府 “省政府”", CITY, "云岭省人民政府", PROVINCE),
        ("省防指 省人民政府防汛抗旱指挥部", CITY, "云岭省防汛抗旱指挥部", PROVINCE),
        ("省防办 省防汛办 省防指办公室", CITY, "云岭省防汛抗旱指挥部办公室", PROVINCE),
        ("省减灾办 省减灾委办公室(以下简称省减灾办)", CITY, "云岭省减灾委员会办公室", PROVINCE),
        ("省委 云岭省委 省党委", CITY, "云岭省委", PROVINCE),
        ("省长 云岭省省长 省政府省长", CITY, "云岭省人民政府省长", PROVINCE),
        ("武警云岭总队 武警云岭省总队 省武警总队", CITY, "武警云岭省总队", PROVINCE),
        ("省应急部门 省政府应急管理部门", PROVINCE, "云岭省应急管理部门", PROVINCE),
        ("市应急局 云岭省青川市应急管理局", CITY, "青川市应急管理局", CITY),
        ("市市场监管局 青川市场监管局", CITY, "青川市市场监督管理局", CITY),
        ("市民政局 青川市民政局", CITY, "青川市民政局", CITY),
        ("市政府", COUNTY_CITY, "白沙市人民政府", COUNTY_CITY),
        ("市发改委 北京市发展改革委", DISTRICT, "北京市发展和改革委员会", CAPITAL),
        ("区政府 北京市昌平区政府", DISTRICT, "昌平区人民政府", DISTRICT),
        ("区水利厅 自治区水利厅 广西水利厅 水利厅", AUTONOMOUS, "广西壮族自治区水利厅", AUTONOMOUS),
        ("区党委 自治区党委", AUTONOMOUS, "广西壮族自治区党委", AUTONOMOUS),
        ("自治区外办", AUTONOMOUS, "广西壮族自治区外事办公室", AUTONOMOUS),
        ("江苏省应急厅 江苏应急厅", PROVINCE, "江苏省应急管理厅", ("中国", "江苏省")),
        ("江苏省应急厅", (), "江苏省应急管理厅", ("中国", "江苏省")),
        (
            "衡阳市防指 湖南省衡阳市防指",
            NATION,
            "衡阳市防汛抗旱指挥部",
            ("中国", "湖南省", "衡阳市"),
        ),
        # Classes of bodies stay in the document's region.
        ("市防指 市防汛抗旱指挥部", PROVINCE, "市防汛抗旱指挥部", PROVINCE),
        ("县级政府 县级人民政府", PROVINCE, "县级人民政府", PROVINCE),
        ("省级政府 省级人民政府", NATION, "省级人民政府", NATION),
        ("区防指", AUTONOMOUS, "区防汛抗旱指挥部", AUTONOMOUS),
        ("市(州)应急部门 市（州）\n应急部门", PROVINCE, "市（州）应急管理部门", PROVINCE),
        ("水利", PROVINCE, "水利", PROVINCE),
    ],
)
def test_spellings_of_one_body_agree(spellings, region, name, scope):
    bodies = {identify(spelling, region, {}) for spelling in spellings.split(" ")}
    assert [(body.name, body.region, body.local) for body in bodies] == [(name, scope, False)]


@pytest.mark.parametrize("region", REGIONS)
@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("国务院", "国务院"),
        ("应急部", "应急管理部"),
        ("中华人民共和国应急管理部", "应急管理部"),
        ("国家发改委", "国家发展和改革委员会"),
        ("国家防办", "国家防汛抗旱总指挥部办公室"),
        ("国办", "国务院办公厅"),
        ("长江防总", "长江防汛抗旱总指挥部"),
    ],
)
def test_a_national_body_is_the_same_everywhere(spelling, name, region):
    body = identify(spelling, region, {})
    assert (body.name, body.region, body.local) == (name, NATION, False)


@pytest.mark.parametrize(
    "names",
    [
        "指挥长 副指挥长 常务副指挥长 总指挥",
        "省防指 省防办 省防总 市防指 省级防指 各级防指 防指",
        "省防指总指挥 省防指副总指挥 省防指指挥长 省防办主任 省防办副主任",
        "民政部 民政部门 省民政厅 市民政局 民政局 民政",
        "省减灾委 省防灾减灾救灾委",
        "省卫健委 省卫计委 省卫生厅",
        "交通部 交通运输部 省交通厅 省交通运输厅",
        "省应急厅 省安监局 省应急办 省应急委",
        "省防办 省人防办 省森防办 省联防办",
        "省政府 省级人民政府 市政府 市、县政府 县政府",
        "省防指成员单位 省防指有关成员单位 省防指其他成员单位",
        "省防指副指挥长（省水利厅厅长） 省防指副指挥长（省应急厅厅长）",
        "省海事局 云岭海事局",
    ],
)
def test_alike_names_stay_apart(names):
    bodies = [identify(name, CITY, {}) for name in names.split()]
    assert len({(body.region, body.name) for body in bodies}) == len(bodies)


def test_the_same_words_in_two_provinces_are_two_bodies():
    assert identify("省应急厅", PROVINCE, {}).region != identify("省应急厅", CAPITAL, {}).region


LOCAL = """指挥长 工作组 综合协调组 成员单位 现场指挥部 省指挥部 领导小组 办公室 有关部门 省有关单位
省应急指挥部 省指挥部办公室 省政府领导小组 国务院工作组 国家应急指挥部 省防指综合协调组 省现场指挥部
省防指有关成员单位 省政府分管副省长 相关市防指 气象局 省委、省政府领导 市政工程处 朝阳区政府 国家"""


@pytest.mark.parametrize("name", LOCAL.split())
def test_names_that_need_their_document_are_local(name):
    assert identify(name, CITY, {}).local


@pytest.mark.parametrize("name", ["省应急厅", "水利部门", "县级人民政府", "省防指总指挥"])
def test_names_are_local_where_the_region_is_unknown(name):
    assert identify(name, (), {}).local


@pytest.mark.parametrize(
    ("name", "owner"),
    [
        ("省防指副总指挥", "省防指"),
        ("省防指的副总指挥", "省防指"),
        ("省防总总指挥长", "省防总"),
        ("省防办", "省防指"),
        ("省防办主任（省应急厅厅长）", "省防办"),
        ("省防办副主任（值班厅领导）", "省防办"),
        ("省防指各成员单位", "省防指"),
        ("省委宣传部", "省委"),
        ("常务副省长", "省政府"),
        ("应急部救灾和物资保障司", "应急管理部"),
        ("现场指挥部总指挥", "现场指挥部"),
    ],
)
def test_roles_and_offices_belong_to_their_body(name, owner):
    assert identify(name, CITY, {}).parent == identify(owner, CITY, {})


@pytest.mark.parametrize("name", ["指挥长", "民政部门", "省电力公司", "省委和省政府领导", "省外办"])
def test_other_names_have_no_parent(name):
    assert identify(name, CITY, {}).parent is None


FORMS = {
    "省指挥部": "云岭省地质灾害应急指挥部",
    "省防总": "省防汛防旱防风总指挥部",
    "市防指": "防汛防台指挥部",
    "领导小组": "省水利厅防汛工作领导小组",
    "指挥部": "现场应急指挥部",
    "市应急委": "青川市突发事件应急委员会",
}


@pytest.mark.parametrize(
    ("name", "standard", "local"),
    [
        ("省指挥部", "云岭省地质灾害应急指挥部", False),
        ("省指挥部办公室主任", "云岭省地质灾害应急指挥部办公室主任", False),
        ("云岭省防总", "云岭省防汛防旱防风总指挥部", False),
        ("省防办", "云岭省防汛防旱防风总指挥部办公室", False),
        ("市防指", "青川市防汛防台指挥部", False),
        ("领导小组组长", "云岭省水利厅防汛工作领导小组组长", False),
        ("市应急委", "青川市突发事件应急委员会", False),
        ("指挥部", "现场应急指挥部", True),
        ("县指挥部", "县指挥部", True),
    ],
)
def test_a_documents_definitions_come_first(name, standard, local):
    body = identify(name, CITY, FORMS)
    assert (body.name, body.local) == (standard, local)
    assert identify(standard, CITY, FORMS) == body


def test_circular_definitions_end():
    forms = {"甲办": "乙办", "乙办": "甲办", "丙局": "丙局办公室"}
    assert identify("甲办", CITY, forms).name == "甲办"
    assert identify("丙局", CITY, forms).name == "丙局办公室"


def test_a_paragraph_is_no_name():
    text = "省防指办公室" * 2000
    assert identify(text, CITY, {}) == Body(text, CITY, local=True)


@pytest.mark.parametrize(
    ("short", "full", "shareable"),
    [
        ("省防指", "云岭省防汛抗旱指挥部", True),
        ("省防办", "省防指办公室", True),
        ("国家防总", "国家防汛抗旱总指挥部", True),
        ("市气象灾害指挥部", "青川市气象灾害应急指挥部", True),
        ("区应急办", "区应急委办公室", True),
        ("省应急办", "省地质灾害应急指挥部办公室", False),
        ("省减灾委", "省防灾减灾救灾委员会", False),
        ("省指挥部", "省地质灾害应急指挥部", False),
        ("省指挥部办公室", "省地质灾害应急指挥部办公室", False),
        ("省应急领导小组", "省通信保障应急领导小组", False),
        ("办公室", "省防指办公室", False),
        ("预报中心", "国家海洋环境预报中心", False),
        ("", "", False),
    ],
)
def test_only_specific_definitions_are_shared(short, full, shareable):
    assert is_shareable(short, full) is shareable


PIECES = """省 市 区 县 自治区 云岭 云岭省 青川市 北京市 广西 江苏 国家 国务院 中国 各级 事发地
有关 级 各 的 、 和 应急 住建 减灾 民政 水利 市场监管 厅 局 委 部 部门 政府 党委 防指 防总 防办
指挥部 办公室 办 领导小组 成员单位 武警 总队 主任 副 长 总指挥 负责人 （ ） 以下简称"""
NAMES = st.lists(st.sampled_from(PIECES.split()), max_size=5).map("".join)


@settings(max_examples=600)
@given(NAMES, st.sampled_from(REGIONS))
def test_a_standard_name_means_its_own_body(name, region):
    body = identify(name, region, {})
    assert identify(body.name, region, {}) == body


@settings(max_examples=150)
@given(st.text(), st.lists(st.text(max_size=4), max_size=3), st.dictionaries(st.text(), st.text()))
def test_nothing_raises(name, region, forms):
    forms |= {name: next(iter(forms), "")}
    assert isinstance(identify(name, tuple(region), forms), Body)
    assert all(isinstance(is_shareable(*definition), bool) for definition in forms.items())


def test_a_word_that_only_begins_like_a_body_owns_nothing():
    body = identify("政府性债务管理领导小组", ("中国",), {})
    assert (body.name, body.parent) == ("政府性债务管理领导小组", None)
