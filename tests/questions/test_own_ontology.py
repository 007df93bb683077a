"""A user's ontology, from `ingest` to answers."""

import re

import pytest

from yuantu import extractor, pipeline
from yuantu.errors import OntologyError
from yuantu.extract.finders import Finder
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.span import Span

ACCIDENTS = """
entities:
  Accident: {title: 事件}
  Harm: {title: 后果}
  车牌:
    patterns:
      plate: {pattern: '云[A-Z]\\d{5}', example: 云A12345}
relations:
  酿成: {title: 产生, domain: Accident, range: Harm}
"""
NEWS = "青川市槽罐车事故通报\n5月6日，云A12345槽罐车侧翻，液氨泄漏，造成2人中毒。"
PEOPLE = """
entities:
  Person: {title: 人物}
  Company: {title: 公司}
  Origin: {title: 籍贯, role: true}
relations:
  FROM: {title: 籍贯, domain: Person, range: Origin}
  FATHER: {title: 父亲, domain: Person, range: Person}
  FOUNDED: {title: 创办, domain: Person, range: Company}
"""
STATED = {
    ("人物", "籍贯", "籍贯"): r"(\w{2,3})的籍贯是(\w+)",
    ("人物", "父亲", "人物"): r"(\w{2,3})的父亲是(\w+)",
    ("人物", "创办", "公司"): r"(\w{2,3})创办了(\w+)",
}
LIVES = """人物小传
张三的籍贯是云溪。
张三的父亲是张大山。
张大山的父亲是张老根。
张三创办了青禾米业。
"""


def find_stated(document, _patterns):
    relations = [
        Relation(
            relation,
            Entity(head, Span(match[1], *match.span(1))),
            Entity(tail, Span(match[2], *match.span(2))),
        )
        for (head, relation, tail), pattern in STATED.items()
        for match in re.finditer(pattern, document.text)
    ]
    return Extraction.join(Extraction((r.head, r.tail), (r,)) for r in relations)


def own_nodes(workspace):
    query = "MATCH (n:Yuantu) WHERE n.ontology IS NOT NULL RETURN n ORDER BY n.start"
    return [row["n"] for row in workspace.cypher(query)]


def test_what_extract_finds_is_in_the_graph_under_its_own_labels(workspace, write):
    ontology = write("mine.yaml", ACCIDENTS)
    workspace.ingest(write("a.txt", NEWS), ontology=ontology)
    (found,) = extractor.Extractor(ontology)(NEWS)
    expected = {(title, own["text"], own["start"]) for title in found for own in found[title]}
    assert {(n["title"], n["name"], n["start"]) for n in own_nodes(workspace)} == expected
    assert workspace.cypher("MATCH (n:车牌) RETURN n.name AS name") == [{"name": "云A12345"}]
    query = "MATCH (:Accident)-[r:酿成]->(h:Harm) RETURN DISTINCT r.title AS title, h.name AS name"
    assert workspace.cypher(query) == [{"title": "产生", "name": "2人中毒"}]
    assert workspace.cypher("MATCH (n:Loss) RETURN n.title AS title") == [{"title": "后果"}]
    workspace.remove("a.txt")
    assert own_nodes(workspace) == []


def test_importing_again_loses_nothing(workspace, write, monkeypatch):
    def ingest(file, **options):
        return workspace.ingest(file, **options)[0].status

    file, ontology = write("a.txt", NEWS), write("mine.yaml", ACCIDENTS)
    assert [ingest(file), ingest(file, ontology=ontology)] == ["added", "updated"]
    before = own_nodes(workspace)
    same = write("copy.yaml", f"# A comment{ACCIDENTS}")
    assert [ingest(file, ontology=same), ingest(file)] == ["unchanged", "unchanged"]
    monkeypatch.setattr(pipeline, "RULES_VERSION", pipeline.RULES_VERSION + 1)
    monkeypatch.setenv("YUANTU_WORKERS", "0")  # A worker process would not see the patch.
    assert ingest(file) == "updated"
    assert own_nodes(workspace) == before

    spaced = NEWS.replace("，云", "，\n云").replace("通报\n", "通 报\n")
    ingest(write("b.txt", spaced))
    text = workspace.cypher("MATCH (t:Text) RETURN t.text AS text")[0]["text"]
    assert [text[n["start"] : n["end"]] for n in own_nodes(workspace)] == [
        n["name"] for n in before
    ]

    assert ingest(write("a.txt", NEWS + "伤者已出院。"), replace=True) == "failed"
    narrower = write("other.yaml", "entities: {Harm: {title: 后果}}")
    assert ingest(write("c.txt", NEWS), ontology=narrower) == "updated"
    assert {n["title"] for n in own_nodes(workspace)} == {"后果"}


