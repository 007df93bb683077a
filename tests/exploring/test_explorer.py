"""`Workspace.explorer` and the console's examples, on both stores."""

import re
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path

import pytest

from yuantu.errors import QueryError
from yuantu.exploring import finding, paths
from yuantu.exploring.examples import list_examples

PLAN = "云岭省防汛应急预案"


@pytest.fixture(scope="module")
def filled(workspaces, add_oddities):
    with workspaces.open_samples() as opened:
        add_oddities(opened)
        yield opened


@pytest.fixture(scope="module")
def explorer(filled):
    return filled.explorer


@pytest.fixture(scope="module")
def key(explorer):
    return lambda name, label: explorer.search(name, label).nodes[0].key


def spell(piece):
    names = {node.key: node.name for node in piece.nodes}
    return [(names[edge.source], edge.type, names[edge.target]) for edge in piece.edges]


def test_the_overview_has_the_documents_with_their_links_and_standing(filled, explorer):
    piece = explorer.overview()
    documents = {node.key: node for node in piece.nodes if node.label == "Document"}
    assert documents.keys() == {document.id for document in filled.documents()}
    assert ("云岭省防汛条例", "REPEALS", "云岭省防汛管理办法") in spell(piece)
    assert [node.name for node in documents.values() if node.notice] == ["云岭省防汛管理办法"]


def test_a_document_is_drawn_down_to_its_bodies(filled, explorer):
    piece = explorer.document(filled.document(PLAN).id)
    assert {
        (PLAN, "HAS_LEVEL", "一级响应"),
        ("一级响应", "REQUIRES", "主持会商"),
        ("云岭省人民政府省长", "PERFORMS", "主持会商"),
    } <= {*spell(piece)}
    assert "STATES" not in {edge.type for edge in piece.edges}


@pytest.mark.parametrize(
    ("question", "edge"),
    [
        ("云岭防汛一级响应要做什么", ("云岭省财政厅", "PERFORMS", "紧急下拨救灾资金")),
        ("云岭省防汛管理办法还有效吗", ("云岭省防汛条例", "REPEALS", "云岭省防汛管理办法")),
    ],
)
def test_behind_an_answer_is_what_its_clauses_state(filled, explorer, question, edge):
    piece = explorer.behind(filled.ask(question))
    assert edge in spell(piece)
    assert edge[2] in {node.name for node in piece.nodes if node.key in piece.focus}
    assert "四级响应" not in {node.name for node in piece.nodes}


def test_nothing_is_behind_an_answer_that_found_nothing(filled, explorer):
    assert explorer.behind(filled.ask("火星基地怎么办")).nodes == ()


def test_search_takes_every_word_as_plain_text(explorer, odd_name):
    def names(*asked):
        return [(node.title, node.name) for node in explorer.search(*asked).nodes]

    assert names("水利 云岭") == [("机构或岗位", "云岭省水利厅")]
    assert ("车牌", "云A12345") in names("云a123")
    assert names(odd_name, "Record") == [("表中实体", odd_name)]
    assert names(".*") == names("  ") == []


def test_search_says_when_there_may_be_more(explorer, monkeypatch):
    assert explorer.search("水利厅").is_whole
    assert not explorer.search("。", "Sentence").is_whole
    monkeypatch.setattr(finding, "FEW_DOCUMENTS", 1)
    assert not explorer.search("水利厅").is_whole
    assert explorer.search("主持会商").nodes[0].label == "Task"


def test_what_is_forbidden_is_not_named_like_a_duty(explorer):
    (node,) = explorer.search("堆放砂石", "Obligation").nodes
    assert node.name == "【禁止事项】在行洪河道内堆放砂石"


def test_pages_of_neighbours_add_up_to_their_bundle(filled, explorer):
    plan = filled.document(PLAN).id
    bundles = {bundle.label: bundle for bundle in explorer.node(plan).bundles}
    assert not {"Text", "File", "Citation", "Reference", "Findings"} & bundles.keys()
    skips = range(0, bundles["Task"].count, 15)
    pages = [explorer.expand(plan, "STATES", True, "Task", skip=skip, limit=15) for skip in skips]
    tasks = filled.cypher(
        f"MATCH (t:Task {{document: '{plan}'}}) RETURN t.key AS key ORDER BY t.start"
    )
    assert [edge.target for page in pages for edge in page.edges] == [row["key"] for row in tasks]
    assert [page.is_whole for page in pages] == [False] * (len(pages) - 1) + [True]
    assert len(pages) > 1


def test_a_bundle_has_one_direction(explorer, key):
    province = key("云岭省", "Region")
    up, down = (explorer.expand(province, "PART_OF", out, "Region") for out in (True, False))
    assert spell(up) + spell(down) == [
        ("云岭省", "PART_OF", "中国"),
        ("青川市", "PART_OF", "云岭省"),
    ]


