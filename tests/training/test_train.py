"""`yuantu train`, run with torch in an environment of its own, on a tiny encoder."""

import json
import os
import random
import subprocess
import sys

import pytest
from environments import TRAIN_PYTHON

from yuantu import Extractor

SYLLABLES = "青白云龙石金南北沙松柳桃"


def invent(chance):
    """A reservoir's name is nested in its span, and it dams only the river of its sentence."""
    text, entities, relations = "", [], []

    def add(label, start, end):
        entities.append(
            {"id": len(entities), "label": label, "start_offset": start, "end_offset": end}
        )
        return len(entities) - 1

    for _ in range(chance.randint(1, 3)):
        lake, river = ("".join(chance.sample(SYLLABLES, 2)) + end for end in ("水库", "河"))
        sentence = chance.choice(
            [f"{lake}拦蓄{river}。", f"{river}的上游建有{lake}，今年已经加固。"]
        )
        at, there = (len(text) + sentence.index(name) for name in (lake, river))
        add("名称", at, at + 2)
        head, tail = add("水库", at, at + 4), add("河流", there, there + 3)
        relations.append({"from_id": head, "to_id": tail, "type": "拦蓄"})
        text += sentence
    return {"text": text, "entities": entities, "relations": relations}


@pytest.fixture(scope="module")
def command(tmp_path_factory, encoder):
    folder, chance = tmp_path_factory.mktemp("training"), random.Random(0)
    lines = (json.dumps(invent(chance)) + "\n" for _ in range(200))
    (labels := folder / "labels.jsonl").write_text("".join(lines))
    return [TRAIN_PYTHON, "-m", "yuantu", "train", labels, "--encoder", encoder, "--json"]


def run(command):
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=environment, encoding="utf-8", **pipes)


def test_an_interrupted_run_goes_on_and_its_model_extracts(command, tmp_path):
    command = [*command, "--epochs", "8", "--width", "48", "-o", tmp_path / "model"]
    with run(command) as first:
        assert any(line.startswith("Epoch 2 of 8") for line in first.stderr)
        first.terminate()
    assert not (tmp_path / "model").exists()

    output, progress = run(command).communicate()
    epochs = [int(line.split()[1]) for line in progress.splitlines() if line.startswith("Epoch")]
    assert epochs[0] > 2, progress
    assert epochs[-9:] == [8, *range(1, 9)]
    totals = {row["part"]: row["f1"] for row in json.loads(output)["scores"] if not row["type"]}
    assert min(totals["entities"], totals["relations"]) > 0.9
    assert [path.name for path in tmp_path.iterdir()] == ["model"]

    (result,) = Extractor(model=tmp_path / "model")(
        "松柳水库拦蓄金沙河。白云河的上游建有桃石水库，今年已经加固。"
    )
    dams = [(r["text"], *(t["text"] for t in r["relations"]["拦蓄"])) for r in result["水库"]]
    assert dams == [("松柳水库", "金沙河"), ("桃石水库", "白云河")]
    assert [name["text"] for name in result["名称"]] == ["松柳", "桃石"]


def test_a_folder_in_use_is_left_alone(command, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with run([*command, "-o", tmp_path]) as refused:
        assert "already exists" in refused.communicate()[1]
    assert (refused.returncode, (tmp_path / "notes.txt").read_text()) == (1, "mine")


def test_without_torch_the_extra_is_named(command, tmp_path):
    with run([sys.executable, *command[1:], "-o", tmp_path / "model"]) as refused:
        assert "`train` extra" in refused.communicate()[1]
    assert refused.returncode == 1
