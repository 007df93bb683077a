"""The trainer of roles and aspects, run with torch on a tiny encoder."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from environments import TRAIN_PYTHON

from yuantu.errors import UnreadableFileError
from yuantu.policy.classes import classify
from yuantu.training.classes.labels import Labelled, hold_out, read_sentences

VERBS = {"严查": "规范管理", "培育": "体系培育", "资助": "支撑服务"}
OBJECTS = {"企业": "主体", "芯片": "技术", "场景": "应用"}
FILLERS = "青白云龙石金南北沙松柳桃"
LINE = '{"source": "甲.txt", "text": "培育企业。", "role": "体系培育", "aspect": "主体"}'


def invent(chance):
    verb, thing = chance.choice(list(VERBS)), chance.choice(list(OBJECTS))
    text = verb + "".join(chance.sample(FILLERS, chance.randint(0, 6))) + thing
    source = f"{chance.randrange(60)}.txt"
    return {"source": source, "text": text, "role": VERBS[verb], "aspect": OBJECTS[thing]}


def train(*arguments, python=TRAIN_PYTHON):
    command = [python, "-m", "yuantu.training.classes", *arguments]
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_a_trained_classifier_knows_its_sentences(tmp_path, encoder):
    chance, labels = random.Random(0), tmp_path / "labels.jsonl"
    labels.write_text("".join(json.dumps(invent(chance)) + "\n" for _ in range(300)))

    done = train(
        labels, "--encoder", encoder, "--width", "48", "--epochs", "8", "-o", tmp_path / "m"
    )
    assert done.returncode == 0, done.stderr
    losses = [float(x.split()[-1]) for x in done.stderr.splitlines() if x.startswith("Epoch")]
    assert losses[-1] < losses[0] / 2
    report = json.loads(done.stdout)
    assert report["trained_on"] + report["held_out"] == 300
    assert report["role"] == report["aspect"] == 1
    found = classify(["资助松柳芯片", "严查金沙江的企业" + "桃" * 3], tmp_path / "m")
    assert [(c.role, c.aspect) for c in found] == [("支撑服务", "技术"), ("规范管理", "主体")]


def test_a_document_is_held_out_whole_under_any_folder():
    sources = [f"{folder}{n}.txt" for n in range(100) for folder in ("", "policies/")]
    kept, held = hold_out([Labelled(source, "字", "其他", "其他") for source in sources])
    assert 0 < len(held) < len(kept) / 5
    assert {Path(s.source).name for s in kept}.isdisjoint(Path(s.source).name for s in held)
    assert hold_out(held) == (held, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_labels_are_read_as_windows_saves_them(tmp_path, encoding):
    (file := tmp_path / "labels.jsonl").write_bytes(f"{LINE}\r\n\r\n{LINE}".encode(encoding))
    assert read_sentences(file) == [Labelled("甲.txt", "培育企业。", "体系培育", "主体")] * 2


@pytest.mark.parametrize(
    "line", ["[]", LINE[:-1], LINE.replace("主体", "企业"), LINE.replace("text", "words")]
)
def test_a_bad_line_is_named(tmp_path, line):
    (file := tmp_path / "labels.jsonl").write_text(f"{LINE}\n{line}\n", "utf-8")
    with pytest.raises(UnreadableFileError, match=r"labels.jsonl: Line 2 .*理论指导"):
        read_sentences(file)


def test_a_file_without_sentences_is_refused_before_torch_is_needed(tmp_path):
    (file := tmp_path / "labels.jsonl").write_text("\n")
    done = train(file, "-o", tmp_path / "model", python=sys.executable)
    assert done.returncode == 1
    assert done.stderr.startswith("labels.jsonl: ")
