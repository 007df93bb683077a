"""One workspace for each module and store. Every test ends by undoing what it has corrected."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from yuantu.review import State
from yuantu.schema.span import Span

TEXTS = {
    "plan": """云岭省抗旱应急预案
1 总则
省水利厅负责监测旱情，调度水库。
2 应急响应
2.1 二级响应
（1）省防办主任主持会商，作出工作部署。
（2）省气象局每日8时前向省防办报送降雨预报。
（3）省应急管理厅派出工作组。
（4）省旱办调拨水泵。
2.2 一级响应
在二级响应的基础上，采取以下措施：
（1）省财政厅下拨救灾资金。
（2）省应急管理厅核定灾情。
云岭省人民政府办公厅
2025年5月6日""",
    "other": "云岭省供水应急预案\n1 应急响应\n省旱办负责调配水车。省旱办主任发布限水令。",
    "case": "青川市槽罐车侧翻事故调查报告\n一辆槽罐车在青川市白沙大桥侧翻，造成2人受伤。",
    "regulation": """云岭省水库管理条例
第一条 水库管理单位应当每日巡查大坝。
第二条 管理单位应当记录水位。
第三条 村民委员会应当清理渠道。""",
}


@pytest.fixture(scope="module")
def shelf(open_empty, tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for name, text in TEXTS.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    with open_empty() as workspace:
        workspace.ingest(folder)
        yield SimpleNamespace(workspace=workspace, folder=folder)


@pytest.fixture
def desk(shelf, dump):
    desk = Desk(shelf.workspace, shelf.folder, dump)
    before = desk.knowledge()
    yield desk
    for entry in desk.review.history():
        if entry.state is not State.UNDONE:
            desk.review.undo(entry.correction.id, by="tidy")
    assert desk.knowledge() == before


class Desk:
    def __init__(self, workspace, folder, dump):
        self.workspace, self.review, self.folder = workspace, workspace.review, folder
        self._dump = dump

    def knowledge(self):
        """The graph without the log of corrections."""
        return [line for line in self._dump(self.workspace) if "Correction" not in line]

    def span(self, document, words, after=""):
        text = self.workspace.read(document).text
        start = text.index(words, text.index(after))
        return Span(words, start, start + len(words))

    def items(self, document):
        return self.review.passage(document, 0, 10_000).items

    def task(self, words, document="plan"):
        (found,) = (i for i in self.items(document) if i.task and words in i.task.action.text)
        return found

    def entity(self, document, words):
        (found,) = (i for i in self.items(document) if i.entity and i.entity.span.text == words)
        return found

    def triple(self, document, head, tail):
        return next(
            item
            for item in self.items(document)
            if item.triple
            and (item.triple.head.span.text, item.triple.tail.span.text) == (head, tail)
        )

    def fix(self, words, **changes):
        item = self.task(words)
        return self.review.fix("plan", item.id, replace(item.task, **changes), by="甲")

    def reject(self, words):
        return self.review.reject("plan", self.task(words).id, by="甲")

    def actors(self, words):
        rows = self.workspace.cypher(
            f"MATCH (o:Organization)-[:PERFORMS]->(t:Task) WHERE t.action CONTAINS '{words}' "
            "RETURN o.name AS name ORDER BY name"
        )
        return [row["name"] for row in rows]

    def import_again(self, *names):
        for name in names:
            self.workspace.remove(name)
        self.workspace.ingest(*(self.folder / f"{name}.txt" for name in reversed(names)))
