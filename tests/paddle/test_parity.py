"""Imported checkpoints against real PaddleNLP, which `make test` installs in `.cache/paddle`."""

import json
import os
import random
import string
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from environments import PADDLE_PYTHON

from yuantu.extract.paddle import PaddleModel, import_checkpoint
from yuantu.extract.paddle.checkpoint import read_checkpoint
from yuantu.schema.prompts import Prompts, RelationPrompt

TEXTS = [
    "青川市应急局在2小时内向云岭省防指报告灾情，必要时请求支援。",
    "　　（一）“12·5”事故中，TCAS告警后机组上升至FL300；气温-5℃，面积30m²。",
    "值班员收到Ｂ类 Café 通报：\n水位超过１２米，龘字号堤段\u200b立即转移群众！",
]
SENTIMENT = "情感倾向［正向，负向］"
NESTED = [{"行动": [{"主体": ["上级"]}, "时限（ｈ）"]}, "地点"]
PROMPTS = Prompts(
    ("行动", "地点"),
    (
        RelationPrompt("主体", ("行动",), ("机构",)),
        RelationPrompt("时限（ｈ）", ("行动",), ("时间",)),
        RelationPrompt("上级", ("机构",), ("上级机构",)),
    ),
    labels={"行动": ("发送",)},
    roles=("机构", "时间"),
)
USUAL = {"schema": NESTED, "legacy": False, "lower_case": True, "classifies": False, "bias": 0}
LEGACY = {"config": {"hidden_act": "relu"}, "legacy": True, "lower_case": False, "bias": -2.5}
CASES = {
    "current": USUAL | {"config": {"use_task_id": True, "task_id": 1, "num_attention_heads": 4}},
    "legacy": USUAL | LEGACY,
    "classifier": USUAL | {"config": {}, "schema": [SENTIMENT], "classifies": True},
}
BLOCKS = [(0, 0x250), (0x2000, 0x2200), (0x2460, 0x2500), (0x2F00, 0x3100), (0xFE30, 0x10000)]
ODD = [chr(code) for first, end in BLOCKS for code in range(first, end)] + [*"한𠮷😀\ue000\uf900"]
ODD_TEXTS = [
    *TEXTS,
    " ".join(f"a{letter}b" for letter in ODD),
    "".join(random.Random(0).choices([*ODD, *"应急ab12 " * 200], k=3000)),
    f"{'a' * 100} {'a' * 101}",
]


def list_entries():
    written = "".join([*TEXTS, json.dumps(NESTED, ensure_ascii=False), SENTIMENT, "的"])
    letters = {*written, *written.lower(), *string.printable} - {
        *"龘\u200b\u3000",
        *string.whitespace,
    }
    pieces = (f"##{letter}" for letter in string.ascii_letters + string.digits + "２éｈ")
    return [*sorted(letters), *pieces, "\u2028", "tc", "##as", "12", "##300", "的"]


@pytest.fixture(scope="module")
def oracle(tmp_path_factory):
    """The folder of PaddleNLP's checkpoints, and its answers."""
    assert PADDLE_PYTHON.exists(), "Run `make .cache/paddle/ready`."
    folder = tmp_path_factory.mktemp("paddle")
    job = {"cases": CASES, "entries": list_entries(), "texts": TEXTS, "odd_texts": ODD_TEXTS}
    (folder / "job.json").write_text(json.dumps(job), "utf-8")
    command = [PADDLE_PYTHON, Path(__file__).with_name("oracle") / "answer.py", folder / "job.json"]
    subprocess.run(command, env=os.environ | {"PPNLP_HOME": str(folder)}, check=True)
    return folder, json.loads((folder / "answers.json").read_bytes())


def flatten_result(result, path=()):
    """Each answer by its way down the schema. Taskflow's empty answers are left out."""
    for prompt, answers in result.items():
        for answer in answers:
            if answer["text"]:
                here = (
                    *path,
                    (prompt, answer["text"], answer.get("start", 0), answer.get("end", 0)),
                )
                yield here, answer["probability"]
                yield from flatten_result(answer.get("relations", {}), here)


def flatten_extraction(extraction, roots):
    by_head = defaultdict(list)
    for relation in extraction.relations:
        by_head[relation.head].append(relation)

    def descend(prompt, entity, probability, path):
        here = (*path, (prompt, entity.span.text, entity.span.start, entity.span.end))
        yield here, probability
        for relation in by_head[entity]:
            yield from descend(relation.type, relation.tail, relation.confidence, here)

    for entity in extraction.entities:
        if entity.type in roots:
            yield from descend(entity.type, entity, entity.span.confidence, ())


def compare(oracle, case, prompts, target, **options):
    folder, answers = oracle
    import_checkpoint(folder / case, target, **options)
    model, ours, theirs = PaddleModel(target), {}, {}
    for text, result in zip(TEXTS, answers[case]["results"], strict=True):
        found = flatten_extraction(model.extract(text, prompts), prompts.entities)
        ours |= {(text, *path): probability for path, probability in found}
        theirs |= dict(flatten_result(result, (text,)))
    return ours, theirs


@pytest.mark.parametrize("case", ["current", "legacy"])
def test_an_exact_import_finds_what_taskflow_finds(oracle, case, tmp_path):
    ours, theirs = compare(oracle, case, PROMPTS, tmp_path, exact=True)
    assert {path[-1][0] for path in theirs} == {"行动", "地点", "主体", "上级", "时限（ｈ）"}
    assert ours == pytest.approx(theirs, abs=1e-4)


def test_a_classification_is_taskflows(oracle, tmp_path):
    ours, theirs = compare(oracle, "classifier", Prompts((SENTIMENT,)), tmp_path, exact=True)
    assert len(theirs) == len(TEXTS)
    assert ours == pytest.approx(theirs, abs=1e-4)


def test_int8_stays_close(oracle, tmp_path):
    ours, theirs = compare(oracle, "current", PROMPTS, tmp_path)
    shared = ours.keys() & theirs.keys()
    assert len(shared) > 0.8 * max(len(ours), len(theirs))
    assert 0 < max(abs(ours[path] - theirs[path]) for path in shared) < 0.08


@pytest.mark.parametrize("case", ["current", "legacy"])
def test_tokens_are_paddlenlps(oracle, case):
    folder, answers = oracle
    tokenizer = read_checkpoint(folder / case).tokenizer
    for text, expected in zip(ODD_TEXTS, answers[case]["tokens"], strict=True):
        assert [token.id for token in tokenizer.encode(text)] == expected


def test_the_commands_give_taskflows_result_for_its_own_schema(oracle, tmp_path):
    folder, answers = oracle
    model, schema, file = (tmp_path / name for name in ("model", "schema.yaml", "text.txt"))
    schema.write_text(json.dumps(["地点", {"行动": ["时限（ｈ）"]}], ensure_ascii=False), "utf-8")
    file.write_text(TEXTS[0], "utf-8")
    yuantu = [sys.executable, "-m", "yuantu"]
    subprocess.run(
        [*yuantu, "model", "import", folder / "current", "-o", model, "--exact"], check=True
    )
    extract = [*yuantu, "extract", file, "--ontology", schema, "--model", model, "--json"]
    ours = dict(flatten_result(json.loads(subprocess.check_output(extract))["result"]))
    theirs = {
        path: probability
        for path, probability in flatten_result(answers["current"]["results"][0])
        if all(prompt != "主体" for prompt, *_ in path)
    }
    assert any(len(path) == 2 for path in theirs)
    assert ours == pytest.approx(theirs, abs=1e-4)
