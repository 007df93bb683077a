"""An accident's causes, response, losses and lessons."""

import pytest

from yuantu import pipeline
from yuantu.workspace import SAMPLES

REPORT = """云岭化工厂液氨罐车泄漏事故调查报告
2021年5月6日9时，一辆液氨罐车在云岭化工厂装卸区发生泄漏，造成2人死亡、5人受伤。事故造成直接经济损失80万元。
一、应急处置情况
消防队关闭了罐车阀门，并疏散周边群众。
二、事故原因
（一）直接原因
装卸软管老化破裂。
（二）间接原因
1.企业没有定期检查软管。
2.押运员擅自离岗。
三、事故教训
小部件也会酿成大事故。
四、防范措施
1.每年更换装卸软管。
2.装卸时专人监护。
"""
NOTE = """青川站苯罐车险情事故
概况：8月15日，一辆苯罐车的人孔盖在途中打开。
原因：装车后没有拧紧螺栓。
教训：发车前应当逐车检查。
"""


@pytest.fixture(scope="module")
def reports(workspaces, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    (folder / "a.txt").write_text(REPORT, "utf-8")
    (folder / "b.txt").write_text(NOTE, "utf-8")
    with workspaces.open_samples() as workspace:
        workspace.ingest(folder)
        yield workspace


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("云岭化工厂液氨泄漏事故是咋回事", "软管老化破裂 擅自离岗", "更换"),
        ("云岭化工厂液氨泄漏事故的直接原因", "软管老化破裂", "离岗"),
        ("云岭化工厂液氨泄漏事故的间接原因有哪些", "定期检查 擅自离岗", "破裂"),
        ("云岭化工厂液氨泄漏事故当时采取了哪些措施", "关闭了罐车阀门", "更换"),
        ("云岭化工厂液氨泄漏事故提了哪些整改措施", "每年更换 专人监护", "阀门"),
        ("云岭化工厂液氨泄漏事故有啥教训", "小部件", "更换"),
        ("云岭化工厂液氨泄漏事故死了几个人", "2人死亡", "80万"),
        ("云岭化工厂液氨泄漏事故损失了多少钱", "80万元", "死亡"),
        ("云岭化工厂液氨泄漏事故是哪天发生的", "2021年5月6日", "80万"),
        ("云岭化工厂液氨泄漏事故发生在哪里", "装卸区", "80万"),
        ("液氨罐车那次死了几个", "2人死亡", "80万"),
        ("望江小区车库事故的直接原因是什么", "挡水板", "物业"),
        ("白沙河溃堤事故的间接原因", "人手不足", "管涌"),
        ("青川机场跑道侵入事件有人受伤吗", "没有人员伤亡", "误听"),
        ("青川站苯罐车事故的直接原因", "没有区分 拧紧螺栓", "逐车"),
        ("青川站苯罐车事故的教训", "逐车检查", "螺栓"),
    ],
)
def test_a_report_answers_in_its_own_words(reports, question, said, unsaid):
    answer = reports.ask(question)
    assert str(answer.template).startswith("case_"), answer.answer
    assert [words for words in said.split() if words not in answer.answer] == []
    assert unsaid not in answer.answer
    assert all(reports.ask(suggestion).found for suggestion in answer.suggestions)


@pytest.mark.parametrize(
    "question",
    [
        "青川站苯罐车事故的间接原因",
        "青川站苯罐车事故死了几个人",
        "青川站苯罐车事故当时是怎么处置的",
        "青川机场跑道侵入事件的经济损失是多少",
        "海岳化工厂液氯泄漏事故的原因",
        "云岭化工厂液氯泄漏事故的原因",
        "海岳化工厂液氨泄漏事故死了几个",
    ],
)
def test_what_a_report_does_not_say_is_not_found(reports, question):
    assert not reports.ask(question).found


def test_an_airport_is_not_put_in_the_county_of_its_name():
    regions = [pipeline.read(file).metadata.region for file in SAMPLES.glob("青川机场*")]
    assert set(regions) == {()}
