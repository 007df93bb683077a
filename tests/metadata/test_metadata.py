from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.metadata import find_metadata
from yuantu.ingest.outline import find_outline
from yuantu.ingest.readers import read_text
from yuantu.ingest.references import find_references
from yuantu.schema.metadata import Metadata, Rank

BODY = "1 总则\n1.1 编制目的\n为做好防汛工作，制定本预案。\n"
NOTICE = f"""云岭省青川市人民政府办公室文件
青政办发〔2025〕7号
青川市人民政府办公室关于印发
《青川市防汛应急预案》的通知
各县人民政府，市直各单位：
《青川市防汛应急预案》已经市政府同意，现印发给你们。2019年5月6日印发的《青川市防汛应急预案》（青政办发〔2019〕3号）同时废止。
青川市人民政府办公室
2025年6月23日
（此件公开发布）
青川市防汛应急预案
{BODY}本预案自2025年7月1日起施行，有效期5年。
抄送：市委各部门，市各厅（局、委），
市法院。
青川市人民政府办公室秘书科 2025年6月25日印发
打印：李小红 校对：王明
"""
EXPECTED = Metadata(
    title="青川市防汛应急预案",
    cover="青川市人民政府办公室关于印发《青川市防汛应急预案》的通知",
    number="青政办发〔2025〕7号",
    issuers=("青川市人民政府办公室",),
    copied_to=("市委各部门", "市各厅（局、委）", "市法院"),
    printed_by="青川市人民政府办公室秘书科",
    checker="王明",
    printer="李小红",
    date=date(2025, 6, 23),
    printed=date(2025, 6, 25),
    effective=date(2025, 7, 1),
    expires=date(2030, 6, 30),
    region=("中国", "云岭省", "青川市"),
    rank=Rank.CITY,
)


def read(text):
    return find_metadata(text, find_outline(text))


@pytest.mark.parametrize(
    "respell",
    [
        {},
        {"〔": "[", "〕": "]"},
        {"〔": "【", "〕": "】"},
        {"〔": " 〔 ", "〕": "〕 ", "年": " 年 "},
        {"〕": "〕\u200b", "月": "\u200b月"},
        dict(zip("0123456789", "０１２３４５６７８９", strict=True)),
        {"《": "«", "》": "»"},
        {"\n": "\r\n\r\n"},
        {"办公室\n2025年6月23日": "办公室二○二五年六月二十三日"},
        {"2025年6月23日": "二0二五年六月二十三日"},
        {"\n青川市防汛应急预案\n": "\n青 川 市 防 汛\n应 急 预 案\n"},
        {"云岭省青川市人民政府办公室文件": "07-青川市防汛应急预案\n云岭省青川市人民政府办公室文件"},
    ],
)
def test_a_covered_plan_in_any_spelling(respell):
    text = NOTICE
    for old, new in respell.items():
        text = text.replace(old, new)
    assert read(read_text(text.encode(), "plan.txt")) == EXPECTED


def test_a_page_saved_as_one_line():
    assert read(NOTICE.replace("，\n", "，").replace("\n", " ")) == EXPECTED


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("云岭省防汛应急预案\n（2022年修订）\n", "云岭省防汛应急预案（2022年修订）"),
        ("云岭省\n防汛抗旱应急预案\n云岭省水利厅\n二〇二三年一月\n", "云岭省防汛抗旱应急预案"),
        ("18-云岭省防汛应急预案\n", "云岭省防汛应急预案"),
        ("03-云岭省防汛应急预案-2025年修订\n", "云岭省防汛应急预案（2025年修订）"),
        ("06-云岭省防汛条例\n云岭省防洪条例\n", "云岭省防洪条例"),
        ("文档标题: 云岭省防汛条例\n提取时间: 2026-02-12 22:57:25\n=====\n", "云岭省防汛条例"),
        ("附件\n云岭省应急预案\n备案管理办法（试行）\n", "云岭省应急预案备案管理办法（试行）"),
        ("云岭省实施《中华人民共和国\n防洪法》办法\n", "云岭省实施《中华人民共和国防洪法》办法"),
        ("《云岭省总体应急预案》主要内容如下。\n", "云岭省总体应急预案"),
        ("省政府印发《总体应急预案》\n《总体应急预案》全文如下。\n", "总体应急预案"),
        ("青川化工厂“12·5”TCAS告警事故\n", "青川化工厂“12·5”TCAS告警事故"),
        ("青川市防指关于防御第9号台风的通知\n", "青川市防指关于防御第9号台风的通知"),
        ("目录\n云岭省防汛应急预案\n", ""),
        ("", ""),
    ],
)
def test_titles(head, title):
    metadata = read(head + BODY)
    assert (metadata.title, metadata.number, metadata.date) == (title, None, None)


