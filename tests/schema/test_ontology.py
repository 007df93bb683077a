import pytest

from yuantu.errors import OntologyError
from yuantu.kg.subgraph import Reason, Subgraph
from yuantu.schema.ontology import bundled_ontology, load_ontology

GOOD = """
title: 水库
entities:
  Reservoir: {title: 水库, attributes: [name]}
  River: {title: 河流}
relations:
  DAMS: {title: 拦蓄, domain: [Reservoir], range: [River]}
"""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("range: [River]", "range: [Lake]", "DAMS names the unknown entity type Lake"),
        ("range: [River]", "range: []", "relations.DAMS.range"),
        ("attributes:", "atributes:", "entities.Reservoir.atributes"),
        ("  River:", "  'River) DETACH DELETE (n':", "should match pattern"),
        ("  River: {", "  DAMS: {title: 坝}\n  River: {", "DAMS is both"),
        ("title: 水库\n", "extends: absent\ntitle: 水库\n", "extends absent"),
        ("{title: 河流}", "{title: 河流", "line"),
        (GOOD, "3", "dictionary"),
        ("  River: {", "  River: {}\n  River: {", "River is declared twice"),
        (
            GOOD,
            "\n".join(["a0: &0 [x]", *(f"a{n + 1}: &{n + 1} [*{n}, *{n}]" for n in range(40))]),
            "500",
        ),
        (
            "{title: 河流}",
            "{patterns: {named: {pattern: 江$, example: 白沙河}}}",
            "its own example",
        ),
        ("{title: 河流}", "{patterns: {named: {pattern: (河, example: 白沙河}}}", "regular expr"),
    ],
)
def test_a_faulty_ontology_is_refused_and_the_fault_named(write, old, new, named):
    with pytest.raises(OntologyError, match=f"(?s)mine.yaml.*{named}"):
        load_ontology(write("mine.yaml", GOOD.replace(old, new)))


def test_an_ontology_extends_a_bundled_one(write):
    ontology = load_ontology(write("mine.yaml", f"extends: document{GOOD}"))
    assert ontology.entities.keys() - bundled_ontology("document").entities.keys() == {
        "Reservoir",
        "River",
    }


def test_a_bundled_type_takes_more_patterns_and_relations_by_its_title(write):
    declared = """
    extends: case
    entities:
      地点: {patterns: {stand: {pattern: '\\d+号机位', example: 12号机位}}}
    relations:
      停在: {domain: 对象, range: Place}
    """
    ontology, case = load_ontology(write("mine.yaml", declared)), bundled_ontology("case")
    assert ontology.prompts.entities == case.prompts.entities
    assert ontology.patterns["地点"][:-1] == case.patterns["地点"]
    assert ontology.prompts.asked_as("对象", "停在", "地点") == "地点"


def test_only_what_the_ontology_allows_is_taken(write):
    subgraph = Subgraph(load_ontology(write("mine.yaml", GOOD)))
    reservoir = subgraph.add("Reservoir", "a", name="青川水库", owner="某局", confidence=0.9)
    river, lake = subgraph.add("River", "b"), subgraph.add("Lake", "c")
    subgraph.link(reservoir, "DAMS", river)
    subgraph.link(river, "DAMS", reservoir)
    subgraph.link(river, "FEEDS", lake)

    assert subgraph.nodes == {reservoir: {"name": "青川水库", "confidence": 0.9}, river: {}}
    assert [(edge.source, edge.target) for edge in subgraph.edges] == [(reservoir, river)]
    assert subgraph.rejected == {
        (Reason.UNKNOWN_ATTRIBUTE, "Reservoir.owner"),
        (Reason.UNKNOWN_ENTITY, "Lake"),
        (Reason.OUTSIDE_DOMAIN_OR_RANGE, "River-DAMS-Reservoir"),
        (Reason.UNKNOWN_RELATION, "FEEDS"),
    }
