"""Importing and asking, on a checkpoint whose weights point at known characters."""

import json
import os
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.errors import ModelError
from yuantu.extract.paddle import PaddleModel, import_checkpoint
from yuantu.extract.paddle.pointer import Pointer
from yuantu.schema.prompts import Prompts, RelationPrompt
from yuantu.schema.span import Span

ENTRIES = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "市", "局", "。"]
WIDTH = 16
CONFIG = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_attention_heads": 2}
WEIGHTS = "model_state.pdparams"
BODIES = Prompts(("机构",))
CYCLE = Prompts(("机构",), (RelationPrompt("上级", ("机构",), ("机构",)),))
SENTENCE = "汛期由市应急局通知各镇，做好转移准备。"


def make_weights():
    """A layer that changes nothing, and heads that point from each 市 to the next 局."""
    layer, rows = "ernie.encoder.layers.0", np.eye(len(ENTRIES), WIDTH)
    weights = {
        "ernie.embeddings.word_embeddings.weight": rows,
        "ernie.embeddings.position_embeddings.weight": np.zeros((512, WIDTH)),
        "ernie.embeddings.token_type_embeddings.weight": np.zeros((2, WIDTH)),
    }
    for name in ("ernie.embeddings.layer_norm", f"{layer}.norm1", f"{layer}.norm2"):
        weights |= {f"{name}.weight": np.ones(WIDTH), f"{name}.bias": np.zeros(WIDTH)}
    for name in ("linear1", "linear2", *(f"self_attn.{part}_proj" for part in [*"qkv", "out"])):
        weights[f"{layer}.{name}.weight"] = np.zeros((WIDTH, WIDTH))
        weights[f"{layer}.{name}.bias"] = np.zeros(WIDTH)
    for head, letter in (("linear_start", "市"), ("linear_end", "局")):
        weights[f"{head}.weight"] = rows[ENTRIES.index(letter), :, None]
        weights[f"{head}.bias"] = np.array([-1])
    return {name: array.astype(np.float32) for name, array in weights.items()}


def config_with(**changes):
    return json.dumps(CONFIG | {"num_hidden_layers": 1} | changes).encode()


def write_checkpoint(folder, changes=()):
    files = {
        "config.json": config_with(),
        "vocab.txt": "\n".join(ENTRIES).encode(),
        WEIGHTS: pickle.dumps(make_weights(), protocol=4),
    }
    folder.mkdir()
    for name, content in (files | dict(changes)).items():
        if content is not None:
            (folder / name).write_bytes(content)
    return folder


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("known")
    import_checkpoint(write_checkpoint(folder / "source"), folder / "model")
    return PaddleModel(folder / "model")


@pytest.fixture
def asked(monkeypatch):
    questions, answer = [], Pointer.answer

    def record(pointer, new):
        questions.extend(new)
        return answer(pointer, new)

    monkeypatch.setattr(Pointer, "answer", record)
    return questions


