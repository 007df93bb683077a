"""A sound fictional draft, with one edit at a time, through the reader and the shipped model."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.audit import audit_plan
from yuantu.extract.tasks import find_tasks
from yuantu.ingest.document import parse_document
from yuantu.schema.document import Kind

DRAFT = Path(__file__).with_name("draft.txt").read_text("utf-8")
LAST_MEMBER, LAST_ITEM = "市卫生健康委。", "（2）市水利局调度水库泄洪。"
RECOVERY = "5 后期处置\n洪水退去后，市水利局修复水毁工程。\n"
IDLE = {LAST_MEMBER: "市卫生健康委、市教育局。"}
NO_DRAINER = {"（3）市住建局": "（3）", "市住房和城乡建设局、": ""}


def audit(edits, text=DRAFT, *, with_model=True):
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new, 1)
    document = parse_document(text, kind=Kind.PLAN)
    result = audit_plan(document, find_tasks(document) if with_model else ())
    for place in (place for finding in result.findings for place in finding.places):
        assert text[place.start : place.end] == place.quote != ""
    return result


def item(words):
    return {LAST_ITEM: f"{LAST_ITEM}\n（3）{words}"}


@pytest.mark.parametrize(
    ("edits", "kind", "section", "words"),
    [
        (NO_DRAINER, "no_actor", "4.1.2", "抢排城区积水"),
        (item("必要时，组织低洼地区群众转移。"), "no_actor", "4.2.2", "群众转移"),
        ({"市水利局修复": "及时修复"}, "no_actor", "5", "水毁工程"),
        ({"向市防指报送": "报送"}, "no_recipient", "4.1.2", "降雨预报"),
        (item("市应急管理局在2小时内上报灾情。"), "no_recipient", "4.2.2", "上报灾情"),
        (item("市应急管理局及时报告有关情况。"), "no_recipient", "4.2.2", "报告有关情况"),
        (IDLE, "idle_member", "2.1", "市教育局"),
        (item("市公安局实行交通管制。"), "not_a_member", "4.2.2", "市公安局"),
        ({"、10人以下": "、8人以下"}, "threshold_gap", "4.1.1", "8人以下"),
        ({"2万人以上。": "3万人以上。"}, "threshold_gap", "4.1.1", "3万人以上"),
        (
            {"、10人以下": "、10人以下（不含）", "10人以上": "超过10人"},
            "threshold_gap",
            "4.1.1",
            "10人",
        ),
        ({"、10人以下": "、15人以下"}, "threshold_overlap", "4.1.1", "15人以下"),
        ({"3人以上、10人以下": "3～10人"}, "threshold_overlap", "4.1.1", "3～10人"),
        ({"5000人以上、2万人以下": "5万人以上"}, "threshold_overlap", "4.1.1", "5万人以上"),
        ({"5000人以上、2万人以下": "2万人以上"}, "threshold_overlap", "4.1.1", "2万人以上"),
        ({"3人以上、10人以下": "10人以上、30人以下"}, "threshold_overlap", "4.1.1", "30人以下"),
        ({RECOVERY: ""}, "missing_part", "6", "善后处置"),
        ({"泄洪。": "泄洪，并按照4.3.2执行。"}, "broken_reference", "4.2.2", "4.3.2"),
        ({"泄洪。": "泄洪，措施见4.1.2和4.5节。"}, "broken_reference", "4.2.2", "to 4.5,"),
        ({"泄洪。": "泄洪（见附件2）。"}, "broken_reference", "4.2.2", "not in this copy"),
        ({"泄洪。": "泄洪，并执行本预案第九章。"}, "broken_reference", "4.2.2", "第九章"),
    ],
)
def test_a_hole_is_found_and_nothing_else(edits, kind, section, words):
    (finding,) = audit(edits).findings
    assert (finding.kind, finding.section) == (kind, section)
    assert words in finding.quote + finding.message


SOUND = {
    "as it is": {},
    "a lead-in names the actor": {
        "（1）市卫健委派出医疗队救治伤员。": "市卫健委采取以下措施：\n（1）派出医疗队救治伤员。",
        LAST_ITEM: "（2）开展灾后防疫。",
    },
    "a heading names the actor": {RECOVERY: RECOVERY + "5.1 市水利局\n清除河道淤泥。\n"},
    "the subject carries on": {LAST_ITEM: "（2）开展灾后防疫。"},
    "the subject is no body": item("渔船回港避风。"),
    "the actor comes late": item("必要时，由交警实行交通管制。"),
    "a report goes by the rules": item("市水利局按规定逐级上报险情。"),
    "a report goes to the public": item("市水利局及时向社会通报汛情。"),
    "one rule covers all reports": item(
        "市水利局及时上报险情。\n（4）各成员单位每日向市防指报告。"
    ),
    "a duty is summed up": {"3 监测预警": "3 监测预警\n市水利局：负责监测水情；及时报告损失情况。"},
    "another section says who gets a body's reports": item("市水利局及时上报险情。")
    | {"暴雨预警。": "暴雨预警。\n市水利局每日向市\n防指报告水情。"},
    "another section says who gets departments' reports": item("有关主管部门每周上报旱情。")
    | {"暴雨预警。": "暴雨预警。\n有关部门及时向市防指报告旱情。"},
    "a notice to drivers": item("公安部门及时通报道路通行情况。"),
    "only the command sets up a post": item("视情设立现场指挥部，指导抢险救灾工作。"),
    "only the command asks for help": item("根据需要，向省防指申请物资支援。"),
    "a chapter's lead-in names the actor": {
        RECOVERY: "5 后期处置\n当地政府做好善后工作。\n征用的物资应当归还。\n"
        "5.1 水毁修复\n对影响防洪安全的水毁工程，应尽快修复。\n"
    },
    "a related body": item("市公安局实行交通管制。")
    | {LAST_MEMBER: LAST_MEMBER + "\n有关单位：市公安局。"},
    "a member acts as a class": IDLE | item("教育、水利等部门组织学校停课。"),
    "members act by their duties": IDLE | item("其他成员单位按职责分工做好有关工作。"),
    "duties are in an absent text": IDLE | {"3 监测预警": "成员单位职责另行规定。\n3 监测预警"},
    "a higher government's body": item("省水利厅派出专家组。"),
    "a lower government's body": item("县公安局实行交通管制。"),
    "a company": item("市供电公司抢修线路。"),
    "a class": item("公安部门实行交通管制。"),
    "an open list": item("市公安局实行交通管制。") | {LAST_MEMBER: "市卫生健康委及其他有关部门。"},
    "whole numbers meet": {"3人以上、10人以下": "3～9人"},
    "以下 may include": {"、10人以下": "、9人以下"},
    "open bands nest": {"5000人以上、2万人以下": "5000人以上"},
    "an open band holds the next": {"3人以上、10人以下": "3人以上"},
    "an open band starts with the next": {"3人以上、10人以下": "10人以上"},
    "another measure": {"死亡3人以上、10人以下": "重伤3人以上、50人以下"},
    "another place": {"死亡3人以上、10人以下": "城区死亡3人以上、50人以下"},
    "an abridged plan": {RECOVERY: "", "应急预案\n": "应急预案（简本）\n"},
    "a section that exists": {"泄洪。": "泄洪，并按照4.1.2执行，保障见第六章。"},
    "an item that exists": {"泄洪。": "泄洪，见4.1.2.3。"},
    "a figure": {"泄洪。": "泄洪，按照8.5米的水位控制。"},
    "another document's section": {"泄洪。": "泄洪，按照《云岭省防汛应急预案》中的规定执行4.7节。"},
    "a law's article": {"泄洪。": "泄洪，依照第四十五条办理。"},
    "an appendix that is listed": {
        "泄洪。": "泄洪（见附件2）。",
        "施行。\n": "施行。\n附件：1.通讯录\n2.水库名录\n",
    },
}


@pytest.mark.parametrize("edits", SOUND.values(), ids=SOUND)
def test_what_only_looks_like_a_hole(edits):
    assert audit(edits).findings == ()


def test_a_repeated_hole_is_one_finding():
    (finding,) = audit({"向市防指报送": "报送"} | item("市气象局每小时报送降雨预报。")).findings
    assert [place.section for place in finding.places] == ["4.1.2", "4.2.2"]


def test_a_missing_part_cites_its_neighbour_s_number_once():
    (finding,) = audit({RECOVERY: ""}).findings
    assert (finding.section, finding.quote) == ("6", "应急保障")


def test_what_could_not_be_checked_is_said():
    assert [reason.split(":")[0] for reason in audit({}).unchecked] == ["Repealed bases"]
    reasons = [reason.split(":")[0] for reason in audit({}, "市水利局巡查堤防。").unchecked]
    assert reasons == ["Repealed bases", "References", "The six parts", "Thresholds", "Members"]


@settings(max_examples=40)
@given(st.integers(4, 29))
def test_two_bands_against_counting(top):
    edits = {"3人以上、10人以下": f"3～{top}人"}
    starts = [(3 <= dead <= top) + (10 <= dead < 30) for dead in range(3, 30)]
    expected = ["threshold_gap"] * (0 in starts) + ["threshold_overlap"] * (2 in starts)
    kinds = [finding.kind for finding in audit(edits, with_model=False).findings]
    assert [kind for kind in kinds if kind.startswith("threshold")] == expected


@settings(max_examples=60)
@given(
    st.lists(
        st.sampled_from([*DRAFT.splitlines(), "见附件", "见第十章", "成员：", "附件："]), min_size=1
    )
)
def test_any_jumble_of_lines_is_cited_rightly(lines):
    audit({}, "\n".join(lines), with_model=False)
