import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.errors import ModelError, UnreadableFileError
from yuantu.training.habits import find_habits
from yuantu.training.labels import LONGEST, hold_out, read_labels
from yuantu.training.variation import Variation

TEXT = "青川水库拦蓄白沙河。"
LINE = {
    "text": TEXT,
    "entities": [
        {"id": 7, "label": "水库", "start_offset": 0, "end_offset": 4},
        {"id": 9, "label": "河流", "start_offset": 6, "end_offset": 9},
    ],
    "relations": [{"from_id": 7, "to_id": 9, "type": "拦蓄"}],
}


def dump(*lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def marks(example):
    return [(entity.type, entity.span.text) for entity in example.labelled.entities]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_an_export_as_it_is_saved(tmp_path, encoding):
    content = ("\n" + dump(LINE)).replace("\n", "\r\n").encode(encoding)
    (plain := tmp_path / "all.jsonl").write_bytes(content)
    with zipfile.ZipFile(packed := tmp_path / "export.ZIP", "w") as archive:
        archive.write(plain, "admin.jsonl")
        archive.writestr("idle.jsonl", dump({"text": TEXT, "label": []}))
        archive.writestr("__MACOSX/._admin.jsonl", bytes(30))
    first, second = read_labels([plain, packed])
    assert first == second
    assert marks(first) == [("水库", "青川水库"), ("河流", "白沙河")]
    (relation,) = first.labelled.relations
    assert (relation.head.type, relation.type, relation.tail.type) == ("水库", "拦蓄", "河流")


def test_an_export_without_relations_and_a_span_with_a_blank(write):
    (example,) = read_labels(
        [write("a.jsonl", dump({"text": "在 白沙河", "label": [[1, 5, "河流"]]}))]
    )
    assert marks(example) == [("河流", "白沙河")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (dump(LINE) + "{", "Line 2"),
        (dump(LINE, LINE | {"text": "短"}), "Line 2.*0 to 4.*outside"),
        (dump(LINE | {"entities": LINE["entities"][:1]}), "Line 1.*9 is missing"),
        (dump({"text": TEXT, "label": ["正向"]}), "Line 1"),
        (dump({"text": TEXT, "label": [[0, 1, " "]]}), "no name"),
        (dump({"text": TEXT, "label": []}), "no labelled span"),
    ],
)
def test_a_faulty_export_is_refused_with_its_line(write, content, cause):
    with pytest.raises(UnreadableFileError, match=f"a.jsonl.*{cause}"):
        read_labels([write("a.jsonl", content)])


def test_a_long_passage_is_cut_between_its_spans(write):
    label = [[at, at + 4, "水库"] for at in range(0, 6000, 10)]
    pieces = read_labels([write("a.jsonl", dump({"text": TEXT * 600, "label": label}))])
    assert max(len(piece.text) for piece in pieces) <= LONGEST
    assert [mark for piece in pieces for mark in marks(piece)] == [("水库", "青川水库")] * 600


def test_no_type_is_held_out_whole(write):
    lines = [{"text": f"{TEXT}{n}", "label": [[0, 4, f"类{min(n, 17)}"]]} for n in range(20)]
    kept, held = hold_out(read_labels([write("a.jsonl", dump(*lines))]))
    assert (len(kept), [marks(example) for example in held]) == (18, [[("类17", "青川水库")]] * 2)


def test_more_prompts_than_a_window_holds_are_refused(write):
    label = [[0, 4, f"第{n}类水库"] for n in range(40)]
    with pytest.raises(ModelError, match="a model holds 180"):
        find_habits(read_labels([write("a.jsonl", dump({"text": TEXT, "label": label}))]))


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.integers(0, 190), st.integers(1, 10), st.sampled_from("甲乙")), min_size=1
    )
)
def test_variants_keep_every_span_on_its_words(tmp_path_factory, spans):
    label = [[start, start + size, kind] for start, size, kind in spans]
    file = tmp_path_factory.mktemp("labels") / "a.jsonl"
    file.write_text(dump({"text": TEXT * 20, "label": label}, LINE), "utf-8")
    examples = read_labels([file] * 5)
    variants = list(Variation(examples, ["甲", "水库"], names=["甲"]))
    assert sum(len(marks(v)) for v in variants) == sum(len(marks(e)) for e in examples)
    for variant in variants:
        for entity in variant.labelled.entities:
            assert variant.text[entity.span.start : entity.span.end] == entity.span.text
