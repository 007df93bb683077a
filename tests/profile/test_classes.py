"""The shipped classifier, on sentences of our own."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.errors import ModelError
from yuantu.policy.classes import FOLDER, GRAPH, classify

SENTENCES = {
    "坚持以新发展理念为指导，立足新发展阶段，推动全省经济高质量发展。": ("理论指导", "其他"),
    "未按规定报送数据的，由主管部门责令限期改正，并处一万元以下罚款。": ("规范管理", "管理"),
    "加快制定智能传感器的接口标准和技术规范。": ("规范管理", "技术"),
    "推动人工智能在养殖、采摘和仓储等场景中的示范应用。": ("体系培育", "应用"),
    "突破高端芯片、操作系统等关键核心技术，研发新一代数据库产品。": ("体系培育", "技术"),
    "培育一批龙头企业和专精特新中小企业，打造特色产业园区。": ("体系培育", "主体"),
    "对首次上云的企业，按实际费用的三成给予补贴，最高五十万元。": ("支撑服务", "服务"),
    "支持高校开设相关专业，引进和培养一批高层次人才。": ("支撑服务", "主体"),
    "联系人及电话：见附件2": ("其他", "其他"),
}


@pytest.mark.parametrize("number", ["", "（三）"])
def test_plain_sentences_get_their_role_and_aspect(number):
    found = classify(number + sentence for sentence in SENTENCES)
    assert [(classes.role, classes.aspect) for classes in found] == list(SENTENCES.values())


def test_a_result_does_not_depend_on_the_other_sentences():
    assert classify(SENTENCES) == [classify([sentence])[0] for sentence in SENTENCES]
    assert classify([]) == []


def test_a_sentence_that_does_several_things_is_less_sure():
    plain, mixed = classify(
        ["违反本条例规定的，依法给予处罚。", "加强企业人才服务、技术应用和管理。"]
    )
    assert plain.confidence > max(0.9, mixed.confidence)


def test_a_long_list_is_judged_by_its_opening():
    (found,) = classify(["有下列行为之一的，责令改正并处罚款：" + "未按规定留存记录；" * 5000])
    assert (found.role, found.aspect) == ("规范管理", "管理")


@settings(max_examples=40)
@given(st.text(max_size=200))
def test_any_text_gets_a_chance(text):
    (found,) = classify([text])
    assert 0 <= found.confidence <= 1


def test_a_damaged_model_is_named(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "model", ignore=shutil.ignore_patterns(GRAPH))
    (tmp_path / "model" / GRAPH).write_bytes(b"cut short")
    with pytest.raises(ModelError, match="is damaged"):
        classify(["本办法自发布之日起施行。"], tmp_path / "model")
