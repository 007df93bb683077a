"""PaddleNLP's side of `extraction.py`, which runs this in the Paddle environment.

Makes a checkpoint with random weights, and times Taskflow's predictor on the given prompts.
"""

import json
import math
import os
import sys
import time
from collections import defaultdict
from pathlib import Path

from taskflows import open_taskflow, random_model, save_checkpoint

ERNIE = {"vocab_size": 40000, "max_position_embeddings": 2048, "use_task_id": True}
SHAPES = {
    "uie-nano": {"num_hidden_layers": 4, "hidden_size": 312, "intermediate_size": 1248},
    "uie-base": {"num_hidden_layers": 12, "hidden_size": 768, "intermediate_size": 3072},
}
STEP, LONGEST = 8, 512
BATCH_SIZES = (1, 8)


def make_checkpoint(folder: Path, shape: str, entries: list[str]) -> None:
    model = random_model(**ERNIE, **SHAPES[shape])
    # Random heads would point at every other token, and be charged for decoding it all.
    for head in (model.linear_start, model.linear_end):
        head.bias.set_value(head.bias - 10)
    save_checkpoint(folder, model, entries)


def group_by_length(task, questions: list[list[str]]) -> list[list[dict[str, str]]]:
    """Taskflow cannot batch inputs of different dynamic lengths. Sorting them is not timed."""
    groups = defaultdict(list)
    for prompt, text in questions:
        tokens = len(task._tokenizer.tokenize(prompt)) + len(task._tokenizer.tokenize(text)) + 3
        groups[math.ceil(tokens / STEP)].append({"prompt": prompt, "text": text})
    return list(groups.values())


def will_be_cut(group: list[dict[str, str]]) -> bool:
    return sum(max(len(one[part]) for one in group) for part in ("prompt", "text")) + 3 > LONGEST


def measure(task, groups: list[list[dict[str, str]]], batch_size: int) -> dict[str, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    for group in groups:
        task._batch_size = 1 if will_be_cut(group) else batch_size
        task._single_stage_predict(group)
    return {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}


def choose_batch_size(task, groups: list[list[dict[str, str]]]) -> int:
    """By a trial on the commonest length, each size's second run counting."""
    trial = [max(groups, key=len)[: max(BATCH_SIZES)]]
    walls = {size: measure(task, trial, size)["wall"] for size in BATCH_SIZES * 2}
    return min(walls, key=walls.get)


def main() -> None:
    file = Path(sys.argv[1])
    job = json.loads(file.read_bytes())
    checkpoint = file.with_name("checkpoint")
    make_checkpoint(checkpoint, job["shape"], job["entries"])
    lengths = list(range(STEP, LONGEST + 1, STEP))
    # On a CPU, Taskflow turns oneDNN on by itself, but takes only half of the cores.
    flow = open_taskflow(
        checkpoint, ["行动"], num_threads=os.cpu_count(), dynamic_max_length=lengths
    )
    task = flow.task_instance
    groups = group_by_length(task, job["questions"])
    measure(task, [group[:1] for group in groups], 1)  # oneDNN prepares each new length.
    size = choose_batch_size(task, groups)
    times = {"batch_size": size, **measure(task, groups, size)}
    file.with_name("times.json").write_text(json.dumps(times), "utf-8")


if __name__ == "__main__":
    main()
