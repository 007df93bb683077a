"""The samples' graph, and the limits on a user's query, on both stores."""

import pytest

from yuantu.errors import QueryError
from yuantu.schema.ontology import bundled_ontology


def test_the_samples_have_their_kinds(samples):
    kinds = sorted(document.kind for document in samples.documents())
    assert kinds == ["case"] * 10 + ["plan"] * 2 + ["policy"] * 4 + ["regulation"] * 2 + ["sheet"]


def test_all_that_is_stored_is_ours_and_in_the_ontology(samples):
    allowed = {
        (source, name, target)
        for kind in ("plan", "regulation", "policy", "case")
        for name, relation in bundled_ontology(kind).relations.items()
        for source in relation.domain
        for target in relation.range
    }
    assert samples.cypher("MATCH (n) WHERE NOT n:Yuantu OR n.rejected IS NOT NULL RETURN n") == []
    rows = samples.cypher("MATCH (a)-[r]->(b) RETURN DISTINCT labels(a), type(r), labels(b)")
    assert len(rows) > 20
    for source, relation, target in (row.values() for row in rows):
        assert (*set(source) - {"Yuantu"}, relation, *set(target) - {"Yuantu"}) in allowed


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("(x:Task)", "action"),
        ("()-[x:PERFORMS]->()", "mention"),
        ("()-[x:RECEIVES]->()", "mention"),
        ("()-[x:REPEALS]->()", "clause"),
        ("(x:Threshold)", "figure"),
        ("(x:Attribute)", "value"),
    ],
)
def test_what_is_extracted_points_at_its_own_words(samples, pattern, words):
    texts = {
        row["t"]["document"]: row["t"]["text"] for row in samples.cypher("MATCH (t:Text) RETURN t")
    }
    found = [row["x"] for row in samples.cypher(f"MATCH {pattern} RETURN x")]
    assert found
    for x in found:
        assert texts[x["document"]][x["start"] : x["end"]] == x[words]
        assert x["method"] in ("rule", "model")
        assert 0 < x["confidence"] <= 1
        assert "section" in x


def test_thresholds_are_data(samples):
    rows = samples.cypher(
        "MATCH (l:Level {level: 3})-[:STARTS_WHEN]->()-[:HAS_THRESHOLD]->(t) "
        "RETURN t.lower AS low, t.lower_included AS a, t.upper AS high, "
        "t.upper_included AS b, t.unit AS unit ORDER BY low"
    )
    assert [list(row.values()) for row in rows] == [
        [10, True, 20, False, "人"],
        [20_000, True, 50_000, False, "人"],
    ]


def test_values_come_back_alike(samples):
    (row,) = samples.cypher(
        "MATCH path = (r:Region {name: '云岭省'})-[:PART_OF]->() "
        "RETURN [r] AS nodes, path, date('2025-05-06') AS day, null AS none, {half: 0.5} AS map"
    )
    assert row["nodes"][0]["path"] == ["中国", "云岭省"]
    assert [node["name"] for node in row["path"]["nodes"]] == ["云岭省", "中国"]
    assert (row["day"], row["none"], row["map"]) == ("2025-05-06", None, {"half": 0.5})


@pytest.mark.parametrize(
    "query",
    [
        "MATCH (d:Document) WITH d ORDER BY d.title SKIP 1 LIMIT 2 RETURN collect(d.title)",
        "MATCH (d:Document) OPTIONAL MATCH (d)-[:CONTAINS*1..3]->(s) RETURN d.kind, count(s)",
        "MATCH (t:Task) WHERE EXISTS { MATCH (t)<-[:PERFORMS]-() } RETURN count(t)",
        "MATCH (a:Level {level: 1}), (b:Region) MATCH p = shortestPath((a)-[*..6]-(b)) RETURN p",
        "UNWIND [1, 2] AS n RETURN n UNION RETURN 3 AS n",
        "MATCH (t:Task) WHERE t.key STARTS WITH '' RETURN [(o)-[:PERFORMS]->(t) | o.name] AS names",
        "MATCH ()-[r:PERFORMS]->() RETURN count(r);",
        "CALL db.labels()",
    ],
)
def test_queries_that_only_read_are_run(samples, query):
    assert samples.cypher(query)


@pytest.mark.parametrize(
    "query",
    [
        "CREATE (:Yuantu {key: 'x'})",
        "MATCH (n) DETACH DELETE n",
        "MATCH (n:Task) SET n.action = '' RETURN n",
        "MATCH (n:Task) CALL { WITH n REMOVE n.action } RETURN n",
        "FOREACH (n IN [1] | MERGE (:Other))",
        "PROFILE MATCH (n) DETACH DELETE n",
        "DROP INDEX yuantu_document",
        "CALL db.createLabel('X')",
        "CALL dbms.listConfig()",
        "SHOW USERS",
        "LOAD CSV FROM '{file}' AS line RETURN line",
        "MATCH (n RETURN n",
        "",
    ],
)
def test_other_queries_are_refused(samples, dump, write, query):
    before = dump(samples)
    with pytest.raises(QueryError):
        samples.cypher(query.replace("{file}", write("own.csv", "a,b").as_uri()))
    assert dump(samples) == before