def weights_with(name, array):
    return {WEIGHTS: pickle.dumps(make_weights() | {name: array}, protocol=4)}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"config.json": None}, "config.json is missing"),
        ({"vocab.txt": None}, "vocab.txt is missing"),
        ({WEIGHTS: None}, "pdparams is missing"),
        ({WEIGHTS: b""}, "pdparams is damaged"),
        ({WEIGHTS: pickle.dumps(make_weights(), protocol=4)[:9000]}, "damaged.*truncated"),
        ({WEIGHTS: pickle.dumps([1])}, "pdparams is damaged"),
        (weights_with("linear_end.bias", np.array([{}])), "pdparams is damaged"),
        (weights_with("linear_end.bias", np.array([np.nan])), "linear_end.bias is missing, dam"),
        (weights_with("linear_end.bias", None), "linear_end.bias is missing"),
        ({"config.json": b"{"}, "config.json is damaged"),
        ({"config.json": config_with(hidden_act="swish")}, "hidden_act"),
        ({"config.json": config_with(num_attention_heads=3)}, "not a multiple"),
        ({"config.json": config_with(num_hidden_layers=2)}, r"layers\.1\.self_attn"),
        ({"config.json": config_with(use_task_id=True)}, "task_type_embeddings"),
        ({"config.json": config_with(architectures=["UIEX"]), "vocab.txt": None}, "uie-x check"),
        ({"config.json": None, "model_config.json": b'{"init_class": "UIEM"}'}, "uie-m check"),
        ({"vocab.txt": b"[CLS]"}, "vocab.txt is damaged"),
        ({"vocab.txt": "\n".join([*ENTRIES, "省"]).encode()}, "word_embeddings"),
        ({"added_tokens.json": b'{"[NEW]": 7}'}, "added tokens"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_checkpoint_is_refused_and_leaves_nothing(tmp_path, changes, message):
    source = write_checkpoint(tmp_path / "source", changes)
    with pytest.raises(ModelError, match=message):
        import_checkpoint(source, tmp_path / "model")
    assert list(tmp_path.iterdir()) == [source]


def test_a_pickle_that_names_a_function_is_not_run(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    source = write_checkpoint(tmp_path / "source", weights_with("extra", MakesFolder()))
    with pytest.raises(ModelError, match="mkdir is not an array"):
        import_checkpoint(source, tmp_path / "model")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("target", "message"),
    [("source", "exists"), ("source/vocab.txt", "exists"), ("source/vocab.txt/in", "Cannot write")],
)
def test_nothing_is_overwritten(tmp_path, target, message):
    source = write_checkpoint(tmp_path / "source")
    before = {file: file.read_bytes() for file in source.iterdir()}
    with pytest.raises(ModelError, match=message):
        import_checkpoint(source, tmp_path / target)
    assert {file: file.read_bytes() for file in source.iterdir()} == before


def import_card(folder, weights, **options):
    folder.mkdir()
    source = write_checkpoint(folder / "source", {WEIGHTS: pickle.dumps(weights, protocol=4)})
    import_checkpoint(source, folder / "new" / "model", **options)
    return json.loads((folder / "new/model/model.json").read_bytes())


@pytest.mark.parametrize(
    "store",
    [
        np.float16,
        np.asfortranarray,
        lambda array: array.astype(">f8"),
        lambda array: (array.view(np.uint32) >> 16).astype(np.uint16),
    ],
)
def test_the_version_follows_the_values_and_not_their_storage(tmp_path, store):
    weights = make_weights()
    card = import_card(tmp_path / "plain", weights)
    assert card == {"format": 1, "kind": "paddle", "version": card["version"]}
    assert card == import_card(tmp_path / "other", {n: store(a) for n, a in weights.items()})
    assert card != import_card(tmp_path / "exact", weights, exact=True)


def test_a_damaged_model_is_refused(tmp_path):
    import_checkpoint(write_checkpoint(tmp_path / "source"), tmp_path / "model")
    (tmp_path / "model/network.onnx").write_bytes(b"half")
    with pytest.raises(ModelError, match="Import it again"):
        PaddleModel(tmp_path / "model")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        (" \n\u200b", []),
        ("市市水利局局市", ["市水利局"]),
        (SENTENCE * 200, ["市应急局"] * 200),
        ("市应急局，" * 300, ["市应急局"] * 300),
        ("雨" * 2500 + "。市局", ["市局"]),
    ],
    ids=lambda value: str(len(value)),
)
def test_nothing_is_cut_at_an_edge(model, text, names):
    assert [entity.span.text for entity in model.extract(text, BODIES).entities] == names


@settings(max_examples=40)
@given(st.text("市局。，\n aÉ한℃\u200b\u0301", max_size=30), st.integers(1, 40))
def test_spans_are_slices_of_the_text(model, part, repeats):
    text = (part + "雨" * 20) * repeats
    found = model.extract(text, CYCLE)
    for entity in found.entities:
        assert text[entity.span.start : entity.span.end] == entity.span.text
        assert entity.span.text[0] + entity.span.text[-1] == "市局"
    assert {end for link in found.relations for end in (link.head, link.tail)} == {*found.entities}


def test_a_cycle_ends_and_a_repeated_prompt_is_asked_once(model, asked):
    found = model.extract("市水利局、市气象局、市水利局", CYCLE)
    assert (len(found.entities), len(found.relations)) == (3, 9)
    assert [question.prompt for question in asked] == ["机构", "市水利局的上级", "市气象局的上级"]


def test_work_grows_linearly(model, asked):
    def characters_read(sentences):
        asked.clear()
        model.extract("".join(f"市{n:03}局通知各镇。" for n in range(sentences)), CYCLE)
        return sum(len(question.passage.text) for question in asked)

    # Two full passages, then ten.
    assert characters_read(380) == 5 * characters_read(76)


def test_a_relation_is_found_when_its_prompt_crowds_the_text(model):
    text = "市" + "雨" * 200 + "局。" + "雨" * 290 + "。市应急局"
    found = model.extract(text, CYCLE)
    assert len(found.relations) == 4


def test_a_long_text_has_one_class(model):
    prompt = "上报单位[市局，省厅]"
    (entity,) = model.extract(SENTENCE * 100, Prompts((prompt,))).entities
    assert (entity.type, entity.span) == (prompt, Span("市局", 0, 0, entity.span.confidence))
    assert entity.span.confidence == pytest.approx((1 + np.exp(1 - 15**0.5)) ** -2)


def test_a_prompt_that_leaves_no_room_is_refused(model):
    with pytest.raises(ModelError, match="no room"):
        model.extract(SENTENCE, Prompts(("雨" * 600,)))
