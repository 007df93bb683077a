"""Follow-ups, and the completion of names."""

import pytest

from yuantu.workspace import SAMPLES, Workspace

CHAIR = "云岭防汛四级响应谁主持会商"
DUTY = "云岭省防汛应急预案三级响应气象局做什么"
DEAD = "云岭防汛死了12人启动几级响应"
ARTICLE = "云岭省防汛条例第二条说了什么"


@pytest.fixture(scope="module")
def office(embedded_workspaces, tmp_path_factory):
    """The samples, and a neighbour's plan in which a 总指挥 chairs."""
    folder = tmp_path_factory.mktemp("office")
    plan = (SAMPLES / "云岭省防汛应急预案.txt").read_text("utf-8")
    neighbour = plan.replace("云岭", "岚江").replace("省防办主任主持", "总指挥主持")
    (folder / "岚江.txt").write_text(neighbour, "utf-8")
    with embedded_workspaces.open_samples() as workspace:
        workspace.ingest(folder / "岚江.txt")
        yield workspace


def converse(workspace, *questions):
    answer = ""
    for question in questions:
        answer = workspace.ask(question, after=answer)
    return answer


@pytest.mark.parametrize(
    ("questions", "said", "section"),
    [
        ([CHAIR, "那二级呢？"], "省防指指挥长主持会商", "4.3.2"),
        ([CHAIR, "Ⅰ级"], "省长主持会商", "4.4.2"),
        ([CHAIR, "那岚江呢"], "总指挥主持会商", "4.1.2"),
        ([CHAIR, "那水利厅呢"], "加密观测", "4.1.2"),
        ([CHAIR, "那谁报送降雨预报"], "每日8时前", "4.1.2"),
        ([CHAIR, "那启动条件呢"], "3人以上", "4.1.1"),
        ([CHAIR, "二级响应气象局做什么"], "每3小时", "4.3.2"),
        ([DUTY, "那二级水利厅呢"], "堤防抢险方案", "4.3.2"),
        ([DEAD, "那二级呢"], "20人以上", "4.3.1"),
        (["云岭防汛谁主持会商", "那一级呢"], "省长主持会商", "4.4.2"),
        ([ARTICLE, "第三条呢"], "检查本地区的堤防", "第三条"),
        ([ARTICLE, "那云岭省防汛管理办法呢"], "本省的汛期", "第二条"),
        ([CHAIR, "那一级呢", "那公安厅呢", "那财政厅呢"], "下拨救灾资金", "4.4.2"),
        ([CHAIR, "那河南呢", "那云岭呢"], "省防办主任主持会商", "4.1.2"),
        ([CHAIR, "那海岳呢", "那云岭呢"], "省防办主任主持会商", "4.1.2"),
        ([CHAIR, "那五级呢", "那一级呢"], "省长主持会商", "4.4.2"),
        (["防汛四级响应谁主持会商", "岚江"], "总指挥主持会商", "4.1.2"),
    ],
)
def test_a_follow_up_is_answered_in_its_context(office, questions, said, section):
    answer = converse(office, *questions)
    assert said in answer.answer
    assert section in [source.section for source in answer.sources]
    assert office.ask(answer.understood).answer == answer.answer


@pytest.mark.parametrize(
    ("questions", "level"),
    [
        ([DEAD, "那死了40人呢"], 1),
        ([DEAD, "那死了4人呢"], 4),
        ([DEAD, "那25人呢"], 2),
        ([DEAD, "那还有9人失踪呢"], 2),
        (["云岭防汛死亡40人，转移3万人，几级响应", "要是转移6000人呢"], 4),
        ([CHAIR, "那死了40人呢"], 1),
    ],
)
def test_new_figures_are_judged(office, questions, level):
    assert converse(office, *questions).level == level


@pytest.mark.parametrize("first", [CHAIR, DUTY, DEAD, ARTICLE])
@pytest.mark.parametrize("place", ["河南", "长沙", "海岳", "海岳省", "白沙镇", "美国", "国家层面"])
@pytest.mark.parametrize(
    "form", ["那{}呢", "{}呢", "那{}的二级呢", "那{}气象局呢", "那{}谁主持会商"]
)
def test_a_lacking_place_never_gets_the_earlier_places_answer(office, first, place, form):
    answer = converse(office, first, form.format(place))
    assert not answer.found
    assert place in answer.understood
    assert not office.ask("那一级呢", after=answer).found


def test_another_hazard_is_not_answered_by_the_earlier_plan(office):
    answer = converse(office, CHAIR, "那地震呢")
    assert (answer.found, answer.understood) == (False, "云岭地震四级响应谁主持会商")


@pytest.mark.parametrize(
    "question",
    ["什么是汛期", "什么是汛期呢", "明天下雨吗", "谁主持会商", "那岚江防汛谁主持会商", ARTICLE, ""],
)
def test_a_new_question_inherits_nothing(office, question):
    assert converse(office, CHAIR, question) == office.ask(question)


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("云岭防汛应急", ["云岭省防汛应急预案"]),
        ("请问岚江", ["请问岚江省防汛应急预案"]),
        ("云岭防汛一级响应公安", ["云岭防汛一级响应省公安厅"]),
        ("雲嶺防汛二級響應省水", ["雲嶺防汛二級響應省水利厅"]),
        ("云岭防汛二级响应气象局", []),
        ("四川防汛一级响应公安", []),
        ("？？", []),
        ("", []),
        ("云岭\udcff", []),
    ],
)
def test_names_are_completed(office, typed, completions):
    assert office.complete(typed) == completions


def test_a_whole_title_is_followed_by_its_bodies(office):
    assert "云岭省防汛应急预案省气象局" in office.complete("云岭省防汛应急预案")


def test_warming_up_needs_no_document_and_survives_a_broken_template(tmp_path):
    with Workspace(tmp_path) as workspace:
        workspace.warm_up()
        (tmp_path / "questions").mkdir()
        (tmp_path / "questions" / "broken.yaml").write_text("[")
        workspace.warm_up()