def test_a_notice_without_its_enclosure_keeps_its_own_title():
    title = "云岭省水利厅关于印发《云岭省河道巡查办法》的通知"
    text = f"{title}\n现予印发。\n附件：\n云岭省河道巡查办法\n云岭省水利厅\n2020年1月2日"
    metadata = read(text)
    assert (metadata.title, metadata.cover, metadata.issuers) == (title, None, ("云岭省水利厅",))


@pytest.mark.parametrize(
    ("signed", "issuers"),
    [
        ("云岭省水利厅 云岭省财政厅\n云岭省气象局\n", "云岭省水利厅 云岭省财政厅 云岭省气象局"),
        ("水 利 部 财 政 部 国 家 能 源 局\n", "水利部 财政部 国家能源局"),
        ("云岭省防汛抗旱\n指挥部办公室\n", "云岭省防汛抗旱指挥部办公室"),
        ("云岭省防汛抗旱指挥部\n（云岭省水利厅代章）\n", "云岭省防汛抗旱指挥部"),
        ("附件：1.云岭省重点水库\n云岭省水利厅\n", "云岭省水利厅"),
        ("联系单位：防汛处\n云岭省水利厅\n", "云岭省水利厅"),
        ("中共云岭省委办公厅\n云岭省人民政府办公厅\n", "中共云岭省委办公厅 云岭省人民政府办公厅"),
        ("", ""),
    ],
)
def test_issuers_in_printed_order(signed, issuers):
    metadata = read(f"关于防汛的通知\n各单位：\n请做好防汛。\n{signed}二00七年十一月四日")
    assert (metadata.issuers, metadata.date) == (tuple(issuers.split()), date(2007, 11, 4))


@pytest.mark.parametrize(
    ("head", "number"),
    [
        ("云岭省人民政府令\n第19号", "云岭省人民政府令第19号"),
        ("云岭省人民政府令（第十九号）", "云岭省人民政府令第19号"),
        ("水利部 财政部 令 2022 年第 3 号", "水利部、财政部令2022年第3号"),
    ],
)
def test_an_order_and_the_rule_below_it(head, number):
    metadata = read(
        f"{head}\n《河道巡查办法》已经2022年1月7日常务会议通过，现予公布，自2022年3月1日起施行。\n"
        "省长 张三\n2022年1月20日\n河道巡查办法\n第一条 为了巡查河道，制定本办法。"
    )
    assert (metadata.title, metadata.number) == ("河道巡查办法", number)
    assert (metadata.date, metadata.effective) == (date(2022, 1, 20), date(2022, 3, 1))


def test_the_note_on_a_regulations_history():
    metadata = read(
        "青川市防洪条例\n（2003年10月31日青川市第十三届人民代表大会常务委员会第六次会议通过 "
        "2003年11月28日云岭省第十届人民代表大会常务委员会第五次会议批准 "
        "根据2012年5月10日《关于修改部分地方性法规的决定》修正）\n第一条 为了防洪，制定本条例。"
    )
    assert metadata.issuers == ("青川市人民代表大会常务委员会",)
    assert (metadata.date, metadata.revised) == (date(2003, 10, 31), date(2012, 5, 10))
    assert metadata.region == ("中国", "云岭省", "青川市")