def test_a_bundled_type_that_is_extended_is_written_once(workspace, write):
    workspace.ingest(write("a.txt", NEWS), kind="case", ontology=write("o.yaml", "extends: case"))
    assert workspace.cypher("MATCH (n:Loss) RETURN n.name AS name") == [{"name": "2人中毒"}]


def test_untrained_prompts_are_named(workspace, write):
    with pytest.warns(UserWarning, match="籍贯"):
        workspace.ingest(write("a.txt", NEWS), ontology=write("o.yaml", "[事件, 籍贯]"))


def test_a_clash_is_refused_before_anything_is_written(workspace, write, dump):
    workspace.ingest(write("a.txt", NEWS), ontology=write("mine.yaml", ACCIDENTS))
    before = dump(workspace)
    labels = ["Task", "document", "Graph", "Loss", "CAUSES", "酿成", "HARM"]
    clashes = {name: f"entities: {{{name}: {{title: 事件}}}}" for name in labels}
    for name in ("Harm", "Section", "CONTAINS", "MENTIONS"):
        clashes[name] = f"entities: [事件]\nrelations: {{{name}: {{domain: 事件, range: 事件}}}}"
    for name, declared in clashes.items():
        with pytest.raises(OntologyError, match=f"ontology's {name} "):
            workspace.ingest(write("b.txt", "另一起事故"), ontology=write("o.yaml", declared))
    assert dump(workspace) == before


@pytest.fixture
def people(workspace, write, monkeypatch):
    """No bundled model knows these prompts, so patterns stand in for one of the user's."""
    monkeypatch.setattr(extractor, "choose_finder", lambda asked: Finder(asked, find_stated))
    monkeypatch.setenv("YUANTU_WORKERS", "0")  # A worker process would not see the patch.
    files = (
        write("a.txt", LIVES),
        write("b.txt", "乡贤录\n张大山的籍贯是白沙。\n李四创办了白沙茶厂。"),
    )
    workspace.ingest(*files, ontology=write("people.yaml", PEOPLE))
    return workspace


def test_attributes_relations_and_two_hops(people):
    origin, father = "【张三】籍贯：云溪", "【张三】父亲：张大山"
    founded = "【张三】创办：青禾米业"
    expected = {
        "张三的籍贯是什么": [origin],
        "張三是哪裡人": [origin],
        "张三的父亲是谁": [father],
        "张大山是谁的父亲": [father],
        "张大山的父亲是谁": ["【张大山】父亲：张老根"],
        "张大山和张三是什么关系": [father],
        "谁创办了青禾米业": [founded],
        "青禾米业是谁创办的": [founded],
        "张三创办了哪家公司": [founded],
        "谁的籍贯是云溪": [origin],
        "介绍一下张三": [origin, father, founded],
        "张三的父亲的父亲是谁": [father, "【张大山】父亲：张老根"],
        "张三的父亲的籍贯": [f"{father}（见《人物小传》）", "【张大山】籍贯：白沙"],
        "创办青禾米业的人的籍贯是哪里": [founded, origin],
    }
    assert {q: people.ask(q).answer.splitlines()[1:] for q in expected} == expected
    assert people.ask("张三的籍贯").sources[0].quote == "张三的籍贯是云溪。"
    assert "白沙" in people.ask("那张大山呢", after=people.ask("张三的籍贯是什么")).answer


def test_what_no_relation_states_is_not_found(people):
    questions = [
        "张三的母亲是谁",
        "李四的籍贯",
        "张老根的父亲是谁",
        "张三和李四是什么关系",
        "张三的父亲的母亲是谁",
    ]
    assert [q for q in questions if people.ask(q).template == "entity_relation"] == []
    assert not people.ask("张三丰的籍贯是什么").found
