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
    "被检查单位和个人应当配合。": ["被检查单位和个人/must/配合/"],
    "矿山企业，运输企业，应当演练。": ["矿山企业|运输企业/must/演练/"],
    "船长是第一责任人，应当值守。": ["船长/must/值守/"],
    "在汛期，船员到达现场后，应当报告。": ["船员/must/报告/在汛期|船员到达现场后"],
    "企业应当设岗；从业人员不足十人的，可以兼任。": [
        "企业/must/设岗/",
        "企业/may/兼任/从业人员不足十人的",
    ],
    "设计有缺陷的，不予批准，并不得开工。": ["/must_not/开工/设计有缺陷的"],
    "学校除应当停课外，还应当报告。": ["学校/must/停课/", "学校/must/报告/"],
    "骗取许可的，给予警告；当事人三年内不得申请。": ["当事人/must_not/申请/骗取许可的|三年内"],
    "接受方应当复述。": ["接受方/must/复述/"],
    "信号可以是灯光。": [],
    "学校应当履行下列职责：\n（一）巡查校舍，发现险情的，应当报告；\n（二）演练。": [
        "学校/must/履行下列职责/",
        "学校/must/巡查校舍/",
        "学校/must/报告/发现险情的",
        "学校/must/演练/",
    ],
    "在河道管理范围内从事工程建设活动并且可能影响堤防安全和河势稳定\n的，施工单位应当停工。": [
        "施工单位/must/停工/在河道管理范围内从事工程建设活动并且可能影响堤防安全和河势稳定\n的"
    ],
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


# Each penalty is written as violation/penalty/authority/circumstance.
PENALTIES = {
    "水利部门发现擅自采砂的，责令改正。": ["擅自采砂的/责令改正/水利部门/"],
    "擅自采砂的，由水利部门扣留船只，给予警告。": ["擅自采砂的/给予警告/水利部门/"],
    "瞒报的，由上级机关责令改正，给予处分。": [
        "瞒报的/责令改正/上级机关/",
        "瞒报的/给予处分/上级机关/",
    ],
    "瞒报的，由水利部门按照下列规定处罚：\n（一）发生一般事故的，给予警告；\n（二）其他。": [
        "瞒报的/给予警告/水利部门/发生一般事故的"
    ],
    "有下列行为之一的，责令改正：\n（一）采砂的，给予警告；\n（二）取土的。": [
        "采砂的/责令改正//",
        "取土的/责令改正//",
        "采砂的/给予警告//",
    ],
    "故意落水的，学校不承担赔偿责任。": [],
    "情节严重的，给予警告。": [],
}


@pytest.mark.parametrize(("article", "expected"), PENALTIES.items())
def test_penalties(article, expected):
    _, found = read(article)
    assert [
        f"{r.head.span.text}/{r.tail.span.text}/{tails(found, r.tail, '决定机关')}/"
        + tails(found, r.tail, "适用于")
        for r in found.relations
        if r.type == "处以"
    ] == expected


def test_a_violation_of_the_preceding_paragraph_breaches_only_that():
    _, found = read("学校应当演练。\n禁止围垦河道。\n违反前款规定的，给予警告。")
    assert pairs(found, "罚则") == [("围垦河道", "给予警告")]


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
        ("需要时，指明水位。", []),
        (
            "险情是指下列情形：\n（一）管涌；\n（二）滑坡。",
            [("险情", "下列情形：\n（一）管涌；\n（二）滑坡")],
        ),
    ],
)
def test_terms(article, expected):
    assert pairs(read(article)[1], "是指") == expected


PIECES = [
    *OBLIGATIONS,
    *PENALTIES,
    *"，；。：“”（）的\n",
    "应当",
    "禁止",
    "\n（一）",
    "是指",
    "违反本法第二条",
    "处罚款",
]


@settings(max_examples=150)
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


def test_whoever_bears_the_cost_is_not_the_authority():
    _, found = read("擅自设障的，由水利部门强制清除，所需费用由违法者承担，并处一万元以下的罚款。")
    assert {authority for _, authority in pairs(found, "决定机关")} == {"水利部门"}
