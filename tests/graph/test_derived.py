"""Bodies, links and status follow from the documents present, whatever their order."""

import random

from yuantu.workspace import SAMPLES

OLD, NEW = SAMPLES / "云岭省防汛管理办法.txt", SAMPLES / "云岭省防汛条例.txt"
DECISION = (
    "云岭省人民代表大会常务委员会关于修改《云岭省防汛条例》的决定\n"
    "（2026年3月2日云岭省人民代表大会常务委员会通过）\n"
    "一、将第二条中的“10月15日”修改为“10月31日”。\n本决定自公布之日起施行。"
)


def plan(title, *lines):
    return "\n".join(
        [f"{title}应急预案", "1 总则", "为应对灾害，制定本预案。", "2 应急响应", *lines]
    )


def actors(workspace, words):
    rows = workspace.cypher(
        f"MATCH (o:Organization)-[:PERFORMS]->(t:Task) WHERE t.action CONTAINS '{words}' "
        "RETURN DISTINCT o.name AS name ORDER BY name"
    )
    return [row["name"] for row in rows]


def placeholders(workspace):
    return [
        row["title"] for row in workspace.cypher("MATCH (p:Placeholder) RETURN p.title AS title")
    ]


def test_spellings_are_one_body_in_a_region_and_another_elsewhere(workspace, write):
    workspace.ingest(
        write("a.txt", plan("云岭省地震", "省应急厅调拨帐篷。")),
        write("b.txt", plan("云岭省抗旱", "云岭省应急管理厅调拨水泵。")),
        write("c.txt", plan("海岳省抗旱", "省应急厅调拨水车。")),
    )
    assert actors(workspace, "调拨") == ["云岭省应急管理厅", "海岳省应急管理厅"]


def test_a_role_belongs_to_its_body_and_is_not_its_deputy(workspace, write):
    text = plan("云岭省抗旱", "省防指指挥长主持会商。", "省防指副指挥长主持调度会议。")
    workspace.ingest(write("a.txt", text))
    rows = workspace.cypher(
        "MATCH (:Task)<-[:PERFORMS]-(role)-[:BELONGS_TO]->(body) "
        "MATCH (body)-[:IN_REGION]->()-[:PART_OF]->(top) "
        "RETURN role.name AS role, body.name AS body, top.name AS top"
    )
    assert len({row["role"] for row in rows}) == 2
    assert {(row["body"], row["top"]) for row in rows} == {("云岭省防汛抗旱指挥部", "中国")}


def test_a_short_form_holds_in_the_region_while_a_plan_defines_it(workspace, write):
    workspace.ingest(write("user.txt", plan("云岭省抗旱", "省河湖办负责调度水库。")))
    undefined = actors(workspace, "调度水库")
    definition = "省河湖保护委员会办公室（以下简称省河湖办）负责巡查河道。"
    workspace.ingest(write("definer.txt", plan("云岭省水污染", definition)))
    assert actors(workspace, "调度水库") == ["云岭省河湖保护委员会办公室"] != undefined
    workspace.remove("definer.txt")
    assert actors(workspace, "调度水库") == undefined


def test_a_placeholder_stands_in_while_a_document_is_absent(workspace):
    workspace.ingest(NEW)
    assert placeholders(workspace) == ["云岭省防汛管理办法"]
    assert workspace.links(NEW.name)[0].id is None

    workspace.ingest(OLD)
    assert placeholders(workspace) == []
    assert workspace.document(OLD.name).status.startswith("repealed by 《云岭省防汛条例》")
    (link,) = workspace.links(OLD.name)
    assert (link.bearing, link.outgoing, link.section) == ("REPEALS", False, "第七条")
    assert "同时废止" in link.clause

    workspace.remove(OLD.name)
    assert placeholders(workspace) == ["云岭省防汛管理办法"]


def test_a_chain_is_followed_to_its_end_and_status_follows_removal(workspace, write):
    (decision,) = workspace.ingest(write("决定.txt", DECISION))
    _, new = workspace.ingest(OLD, NEW)
    assert [step.id for step in workspace.document(OLD.name).chain] == [new.id, decision.id]
    assert workspace.document(NEW.name).status.startswith("amended by")
    assert workspace.document("决定.txt").status == "no repeal found here"
    workspace.remove(NEW.name)
    assert workspace.document(OLD.name).status == "no repeal found here"


def test_status_follows_a_third_document_that_takes_a_repeal_over(workspace, write):
    """Neither the repealing text nor the repealed one is written, and both are listed already."""

    def edition(year):
        text = f"云岭省河道管理办法\n（{year}年3月2日云岭省人民政府发布）\n第一条 设{year}站。"
        return write(f"{year}.txt", text)

    repeal = (
        "云岭省河道条例\n（2024年5月6日云岭省人民代表大会常务委员会通过）\n"
        "第一条 本条例自公布之日起施行。《云岭省河道管理办法》同时废止。"
    )
    workspace.ingest(edition(2001), write("条例.txt", repeal))
    assert workspace.document("2001.txt").standing == "repealed"
    workspace.ingest(edition(2012))
    assert [d.file for d in workspace.documents() if d.standing == "repealed"] == ["2012.txt"]
    workspace.remove("2012.txt")
    assert workspace.document("2001.txt").standing == "repealed"


def test_the_order_of_imports_and_removals_does_not_matter(open_empty, write, dump):
    def define(full):
        return f"{full}（以下简称省河湖办）负责巡查河道。依据《云岭省防汛条例》，制定本预案。"

    kept = [
        OLD,
        NEW,
        write("user.txt", plan("云岭省抗旱", "省河湖办负责调度水库，并向省防指报告。")),
        write("definer.txt", plan("云岭省水污染", define("省河湖保护委员会办公室"))),
    ]
    passing = [
        write("rival.txt", plan("云岭省冰凌", define("省河湖长制办公室"))),
        write("决定.txt", DECISION),
    ]
    with open_empty() as workspace:
        workspace.ingest(*kept)
        expected = dump(workspace)
    for seed in range(3):
        with open_empty() as workspace:
            workspace.ingest(*random.Random(seed).sample(kept + passing, k=6))
            for file in [*passing, kept[seed]]:
                workspace.remove(file.name)
            workspace.ingest(kept[seed])
            assert dump(workspace) == expected
