"""The clause ranker's trainer, run with torch in an environment of its own."""

import gzip
import json
import subprocess

from environments import TRAIN_PYTHON

from yuantu.search import ranker
from yuantu.workspace import SAMPLES, Workspace

PLAN = "云岭省防汛应急预案.txt"
ANSWERS = {
    "云岭防汛谁发布暴雨预警": "省气象局负责监测降雨",
    "云岭防汛谁抢修公路": "省交通运输厅负责抢修",
    "云岭防汛谁核定灾情": "省应急管理厅核定灾情",
    "云岭防汛谁保障通信": "省通信管理局保障",
    "云岭防汛预案谁发放汛期津贴": None,
}


def test_a_trained_ranker_knows_its_questions(tmp_path, monkeypatch):
    with Workspace(tmp_path / "home") as workspace:
        workspace.ingest(SAMPLES / PLAN, SAMPLES / "云岭省防汛条例.txt")
        text = workspace.read(PLAN).text
    with gzip.open(tmp_path / "questions.gz", "wt", encoding="utf-8") as labels:
        for question, words in [*ANSWERS.items()] * 8:
            answers = [[text.index(words), text.index(words) + len(words)]] if words else []
            label = {"type": "who", "question": question, "file": PLAN, "answers": answers}
            print(json.dumps(label), file=labels)
    arguments = [tmp_path / "home", tmp_path / "questions.gz", "-o", tmp_path, "--epochs", "30"]
    subprocess.run([TRAIN_PYTHON, "-m", "yuantu.training.ranker", *arguments], check=True)

    monkeypatch.setattr(ranker, "FOLDER", tmp_path)
    with Workspace(tmp_path / "home") as workspace:
        for question, words in ANSWERS.items():
            answer = workspace.ask(question)
            assert words in answer.answer if words else not answer.found