def test_a_path_prefers_what_is_stated_to_a_shared_region(explorer, key):
    ends = key("水利厅", "Organization"), key("气象局", "Organization")
    path = explorer.path(*ends)
    assert [edge.type for edge in path.edges] == ["PERFORMS", "REQUIRES", "REQUIRES", "PERFORMS"]
    assert (path.nodes[0].key, path.nodes[-1].key) == ends
    for edge, (one, other) in zip(path.edges, pairwise(path.nodes), strict=True):
        assert {edge.source, edge.target} == {one.key, other.key}


def test_a_path_goes_through_documents_and_regions_where_it_must(explorer, key):
    ends = key("中国", "Region"), key("云A12345", "车牌")
    for path in (explorer.path(*ends), explorer.path(*ends[::-1])):
        assert {edge.type for edge in path.edges} == {"PART_OF", "IN_REGION", "MENTIONS"}
    assert len(explorer.path(ends[0], ends[0]).nodes) == 1


def test_no_path_is_told_from_no_time(explorer, key, monkeypatch):
    ends = key("乙村", "Record"), key("云A12345", "车牌")
    none = explorer.path(*ends)
    monkeypatch.setattr(paths, "SECONDS", -1)
    late = explorer.path(*ends)
    assert (none.nodes, none.is_whole, late.nodes, late.is_whole) == ((), True, (), False)


def test_an_edge_of_every_type_has_its_words_or_its_derivation(filled, explorer):
    types = [term.name for term in explorer.terms().types if term.is_drawn]
    edges = filled.cypher("MATCH (a)-[r]->(b) RETURN a.key AS a, type(r) AS type, b.key AS b")
    one_of_each = {edge["type"]: edge for edge in edges if edge["type"] in types}
    assert len(one_of_each) > 30
    for edge in one_of_each.values():
        for evidence in explorer.evidence(edge["a"], edge["type"], edge["b"]):
            assert evidence.method
            assert evidence.passages or evidence.derivation
            for quoted in evidence.passages:
                text = filled.read(quoted.document).text
                assert text[quoted.start : quoted.end] == quoted.words != ""
                assert quoted.before + quoted.words + quoted.after in text


def test_evidence_says_how_a_name_was_read(filled, explorer):
    piece = explorer.behind(filled.ask("云岭防汛一级响应要做什么"))
    edge = piece.edges[spell(piece).index(("云岭省防汛抗旱指挥部", "PERFORMS", "请求支援"))]
    (evidence,) = explorer.evidence(edge.source, edge.type, edge.target)
    (quoted,) = evidence.passages
    assert (quoted.section, quoted.words[:3], quoted.words[-4:]) == ("4.4.2", "省防指", "请求支援")
    assert evidence.method == "model"
    assert 0.5 < evidence.confidence <= 1
    assert evidence.derivation.startswith("“省防指” is read as 云岭省防汛抗旱指挥部")


def test_ontologies_are_drawn_and_so_is_a_users_own(explorer):
    assert ("Organization", "PERFORMS", "Task") in spell(explorer.ontology("plan"))
    own = explorer.ontology("mine.yaml")
    assert spell(own) == [("Accident", "酿成", "Harm")]
    assert {node.title for node in own.nodes} == {"事件", "后果", "车牌"}
    labels = {term.name: term for term in explorer.terms().labels}
    assert "name" in labels["车牌"].properties
    assert "deadline" in labels["Task"].properties


@pytest.mark.parametrize(
    ("method", "asked"),
    [
        ("node", ["gone"]),
        ("node", ["graph"]),
        ("document", ["gone"]),
        ("path", ["Region/中国", "gone"]),
        ("evidence", ["Region/中国", "CITES", "Region/中国"]),
        ("search", ["省", "Task`) DETACH DELETE n //"]),
        ("expand", ["Region/中国", "PART_OF`]-() DETACH DELETE n //", False, "Region"]),
        ("ontology", ["../plan"]),
    ],
)
def test_what_is_not_there_is_refused(explorer, method, asked):
    with pytest.raises(QueryError, match=r"no longer|There is no"):
        getattr(explorer, method)(*asked)


def test_the_manuals_example(filled, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "explorer.md").read_text("utf-8")
    monkeypatch.setattr("yuantu.workspace.Workspace", lambda: nullcontext(filled))
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("执行 ['省水利厅")


@pytest.mark.parametrize("example", list_examples(), ids=lambda example: example.title["en"])
def test_each_example_finds_something(filled, example):
    rows = filled.cypher(example.query)
    assert rows
    assert all(any(row[column] is not None for row in rows) for column in rows[0])