@pytest.mark.parametrize(
    "text",
    [
        "云岭省防汛应急预案\n根据《防汛通知》（云政发〔2019〕3号），制定本预案。",
        "云岭省防汛应急预案\n1.2 编制依据\n《防汛通知》\n云政发〔2019〕3号\n",
        "云岭省防汛应急预案\n1 总则\n2019年5月6日省政府发布的《防汛办法》同时废止。",
        "云岭省防汛应急预案\n2019年5月6日省政府令第3号发布的《防汛办法》已不适应需要。",
        "关于废止云政发〔2019〕3号文件的通知\n各单位：\n该文件即行废止。",
        "关于转发《防汛通知》（云政发〔2019〕3号）的通知\n各单位：\n请执行。",
        "文件目录\n名称\t发文机关\t日期\n防汛办法\t云岭省水利厅\t2019年5月6日\n",
        "青川化工厂爆炸事故\n一、经过\n事故发生在夜间。\n2019年5月6日 21时，储罐起火。",
    ],
)
def test_another_documents_number_and_date_are_not_taken(text):
    metadata = read(text)
    assert (metadata.number, metadata.date, metadata.issuers) == (None, None, ())


@pytest.mark.parametrize(
    ("clause", "effective", "expires"),
    [
        ("本办法自发布之日起施行，有效期五年。", "2020-03-01", "2025-02-28"),
        ("本办法自公布之日起30日后施行。", "2020-03-31", None),
        ("本办法自2020年4月1日起施行，有效期至2022年12月31日。", "2020-04-01", "2022-12-31"),
        ("本办法自2020年4月1日起试行。本办法有效期为6个月。", "2020-04-01", "2020-09-30"),
        ("许可证有效期3年。", None, None),
        ("本办法规定的许可证有效期3年。", None, None),
        ("本办法规定的收费标准自2021年1月1日起执行。", None, None),
        ("本办法自印发之日起施行，《旧办法》有效期至2020年5月1日。", "2020-03-01", None),
        ("将第九条修改为：“本办法自2010年1月1日起施行。”", None, None),
    ],
)
def test_effect_and_expiry(clause, effective, expires):
    metadata = read(f"巡查办法\n一、要求\n{clause}\n云岭省水利厅\n2020年3月1日")
    expected = [day and date.fromisoformat(day) for day in (effective, expires)]
    assert [metadata.effective, metadata.expires] == expected


@pytest.mark.parametrize(
    ("text", "region"),
    [
        ("国家防汛应急预案\n" + BODY, "中国"),
        ("中华人民共和国海南自由贸易港法\n第一条 略。", "中国"),
        ("海冰应急预案\n" + BODY + "本预案由自然资源部负责解释。", "中国"),
        ("水利部关于支持云岭省防汛的通知\n各单位：\n略。\n水利部\n2020年1月2日", "中国"),
        ("关于防汛的通知\n各单位：\n略。\n国家税务总局湖南省税务局\n2020年1月2日", "中国 湖南省"),
        ("防汛应急预案\n" + BODY, ""),
        ("防汛应急预案\n依据《中华人民共和国防洪法》《国家防汛抗旱应急预案》制定。", ""),
        ("中国某某化工公司应急预案\n" + BODY, ""),
        ("青川市防汛预案\n依据《云岭省防汛条例》《青川市防洪办法》制定。", "中国 云岭省 青川市"),
        ("朝阳区防汛预案\n依据《北京市防汛应急预案》制定。", "中国 北京市 朝阳区"),
        ("2024年衡阳市防汛预案\n" + BODY, "中国 湖南省 衡阳市"),
        ("1 总则\n本区指昌平区。昌平区政府领导全区防汛，与海淀区联动。", "中国 北京市 昌平区"),
    ],
)
def test_regions(text, region):
    assert read(text).region == tuple(region.split())


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*NOTICE.split(), *"《》（）\n\t 令。", "第5号", "废止下列文件："]))
)
def test_any_jumble_is_read_with_true_spans(pieces):
    text = "".join(pieces)
    for reference in find_references(text, (), find_metadata(text, ())):
        assert text[reference.clause.start : reference.clause.end] == reference.clause.text


@pytest.mark.parametrize(
    ("repealed", "title"),
    [("《青川市防汛预案（2017年修订）》", "青川市防汛预案"), ("《青川市巡堤预案》", "")],
)
def test_an_untitled_plan_is_named_after_its_earlier_edition(repealed, title):
    assert (
        read(f"1.1 目的\n防汛。\n1.2 实施\n本预案自印发之日起实施，{repealed}同时废止。").title
        == title
    )


def test_the_first_of_an_orders_joint_issuers_is_not_its_title():
    order = "云岭省水利厅\n云岭省公安厅\n令\n第3号\n《云岭省巡堤办法》已经审议通过，现予公布。"
    assert read(order).title == "云岭省巡堤办法"
