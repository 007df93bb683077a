"""Time Yuantu's model, PaddleNLP, and PaddleNLP's checkpoints in Yuantu, on the same passages.

make .cache/paddle/ready
python benchmarks/extraction.py TASKS.jsonl [--nano-share X] [--base-share X] [--seed N]
"""

import argparse
import json
import os
import random
import re
import string
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from yuantu.extract.paddle import import_checkpoint
from yuantu.extract.paddle.pointer import Pointer, Question
from yuantu.ingest.document import parse_document
from yuantu.pipeline import analyse
from yuantu.schema.document import Kind
from yuantu.schema.span import Span

ROOT = Path(__file__).resolve().parent.parent
SUBJECT, RELATIONS = "行动", ("主体", "对象", "条件", "时限")
METHOD = """\
The checkpoints have random weights, so they are given exactly the prompts that the labelled spans
would cause: 行动 for each paragraph, and 主体, 对象, 条件 and 时限 for each action in it.
In the peer's favour, the five classification labels are left out; Yuantu's own model does them,
and reads the outline and levels too. The peer has oneDNN, every core, dynamic lengths, inputs
sorted by length, and the better of two batch sizes. All are warm. Ratios are of wall time."""
Passage = dict[str, Any]


class Timing(NamedTuple):
    wall: float
    cpu: float


def measure(work: Callable[[], object]) -> Timing:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return Timing(time.perf_counter() - wall, time.process_time() - cpu)


def list_questions(passage: Passage) -> Iterator[Question]:
    actions = [task["action"] for task in passage["tasks"]]
    for line in re.finditer(r"\S.*", passage["text"]):
        paragraph = Span(line[0], *line.span())
        yield Question(SUBJECT, paragraph)
        for action in actions:
            if paragraph.start <= action["start"] < paragraph.end:
                yield from (Question(f"{action['text']}的{name}", paragraph) for name in RELATIONS)


def time_own_model(passages: list[Passage]) -> Timing:
    plans = defaultdict(list)
    for passage in passages:
        plans[passage["source"]].append(passage["text"])
    texts = ["\n".join(parts) for parts in plans.values()]
    analyse(parse_document(texts[0], kind=Kind.PLAN))
    return measure(lambda: [analyse(parse_document(text, kind=Kind.PLAN)) for text in texts])


def list_entries(questions: list[Question]) -> list[str]:
    """A vocabulary that, like ERNIE's, has a token for a number or a Latin word."""
    text = " ".join({f"{prompt} {passage.text}" for prompt, passage in questions}).lower()
    pieces = (f"##{letter}" for letter in string.ascii_lowercase + string.digits)
    return sorted({*re.findall(r"\S", text), *re.findall("[a-z0-9]+", text), *pieces})


def time_peer(
    python: Path, shape: str, questions: list[Question], folder: Path
) -> tuple[int, Timing]:
    """The batch size that it chose, and its time. Leaves its checkpoint in the folder."""
    pairs = [(prompt, passage.text) for prompt, passage in questions]
    job = {"shape": shape, "questions": pairs, "entries": list_entries(questions)}
    (folder / "job.json").write_text(json.dumps(job), "utf-8")
    settings = {"PYTHONPATH": str(ROOT / "tests/paddle/oracle"), "PPNLP_HOME": str(folder)}
    command = [python, ROOT / "benchmarks/extraction_peer.py", folder / "job.json"]
    run = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(run.stderr)
    times = json.loads((folder / "times.json").read_bytes())
    return times["batch_size"], Timing(times["wall"], times["cpu"])


def time_imported(questions: list[Question], folder: Path) -> Timing:
    import_checkpoint(folder / "checkpoint", folder / "imported")
    pointer = Pointer(folder / "imported")
    pointer.answer(questions[:2])
    return measure(lambda: pointer.answer(questions))


def compare(python: Path, shape: str, passages: list[Passage]) -> None:
    questions = [question for passage in passages for question in list_questions(passage)]
    characters = sum(len(passage["text"]) for passage in passages)
    print(f"\n{shape}: {len(passages)} passages, {characters} characters, {len(questions)} prompts")
    with TemporaryDirectory() as scratch:
        size, peer = time_peer(python, shape, questions, Path(scratch))
        rows = {f"PaddleNLP, batches of {size}": peer}
        rows["imported into Yuantu, int8"] = time_imported(questions, Path(scratch))
    rows["Yuantu's own model"] = time_own_model(passages)
    for name, (wall, cpu) in rows.items():
        print(f"  {name:28} {wall:7.2f} s wall {cpu:7.2f} s CPU {peer.wall / wall:7.1f} x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--nano-share", type=float, default=0.4)
    parser.add_argument("--base-share", type=float, default=0.12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--python", type=Path, default=ROOT / ".cache/paddle/bin/python")
    options = parser.parse_args()
    passages = [json.loads(line) for line in options.labels.read_bytes().splitlines()]
    print(f"{METHOD}\n{os.cpu_count()} cores, {len(passages)} passages, seed {options.seed}")
    for shape, share in (("uie-nano", options.nano_share), ("uie-base", options.base_share)):
        if count := round(len(passages) * share):
            chosen = random.Random(options.seed).sample(range(len(passages)), count)
            compare(options.python, shape, [passages[number] for number in sorted(chosen)])


if __name__ == "__main__":
    main()
