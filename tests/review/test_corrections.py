"""Correcting tasks, triples and names, on both stores."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from yuantu import pipeline
from yuantu.errors import CorrectionError, StaleItemError
from yuantu.ingest.document import parse_document
from yuantu.kg.documents import add_document
from yuantu.review import State
from yuantu.schema.extraction import Entity, Relation
from yuantu.schema.span import Span
from yuantu.schema.task import Link, Task
from yuantu.training.habits import find_habits
from yuantu.training.labels import read_labels

EMERGENCY, WATER, DROUGHT = "云岭省应急管理厅", "云岭省水利厅", "云岭省旱办"


def actions(desk, level):
    (diagram,) = desk.workspace.diagrams("plan", level)
    return [step.action for step in diagram.steps]


def cards(desk):
    return {
        card.body: {entry.action for entries in card.duties.values() for entry in entries}
        for card in desk.workspace.duties("plan").cards
    }


def rows(desk, query):
    return {tuple(row.values()) for row in desk.workspace.cypher(query)}


def states(desk, *corrections):
    found = {entry.correction.id: entry.state for entry in desk.review.history()}
    return [found[correction.id] for correction in corrections]


def test_the_queue_has_the_least_confident_first_and_loses_what_is_reviewed(desk):
    everything = [item for name in ("plan", "other", "case") for item in desk.items(name)]
    queue = desk.review.queue(limit=5)
    assert [i.confidence for i in queue] == sorted(i.confidence for i in everything)[:5]
    assert desk.review.queue(skip=2, limit=3) == queue[2:]
    assert {item.document for item in desk.review.queue("case")} == {desk.items("case")[0].document}

    desk.review.accept(queue[0].document, queue[0].id, by="甲")
    assert queue[0] not in desk.review.queue()
    assert desk.review.queue()[0].confidence >= queue[1].confidence


def test_a_fixed_actor_reaches_the_graph_the_diagram_the_cards_and_the_advice(desk):
    assert "调拨水泵" not in cards(desk)[WATER]
    assert any("调拨水泵" in task.action for task in desk.workspace.tasks("plan", 2))
    desk.fix("调拨水泵", actors=(desk.span("plan", "省水利厅"),))

    assert rows(
        desk,
        "MATCH (o)-[r:PERFORMS]->(t:Task {action: '调拨水泵'}) "
        "RETURN o.name, r.method, r.confidence, t.method, t.confidence",
    ) == {(WATER, "person", 1, "person", 1)}
    (diagram,) = desk.workspace.diagrams("plan", 1)
    assert {step.actors for step in diagram.steps if step.action == "调拨水泵"} == {(WATER,)}
    assert "调拨水泵" in cards(desk)[WATER]
    assert {t.bodies for t in desk.workspace.tasks("plan", 2) if t.action == "调拨水泵"} == {
        (WATER,)
    }


def test_a_rejected_task_leaves_every_level_and_an_added_one_joins_them(desk):
    desk.reject("主持会商")
    assert "主持会商" not in actions(desk, 1) + actions(desk, 2)
    assert desk.task("作出工作部署").task.link is Link.START

    task = Task(desk.span("plan", "会商"), (desk.span("plan", " 二级响应"),))
    added = desk.review.add("plan", task, by="甲")
    assert added.after.actors[0].text == "二级响应"
    assert "会商" in actions(desk, 1)
    assert actions(desk, 2)[0] == "会商"


def test_triples_follow_their_entities_and_the_ontology(desk):
    query = "MATCH (a:Event)-[r:RESULTS_IN]->(b) RETURN a.name, b.name, r.method, b.method"
    overturned = desk.entity("case", "侧翻").entity
    hurt = desk.entity("case", "2人受伤")
    longer = replace(hurt.entity, span=desk.span("case", "造成2人受伤"))
    desk.review.fix("case", hurt.id, longer, by="甲")
    assert ("侧翻", "造成2人受伤", "model", "person") in rows(desk, query)

    desk.review.reject("case", desk.triple("case", "侧翻", "造成2人受伤").id, by="甲")
    report = Entity("Loss", desk.span("case", "调查报告"))
    desk.review.add("case", Relation("RESULTS_IN", overturned, report), by="甲")
    assert {row for row in rows(desk, query) if "受伤" in row[1] or "person" in row} == {
        ("侧翻", "调查报告", "person", "person")
    }
    for wrong in (
        Relation("RESULTS_IN", report, overturned),
        Relation("PERFORMS", overturned, report),
        Entity("Document", report.span),
        Entity("Time", report.span, attributes={"key": "graph"}),
        Task(report.span),
    ):
        with pytest.raises(CorrectionError, match=r"ontology|Only a plan"):
            desk.review.add("case", wrong, by="甲")

    desk.review.reject("case", desk.entity("case", "调查报告").id, by="甲")
    assert not any("调查报告" in row for row in rows(desk, query))


@pytest.mark.parametrize(
    "span",
    [
        Span("旱情", 0, 2),
        Span("", 3, 3),
        Span("\n", 9, 10),
        Span("云", -1, 1),
        Span("日", 10**12, 0),
    ],
)
def test_words_that_the_text_does_not_have_are_refused(desk, span):
    with pytest.raises(CorrectionError, match="Select"):
        desk.review.add("plan", Task(span), by="甲")


def test_of_two_editors_the_later_is_told_and_nothing_is_overwritten(desk):
    item = desk.task("派出工作组")

    def reject(author):
        try:
            return desk.review.reject("plan", item.id, by=author).author
        except StaleItemError as error:
            return str(error)

    with ThreadPoolExecutor() as editors:
        winner, refusal = sorted(editors.map(reject, ["甲", "乙"]), key=len)
    assert refusal.startswith(f"{winner} has corrected")
    with pytest.raises(StaleItemError, match="is there already"):
        desk.review.add("plan", Task(desk.span("plan", "水泵")), by="乙")


def test_an_undo_keeps_the_record_and_waits_for_what_came_after(desk):
    first = desk.fix("核定灾情", immediate=True)
    second = desk.reject("核定灾情")
    with pytest.raises(StaleItemError, match=second.id):
        desk.review.undo(first.id, by="乙")
    desk.review.undo(second.id, by="乙")
    assert desk.task("核定灾情").task.immediate
    with pytest.raises(StaleItemError, match="乙 has undone"):
        desk.review.undo(second.id, by="丙")

    latest = desk.review.history("plan", limit=1)[0]
    assert latest.state is State.UNDONE
    assert (latest.correction.author, latest.correction.undone_by) == ("甲", "乙")
    assert latest.correction.undone_at > second.time
    assert desk.review.history("case", state=State.APPLIED) == []


def test_a_merge_holds_in_every_document_and_takes_officers_along(desk):
    merged = desk.review.merge("plan", DROUGHT, "省水利厅", by="甲")
    assert desk.actors("调拨水泵") == desk.actors("调配水车") == [WATER]
    assert desk.actors("限水令") == [f"{WATER}主任"]
    assert rows(desk, f"MATCH (o:Organization {{name: '{DROUGHT}'}}) RETURN o.key") == set()
    assert merged in [entry.correction for entry in desk.review.history("other")]
    for name, into in [
        (WATER, DROUGHT),
        (WATER, "省不存在厅"),
        (WATER, f"{WATER}主任"),
        ("无", WATER),
    ]:
        with pytest.raises(CorrectionError):
            desk.review.merge("plan", name, into, by="甲")


def test_a_split_moves_only_the_chosen_mention(desk):
    second = desk.span("plan", "省应急管理厅", after="2.2")
    for name, fault in [("省应急厅", "already mean"), ("“”", "needs from 1")]:
        with pytest.raises(CorrectionError, match=fault):
            desk.review.split("plan", EMERGENCY, [second.start], name, by="甲")
    desk.review.split("plan", EMERGENCY, [second.start], "省民政厅", by="甲")
    assert (desk.actors("派出工作组"), desk.actors("核定灾情")) == ([EMERGENCY], ["云岭省民政厅"])
    names = {name.name: name for name in desk.review.names("plan")}
    assert [mention.span for mention in names["云岭省民政厅"].mentions] == [second]


def test_other_entities_merge_and_split_within_their_document(desk):
    query = "MATCH (o:Obligation)-[:BINDS]->(p)<-[:HAS_ENTITY]-() RETURN o.name, p.name, p.mention"
    desk.review.merge("regulation", "管理单位", "水库管理单位", label="Party", by="甲")
    start = desk.span("regulation", "村民委员会").start
    desk.review.split("regulation", "村民委员会", [start], "村委会", label="Party", by="甲")
    assert rows(desk, query) == {
        ("每日巡查大坝", "水库管理单位", None),
        ("记录水位", "水库管理单位", "管理单位"),
        ("清理渠道", "村委会", "村民委员会"),
    }


def test_correcting_in_place_gives_the_graph_that_importing_again_does(desk):
    desk.review.merge("plan", DROUGHT, WATER, by="甲")
    desk.reject("主持会商")
    desk.fix("报送降雨预报", deadline=None, link=Link.CHOICE, counterparts=())
    desk.review.split(
        "plan", EMERGENCY, [desk.span("plan", "省应急管理厅").start], "工作组", by="甲"
    )
    desk.review.merge("plan", "工作组", "省财政厅", by="甲")
    duty = desk.entity("regulation", "记录水位")
    changed = replace(duty.entity, span=desk.span("regulation", "应当记录水位"))
    waiting = desk.review.fix("regulation", duty.id, changed, by="甲")
    corrected = desk.knowledge()

    desk.workspace.remove("regulation")
    assert states(desk, waiting) == [State.WAITING]
    desk.workspace.ingest(desk.folder / "regulation.txt")
    desk.import_again("plan", "other")
    assert desk.knowledge() == corrected


def test_corrections_outlast_a_model_that_reads_otherwise_in_another_layout(desk):
    desk.reject("派出工作组")
    desk.fix("调拨水泵", actors=(desk.span("plan", "省水利厅"),))
    desk.review.accept("plan", desk.task("核定灾情").id, by="甲")

    file = desk.folder / "plan.txt"
    text = file.read_text("utf-8").replace("1 总则\n", "1   总则\n")
    found = pipeline.analyse(parse_document(text))
    shorter = (
        replace(task, action=Span.cut(text, task.action.start + 1, task.action.end, 0.5))
        for task in found.tasks
        if task.action.text != "核定灾情"
    )
    newer = replace(found, extractor="newer", tasks=tuple(shorter))
    desk.workspace._graph.call(add_document, newer, desk.workspace.document("plan").files[0])
    assert actions(desk, 2)[-2:] == ["日8时前向省防办报送降雨预报", "调拨水泵"]
    assert desk.actors("水泵") == [WATER]
    assert desk.task("核定灾情").method == "person"

    # Also while another version's reading is stored.
    desk.reject("救灾资金")
    assert actions(desk, 1)[0] == "核定灾情"
    desk.import_again("plan")
    assert desk.actors("救灾资金") == []


def test_a_new_edition_takes_over_what_still_matches_and_lists_the_rest(desk, write):
    kept = desk.fix("调拨水泵", actors=(desk.span("plan", "省水利厅"),))
    reworded, moved = desk.reject("核定灾情"), desk.reject("派出工作组")
    text = (desk.folder / "plan.txt").read_text("utf-8")
    edition = (
        text.replace("（3）省应急管理厅派出工作组。\n（4）", "（3）")
        .replace(
            "（2）省应急管理厅核定灾情。",
            "（2）必要时，省应急管理厅核定灾情。\n（3）省应急管理厅派出工作组。",
        )
        .replace("2025年", "2026年")
    )
    desk.workspace.ingest(write("plan.txt", edition), replace=True)
    assert states(desk, kept, reworded, moved) == [State.APPLIED, *[State.UNMATCHED] * 2]
    assert desk.actors("调拨水泵") == [WATER]
    assert desk.actors("核定灾情") == desk.actors("派出工作组") == [EMERGENCY]
    unmatched = desk.review.history("plan", state=State.UNMATCHED)
    assert [entry.correction.anchors[0].section for entry in unmatched] == ["2.1", "2.2"]

    desk.workspace.ingest(desk.folder / "plan.txt", replace=True)
    assert states(desk, kept, reworded, moved) == [State.APPLIED] * 3


def test_a_users_own_ontology_is_corrected_under_its_own_names(desk, write):
    own = "entities: {Accident: {title: 事件}, Harm: {title: 后果}}\nrelations:\n"
    own += "  酿成: {title: 产生, domain: Accident, range: Harm}"
    news = write("news.txt", "5月6日，槽罐车侧翻。\n现场留有一滩积水。")
    desk.workspace.ingest(news, ontology=write("own.yaml", own), kind="case")
    assert "酿成" in [relation.name for relation in desk.review.allowed("news").relations]
    ends = Entity("Accident", desk.span("news", "侧翻")), Entity("Harm", desk.span("news", "积水"))
    added = desk.review.add("news", Relation("酿成", *ends), by="甲")
    assert ("侧翻", "积水", "own.yaml") in rows(
        desk, "MATCH (a)-[r:`酿成`]->(b) RETURN a.name, b.name, r.ontology"
    )
    exported = {own.name: own for own in desk.review.datasets("news", unreviewed=True)}
    assert json.loads(exported["own.yaml"].lines[0])["relations"][0]["type"] == "产生"

    desk.workspace.remove("news")
    desk.workspace.ingest(news, kind="case")
    assert states(desk, added) == [State.UNMATCHED]
    desk.workspace.remove("news")


def test_the_export_is_read_by_train_and_has_only_sentences_that_are_wholly_reviewed(desk, write):
    desk.fix("调拨水泵", actors=(desk.span("plan", "省水利厅"),))
    desk.reject("派出工作组")
    desk.review.accept("plan", desk.task("报送降雨预报").id, by="甲")
    desk.review.accept("case", desk.triple("case", "侧翻", "2人受伤").id, by="甲")

    def read_back(**options):
        datasets = {own.name: own for own in desk.review.datasets(**options)}
        files = {n: write(f"{n}.jsonl", "\n".join(d.lines)) for n, d in datasets.items() if d.lines}
        return datasets, {name: read_labels([file]) for name, file in files.items()}

    def links(examples):
        relations = (r for example in examples for r in example.labelled.relations)
        return {(r.head.span.text, r.type, r.tail.span.text) for r in relations}

    datasets, examples = read_back()
    assert {name: own.unfinished for name, own in datasets.items()} == dict.fromkeys(datasets, 1)
    assert [(e.text[3:9], len(e.labelled.entities)) for e in examples["plan"]] == [
        ("省气象局每日", 4),
        ("省应急管理厅", 0),
    ]
    assert links(examples["plan"]) == links(examples["tasks"])
    assert find_habits(examples["tasks"]).prompts.labels

    datasets, examples = read_back(unreviewed=True)
    assert ("调拨水泵", "主体", "省水利厅") in links(examples["plan"])
    assert ("侧翻", "产生", "2人受伤") in links(examples["case"])
    assert datasets["plan"].unreviewed == 2
    assert [json.loads(line)["unreviewed"] for line in datasets["plan"].lines] == [2, 0, 0]
