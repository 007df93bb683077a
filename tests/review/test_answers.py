"""A correction changes the next answer."""

from yuantu.schema.extraction import Entity

PLAN = "云岭省抗旱应急预案"


def answer(desk, question):
    return desk.workspace.ask(question).answer


def duties(desk, body):
    return answer(desk, f"{PLAN}中{body}的职责是什么")


def test_a_rejected_task_is_no_duty_although_its_sentence_opens_with_the_body(desk):
    assert "调度水库" in duties(desk, "省水利厅")
    rejected = desk.reject("调度水库")
    assert "监测旱情" in duties(desk, "省水利厅")
    assert "调度水库" not in duties(desk, "省水利厅")
    desk.review.undo(rejected.id, by="甲")
    assert "调度水库" in duties(desk, "省水利厅")


def test_a_fixed_actor_takes_the_duty_over_and_is_named(desk):
    question = f"{PLAN}二级响应谁作出工作部署"
    assert "省水利厅" not in answer(desk, question)
    desk.fix("作出工作部署", actors=(desk.span("plan", "省水利厅"),))
    assert "主体经人工核定：省水利厅" in answer(desk, question)
    assert "经人工校正】作出工作部署" in duties(desk, "省水利厅")
    assert "主持会商" not in duties(desk, "省水利厅")
    assert "主持会商" in duties(desk, "省防办主任")
    assert "工作部署" not in duties(desk, "省防办主任")


def test_merges_and_splits_move_duties_between_answers_and_cards(desk):
    def card(body):
        (own,) = (card for card in desk.workspace.duties("plan").cards if card.body == body)
        return {entry.action for entries in own.duties.values() for entry in entries}

    assert "调拨水泵" not in duties(desk, "省水利厅")
    desk.review.merge("plan", "云岭省旱办", "省水利厅", by="甲")
    start = desk.span("plan", "省应急管理厅", after="2.2").start
    desk.review.split("plan", "云岭省应急管理厅", [start], "省民政厅", by="甲")

    assert "调拨水泵" in duties(desk, "省水利厅")
    assert "调度水库" in duties(desk, "省旱办")
    assert "核定灾情" in duties(desk, "省民政厅")
    assert "派出工作组" in duties(desk, "省应急管理厅")
    assert "核定灾情" not in duties(desk, "省应急管理厅")
    assert "调拨水泵" in card("云岭省水利厅")
    assert card("云岭省民政厅") == {"核定灾情"}
    advised = {task.action: task.bodies for task in desk.workspace.tasks("plan", 2)}
    assert advised["调拨水泵"] == ("云岭省水利厅",)


def test_a_partys_obligations_follow_its_triples(desk):
    question = "云岭省水库管理条例中村民委员会有哪些义务"
    assert desk.workspace.ask(question).template == "obligations"
    desk.review.reject(
        "regulation", desk.triple("regulation", "清理渠道", "村民委员会").id, by="甲"
    )
    assert desk.workspace.ask(question).template != "obligations"


def test_an_added_cause_answers_for_a_case(desk):
    question = "青川市槽罐车侧翻事故的原因是什么"
    assert not desk.workspace.ask(question).found
    desk.review.add("case", Entity("Cause", desk.span("case", "白沙大桥")), by="甲")
    assert "白沙大桥" in answer(desk, question)
