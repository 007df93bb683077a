import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.extract.regulations import find_provisions
from yuantu.ingest.document import parse_document
from yuantu.schema.document import Kind
from yuantu.schema.ontology import bundled_ontology


def read(*articles):
    articles = ("为了防御洪水，制定本条例。", *articles, "本条例自公布之日起施行。")
    lines = (f"第{n}条 {words}" for n, words in zip("一二三四五六", articles, strict=False))
    document = parse_document("\n".join(["云岭省河道条例", *lines]), kind=Kind.REGULATION)
    return document.text, find_provisions(document)


def tails(found, head, title):
    return "|".join(r.tail.span.text for r in found.relations if (r.head, r.type) == (head, title))


def pairs(found, title):
    return [(r.head.span.text, r.tail.span.text) for r in found.relations if r.type == title]


# Each obligation is written as party/modality/action/circumstances.
OBLIGATIONS = {
    "学校、医院应当组织演练，不得拖延。": [
        "学校|医院/must/组织演练/",
        "学校|医院/must_not/拖延/",
    ],
    "学校、医院的负责人可以下令撤离。": ["学校、医院的负责人/may/下令撤离/"],
    "施工单位发现险情的，应当停工；不得隐瞒。": [
        "施工单位/must/停工/施工单位发现险情的",
        "施工单位/must_not/隐瞒/施工单位发现险情的",
    ],
    "未经批准，任何人不得采砂。": ["任何人/must_not/采砂/未经批准"],
    "禁止任何单位和个人围垦河道。": ["任何单位和个人/must_not/围垦河道/"],
    "国家禁止围垦河道。": ["/must_not/围垦河道/"],
    "预案应当包括撤离路线。": ["/must/包括撤离路线/"],
    "堤防应当由水利部门负责维护。": ["水利部门/must/由水利部门负责维护/"],
    "申请人提交补正材料的，应当予以受理。": ["/must/予以受理/申请人提交补正材料的"],
    "施工单位不得设障，确保行洪。": ["施工单位/must_not/设障/"],
    "船员应当离船，但抢险的除外。": ["船员/must/离船/但抢险的除外"],
    "双方应当复述.管制员不得离岗.": ["双方/must/复述/", "管制员/must_not/离岗/"],
    "按计划航行的船舶未经批准，不得改道。": ["/must_not/改道/按计划航行的船舶未经批准"],
    "依法应当审批的，适用本条例。": [],
    "将第三条修改为：“学校应当组织演练。”": [],
    "在汛期，水库管理单位应当履行下列职责：\n（一）巡查大坝；\n（二）不得擅自蓄水。": [
        "水库管理单位/must/履行下列职责/在汛期",
        "水库管理单位/must/巡查大坝/在汛期",
        "水库管理单位/must_not/擅自蓄水/在汛期",
    ],
    "有下列情形之一的，学校应当停课：\n（一）校舍进水；\n（二）道路中断。": [
        "学校/must/停课/有下列情形之一的|校舍进水|道路中断"
    ],
}


@pytest.mark.parametrize(("article", "expected"), OBLIGATIONS.items())
def test_obligations(article, expected):
    _, found = read(article)
    assert [
        f"{tails(found, e, '约束')}/{e.attributes['modality']}/{e.span.text}/"
        + tails(found, e, "适用于")
        for e in found.entities
        if e.type == "义务"
    ] == expected


def test_penalties_keep_their_kind_amount_authority_and_aggravation():
    _, found = read(
        "擅自采砂的，由水利部门责令改正；逾期不改正的，处一万元以上五万元以下的罚款；"
        "构成犯罪的，依法追究刑事责任。"
    )
    assert [
        (dict(e.attributes), tails(found, e, "决定机关"), tails(found, e, "适用于"))
        for e in found.entities
        if e.type == "处罚"
    ] == [
        ({"kind": "order"}, "水利部门", ""),
        ({"kind": "fine", "least_yuan": "10000", "most_yuan": "50000"}, "水利部门", "逾期不改正的"),
        ({"kind": "criminal"}, "", "构成犯罪的"),
    ]
    assert {violation for violation, _ in pairs(found, "处以")} == {"擅自采砂的"}


@pytest.mark.parametrize(
    ("penalty", "punished"),
    [
        ("违反本条例第二条第二款规定的，给予警告。", ["围垦河道"]),
        ("违反本条例第二条规定的，给予警告。", ["设置警示标志", "围垦河道"]),
        ("违反本条例第二条规定，未设置警示标志的，给予警告。", ["设置警示标志"]),
        ("有下列行为之一的，给予警告：\n（一）围垦河道的；\n（二）毁坏堤防的。", ["围垦河道"]),
        ("设置警示标志的，给予警告。", []),
        ("违反《云岭省水法》第二条规定的，给予警告。", []),
    ],
)
def test_a_penalty_is_tied_to_the_obligation_that_it_punishes(penalty, punished):
    _, found = read("施工单位应当设置警示标志。\n禁止围垦河道。", penalty)
    assert pairs(found, "罚则") == [(action, "给予警告") for action in punished]


@pytest.mark.parametrize(
    ("article", "expected"),
    [
        ("本条例所称汛期，是指五月至九月。", [("汛期", "五月至九月")]),
        (
            "下列用语的含义：\n（一）“险工”，是指易出险的堤段；\n（二）滩地：两堤之间的陆地。",
            [("险工", "易出险的堤段"), ("滩地", "两堤之间的陆地")],
        ),
        ("本条例所称河道不包括渠道。", []),
        ("市长是指挥长。", []),
    ],
)
def test_terms(article, expected):
    assert pairs(read(article)[1], "是指") == expected


PIECES = [
    *OBLIGATIONS,
    *"，；。：“”（）的\n",
    "应当",
    "禁止",
    "\n（一）",
    "是指",
    "违反本法第二条",
    "处罚款",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_true_spans_that_the_ontology_allows(article):
    text, found = read(article)
    ontology = bundled_ontology("regulation")
    labels = {declared.title: label for label, declared in ontology.entities.items()}
    relations = {declared.title: declared for declared in ontology.relations.values()}
    for entity in found.entities:
        assert text[entity.span.start : entity.span.end] == entity.span.text != ""
        assert entity.attributes.keys() <= ontology.entities[labels[entity.type]].attributes
    for relation in found.relations:
        assert labels[relation.head.type] in relations[relation.type].domain
        assert labels[relation.tail.type] in relations[relation.type].range
