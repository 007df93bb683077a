"""The stored process, on both stores."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from yuantu import pipeline
from yuantu.kg import process_mapping
from yuantu.schema.process import Arrangement, Relation
from yuantu.workspace import SAMPLES

MANUAL = (Path(__file__).parents[2] / "docs/graph.md").read_text("utf-8")
BETWEEN = re.search(r"```cypher\n(MATCH [^`]*RUNS_AS[^`]*)```", MANUAL)[1]
PLAN = """青川市防汛应急预案
1 总则
为应对洪涝灾害，制定本预案。
2 应急响应
2.1 一级响应
市防办提出启动建议，经指挥长批准后，市防指启动一级响应。
（1）市委、市政府开展抢险救灾工作。
（2）市民政局调用储备物资，或由市财政局紧急采购。
（3）必要时，市公安局实施交通管制。
（4）市水利局巡查堤防。
"""
DEFINING = """云岭省水污染应急预案
1 总则
省河湖保护委员会办公室（以下简称省河湖办）负责巡查河道。
"""
USING = """云岭省抗旱应急预案
1 应急响应
省防指启动应急响应，省河湖办、省河湖保护委员会办公室负责调度水库。
"""


@pytest.fixture(scope="module")
def plan(open_empty, tmp_path_factory):
    file = tmp_path_factory.mktemp("plan") / "plan.txt"
    file.write_text(PLAN, "utf-8")
    with open_empty() as workspace:
        workspace.ingest(file)
        yield workspace


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("提出启动建议", "批准", "sequence"),
        ("提出启动建议", "巡查堤防", "sequence"),
        ("批准", "紧急采购", "sequence"),
        ("抢险救灾", "巡查堤防", "parallel"),
        ("调用储备物资", "交通管制", "parallel"),
        ("调用储备物资", "紧急采购", "choice"),
    ],
)
def test_the_manuals_query_relates_any_two_tasks(plan, first, second, relation):
    (row,) = plan.cypher(BETWEEN.replace("会商", first).replace("管制", second))
    assert (row["relation"], row["is_first"]) == (relation, True)


def test_synchronous_and_skipped_tasks(plan):
    rows = plan.cypher(
        "MATCH (b:ProcessBlock)-[a:ARRANGES]->(t:Task)<-[:PERFORMS]-(o) "
        "WHERE b.relation IN ['synchronous', 'skip'] RETURN b.relation, a.condition, o.name"
    )
    assert {tuple(row.values()) for row in rows} == {
        ("synchronous", None, "青川市委"),
        ("synchronous", None, "青川市人民政府"),
        ("skip", "必要时", "青川市公安局"),
    }


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*预案.txt")), ids=lambda file: file.stem)
def test_a_process_holds_each_required_task_once_and_draws_as_its_file(workspace, file):
    workspace.ingest(file)
    leaves = "MATCH (l:Level {kind: 'response'})-[:%s]->(t:Task) RETURN l.key, t.key"
    required, arranged = (
        sorted(tuple(row.values()) for row in workspace.cypher(leaves % path))
        for path in ("REQUIRES", "RUNS_AS]->()-[:ARRANGES*")
    )
    assert required == arranged != []
    assert workspace.diagrams(file.name) == pipeline.draw(file)


def test_a_doubtful_actor_is_still_marked_when_read_back(workspace, write, monkeypatch):
    monkeypatch.setattr("yuantu.schema.task.SURE_ACTOR", 1.1)
    workspace.ingest(write("plan.txt", PLAN))
    assert "巡查堤防&#10;【主体待核】" in workspace.diagrams("plan.txt")[0].xml


def test_a_diagram_shows_what_is_stored(workspace, write, monkeypatch):
    def backwards(response):
        return Arrangement(Relation.SEQUENCE, tuple(range(len(response.steps), 0, -1)))

    file = write("plan.txt", PLAN)
    monkeypatch.setattr(process_mapping, "arrange", backwards)
    workspace.ingest(file)
    (stored,), (direct,) = workspace.diagrams(file.name), pipeline.draw(file)
    assert replace(stored, xml="") == replace(direct, xml="")
    assert 'sourceRef="Task_2_1" targetRef="Task_1_1"' in stored.xml
    assert 'sourceRef="Task_1_1" targetRef="Task_2_1"' in direct.xml


def test_two_actors_that_fusion_makes_one_are_drawn_once(workspace, write):
    file = write("using.txt", USING)
    workspace.ingest(file)
    assert "Task_2_2" in workspace.diagrams(file.name)[0].xml
    workspace.ingest(write("defining.txt", DEFINING))
    (fused,) = workspace.diagrams(file.name)
    assert fused.steps[1].actors == ("云岭省河湖保护委员会办公室",)
    assert 'sourceRef="Task_1_1" targetRef="Task_2_1"' in fused.xml
    assert "Gateway" not in fused.xml
    workspace.remove("defining.txt")
    assert workspace.diagrams(file.name) == pipeline.draw(file)
