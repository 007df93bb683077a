import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.extract.policies import find_triples
from yuantu.extract.policies.vocabulary import LONGEST_WORD, groups, words
from yuantu.ingest.document import parse_document
from yuantu.schema.document import Document, Kind
from yuantu.schema.metadata import Metadata
from yuantu.schema.ontology import bundled_ontology


def extract(text):
    return find_triples(Document(text, Kind.POLICY, Metadata("")))


def pairs(found):
    return [f"{r.head.span.text} {r.tail.span.text}" for r in found.relations if r.type == "作用于"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("建设大数据中心。", ["建设 大数据中心"]),
        ("（一）大力培育龙头企业", ["培育 龙头企业"]),
        ("加快推进数据共享。", ["推进 数据共享"]),
        ("探索建立容错机制。", ["建立 容错机制"]),
        ("建立健全评估制度。", ["建立健全 评估制度"]),
        ("制定实施方案。", ["制定 实施方案"]),
        ("加强组织领导。", ["加强 组织领导"]),
        ("推进大数据中心建设。", ["建设 大数据中心"]),
        ("加快推进大数据中心建设。", ["建设 大数据中心"]),
        ("推动创新平台建设。", ["建设 创新平台"]),
        ("促进软件产业高质量发展。", ["发展 软件产业"]),
        ("加强技术研发和平台建设。", ["加强 技术研发和平台建设"]),
        ("支持企业建设智能工厂。", ["建设 智能工厂"]),
        ("鼓励和引导高校培养数据人才。", ["培养 数据人才"]),
        ("建设算力中心和产业园区。", ["建设 算力中心", "建设 产业园区"]),
        ("完善财政、金融政策。", ["完善 财政、金融政策"]),
        ("建设省级实验室和创新中心。", ["建设 省级实验室和创新中心"]),
        ("培育一批骨干企业，打造10个示范基地。", ["培育 骨干企业", "打造 示范基地"]),
        ("遴选出典型案例。", ["遴选 典型案例"]),
        ("为中小企业提供咨询服务。", ["提供 咨询服务"]),
        ("制定《云岭省算力建设指南》。", ["制定 《云岭省算力建设指南》"]),
        ("建设单位应当完善管理制度。", ["完善 管理制度"]),
        ("完善审批流程，不得建设数据中心。", ["完善 审批流程"]),
    ],
)
def test_verbs_and_objects(text, expected):
    assert pairs(extract(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "不得建设数据中心。",
        "各地不再新建数据中心。",
        "严禁挪用资金，扩大使用范围。",
        "不支持企业建设数据中心。",
        "尚未建立评估制度。",
        "不得有下列行为：\n（一）建设数据中心；\n（二）扩大园区规模。",
        "建立评估制度的，另行通知。",
        "开展试点的单位，另行通知。",
        "发展改革委。",
        "坚持开放发展。",
        "二、保障措施",
        "建设数据中心",
        "联系人：建设处 0000-1234567",
        "",
    ],
)
def test_what_lays_nothing_down(text):
    assert pairs(extract(text)) == []


@pytest.mark.parametrize(
    ("thing", "expected"),
    [
        ("算力中心", "设施平台"),
        ("工业软件", "技术产品"),
        ("语音数据集", "数据信息"),
        ("产业集群", "产业"),
        ("骨干企业", "企业机构"),
        ("技能人才", "人才人员"),
        ("产业基金", "资金"),
        ("标准体系", "制度标准"),
        ("应用场景", "应用服务"),
        ("市场监管", "工作活动"),
        ("供给能力", "能力水平"),
        ("营商环境", "其他事项"),
    ],
)
def test_an_object_has_the_type_of_its_last_word(thing, expected):
    verb, found = extract(f"完善{thing}。").entities
    assert (verb.type, verb.attributes) == ("举措", {"kind": "完善"})
    assert (found.type, found.span.text) == (expected, thing)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "省发展改革委要完善价格政策，建立评估制度。",
            ["省发展改革委 承担 完善", "省发展改革委 承担 建立"],
        ),
        (
            "省科技厅要支持企业建设实验室，培养技能人才。",
            ["企业 承担 建设", "省科技厅 促使 建设"],
        ),
        (
            "完善价格政策。（省财政厅牵头，省商务厅配合）",
            ["省财政厅 负责 完善", "省商务厅 负责 完善"],
        ),
        ("完善价格政策。（责任单位：省财政厅）\n建立评估制度。", ["省财政厅 负责 完善"]),
        ("完善价格政策。（责任单位：省财政厅；考核单位：省审计厅）", ["省财政厅 负责 完善"]),
        ("对困难企业要给予租金补贴。", []),
    ],
)
def test_bodies(text, expected):
    roles = [r for r in extract(text).relations if r.type != "作用于"]
    assert [f"{r.head.span.text} {r.type} {r.tail.span.text}" for r in roles] == expected


def test_a_covering_notice_is_skipped():
    text = (
        "青川市人民政府关于印发青川市算力发展行动方案的通知\n各区人民政府：\n"
        "现将《青川市算力发展行动方案》印发给你们，请认真落实各项任务。\n青川市人民政府\n2024年3月1日\n"
        "青川市算力发展行动方案\n一、总体要求\n建设算力中心。\n二、重点任务\n培育骨干企业。"
    )
    assert pairs(find_triples(parse_document(text))) == ["建设 算力中心", "培育 骨干企业"]


def test_the_lists_agree_with_each_other_and_the_ontology():
    assert words("final") <= words("nominal") <= groups("verbs").keys()
    assert max(map(len, [*groups("verbs"), *groups("heads"), *words("deed")])) <= LONGEST_WORD
    ontology = bundled_ontology("policy")
    titles = {ontology.entities[label].title for label in ontology.relations["ACTS_ON"].range}
    assert set(groups("heads").values()) == titles


PIECES = "加快|推进|建设|支持|企业|平台|省财政厅|要|不得|和|、|，|。|（|）|负责|《|的|一批| |\n"


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=30).map("".join))
def test_spans_are_true_and_the_ontology_allows_all(noise):
    text = f"省财政厅要建设平台。{noise}。"
    found, ontology = extract(text), bundled_ontology("policy")
    labels = {declared.title: label for label, declared in ontology.entities.items()}
    relations = {declared.title: declared for declared in ontology.relations.values()}
    for entity in found.entities:
        assert text[entity.span.start : entity.span.end] == entity.span.text != ""
        assert entity.method == "rule"
        assert entity.attributes.keys() <= ontology.entities[labels[entity.type]].attributes
    for relation in found.relations:
        assert labels[relation.head.type] in relations[relation.type].domain
        assert labels[relation.tail.type] in relations[relation.type].range
