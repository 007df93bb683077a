"""`Extractor` with the bundled models, grammars and patterns."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu import Extractor
from yuantu.errors import ModelError, OntologyError
from yuantu.extract.folder import BUNDLED

ACCIDENT = (
    "2025年3月4日9时许，一辆槽罐车在青川市白沙大桥侧翻，造成2人受伤。消防支队立即疏散周边群众。"
)


def find(ontology, text):
    (result,) = Extractor(ontology)(text)
    return result


def words(items):
    return [item["text"] for item in items]


def everything(result):
    for items in result.values():
        for item in items:
            yield item
            yield from everything(item.get("relations", {}))


def test_a_case():
    result = find("case", ACCIDENT)
    (event,), (responder,) = result["事件"], result["主体"]
    assert event["text"] == "侧翻"
    assert {name: words(tails) for name, tails in event["relations"].items()} == {
        "发生于": ["2025年3月4日9时许", "青川市白沙大桥"],
        "涉及": ["槽罐车"],
        "产生": ["2人受伤"],
    }
    assert words(responder["relations"]["采取"]) == words(result["措施"])
    assert "疏散周边群众" in result["措施"][0]["text"]


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("两机接近，触发TCAS告警。", "状态", "TCAS告警"),
        ("雷达屏幕出现STCA。", "状态", "STCA"),
        ("管制员指挥CCA1234右转避让。", "对象", "CCA1234"),
        ("该机保持FL350飞行。", "飞行高度", "FL350"),
        ("机组报告在高度层8400米遇到颠簸。", "飞行高度", "高度层8400米"),
    ],
)
def test_patterns_add_what_the_model_misses_and_keep_it_whole(text, kind, name):
    assert any(name in found for found in words(find("case", text)[kind]))


def test_a_standards_number_is_no_call_sign():
    result = find("case", "企业未按GB6944和AQ3018的规定执行。")
    assert all(item["probability"] < 1 for item in result.get("对象", []))


def test_a_plan_has_its_roles_under_each_action():
    result = find("plan", "县水利局在2小时内向市防指报告险情。")
    (action,) = result.pop("行动")
    assert (result, action["labels"]) == ({}, ["发送"])
    assert {name: words(tails) for name, tails in action["relations"].items()} == {
        "主体": ["县水利局"],
        "对象": ["市防指"],
        "时限": ["2小时内"],
    }


def test_a_regulation_and_a_policy():
    (duty,) = find("regulation", "第三条 水库管理单位不得擅自超汛限水位蓄水。")["义务"]
    assert duty["attributes"]["modality"] == "must_not"
    assert words(duty["relations"]["约束"]) == ["水库管理单位"]
    (verb,) = find("policy", "加快建设大数据中心。")["举措"]
    assert (verb["text"], words(verb["relations"]["作用于"])) == ("建设", ["大数据中心"])


@pytest.mark.parametrize(
    "declared",
    [
        "entities: [事件, 后果]\nrelations: {产生: {domain: 事件, range: 后果}}",
        "entities: {Event: {title: 事件}, Loss: {title: 后果}}\n"
        "relations: {LEADS_TO: {title: 产生, domain: [Event], range: [Loss]}}",
        "[后果, {事件: [产生]}]",
        "事件: 产生\r\n后果:\r\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_what_an_ontology_asks_for_comes_back(tmp_path, declared, encoding):
    (file := tmp_path / "mine.yaml").write_bytes(declared.encode(encoding))
    result = find(file, ACCIDENT)
    assert result.keys() == {"事件", "后果"}
    assert {name: words(t) for name, t in result["事件"][0]["relations"].items()} == {
        "产生": ["2人受伤"]
    }


def test_prompts_that_no_model_knows_are_named(write):
    plate = "{patterns: {plate: {pattern: '云A\\d{5}', example: 云A12345}}}"
    declared = f"entities: {{后果: , 菜名: , 车牌: {plate}}}\n"
    declared += "relations: {属于: {domain: 后果, range: 菜名}}"
    extract = Extractor(write("mine.yaml", declared))
    (result,) = extract("云A00123侧翻，造成2人受伤。")
    assert extract.untrained == ("菜名", "属于")
    assert {kind: words(found) for kind, found in result.items()} == {
        "车牌": ["云A00123"],
        "后果": ["2人受伤"],
    }
    with pytest.raises(ModelError, match=r"never trained.*菜名, 食材.*yuantu train"):
        Extractor(write("food.yaml", "[菜名, 食材]"))


def test_a_lead_in_that_two_passages_read_is_one_entity():
    items = "".join(f"（{n}）立即疏散第{n}号居民楼内的全部群众。\n" for n in range(1, 61))
    result = find("case", f"消防支队采取以下措施：\n{items}")
    assert (words(result["主体"]), len(result["措施"])) == (["消防支队"], 60)


def test_no_match_is_lost_at_a_cut_or_costs_a_rule_its_entity(write):
    plate = "车牌: {patterns: {plate: {pattern: '云A\\d{5}', example: 云A12345}}}"
    plates = write("plates.yaml", f"entities: {{后果: , {plate}}}")
    assert len(find(plates, "云A12345" * 200)["车牌"]) == 200
    unit = "单位: {patterns: {unit: {pattern: 经营单位, example: 经营单位}}}"
    units = write("units.yaml", f"extends: regulation\nentities: {{{unit}}}")
    result = find(units, "第一条 经营单位应当建立台账。")
    assert words(result["单位"]) == words(result["义务主体"]) == ["经营单位"]


def test_a_batch_of_short_and_long_texts():
    texts = [ACCIDENT, "", "\n".join([ACCIDENT] * 40), "。"]
    results = Extractor("case")(texts)
    assert [len(result.get("后果", [])) for result in results] == [1, 0, 40, 0]


@settings(max_examples=25)
@given(st.lists(st.sampled_from([*ACCIDENT.split("，"), *"\n \t。：𠮷", "TCAS", "应当", "建设"])))
@pytest.mark.parametrize("ontology", ["case", "plan", "regulation", "policy"])
def test_every_span_is_its_slice_of_the_text(ontology, pieces):
    text = "".join(pieces)
    for item in everything(find(ontology, text)):
        assert text[item["start"] : item["end"]] == item["text"] != ""
        assert 0 <= item["probability"] <= 1


def test_a_missing_ontology_or_model_is_named(tmp_path):
    with pytest.raises(OntologyError, match=r"no ontology cases.*plan, case"):
        Extractor("cases")
    with pytest.raises(OntologyError, match="Give an ontology"):
        Extractor()
    with pytest.raises(ModelError, match="holds no model"):
        Extractor("case", tmp_path)


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("linker.onnx", "cut off", "damaged"),
        ("model.json", json.dumps({"format": 1}), "damaged"),
        ("model.json", json.dumps({"format": 2}), "newer Yuantu"),
    ],
)
def test_a_model_that_cannot_be_read_is_refused(tmp_path, file, content, cause):
    folder = shutil.copytree(BUNDLED / "plan", tmp_path / "model")
    (folder / file).write_text(content)
    with pytest.raises(ModelError, match=cause):
        Extractor(model=folder)("省水利厅调度水库。")
