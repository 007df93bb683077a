"""Make the checkpoints in `job.json`, and write what PaddleNLP makes of its texts."""

import json
import sys
from pathlib import Path

import numpy as np
import paddle
from paddlenlp.transformers import ErnieTokenizer
from taskflows import SPECIAL, open_taskflow, random_model, save_checkpoint

SHAPE = {"hidden_size": 48, "intermediate_size": 80, "num_hidden_layers": 2}
# Features set aside to steer the heads: in the prompt, starts an option, ends an option.
PROMPT, START, END = range(3)


def random_weights(model):
    """Biases and norms too, which start as zeros and ones and would hide a mistake."""
    generator = np.random.default_rng(0)
    return {
        name: generator.normal("norm" in name and "weight" in name, 0.1, array.shape)
        for name, array in model.state_dict().items()
    }


def point_at_text(weights, bias):
    """Only the text gets spans, as in a trained model; Taskflow takes any other for a class."""
    weights["ernie.embeddings.token_type_embeddings.weight"][0, PROMPT] = 1.5
    for head in ("linear_start", "linear_end"):
        scaled = weights[f"{head}.weight"] * 4
        scaled[PROMPT] = -2
        weights[f"{head}.weight"] = scaled
        weights[f"{head}.bias"] += bias


def point_at_options(weights, entries):
    """Only the options 正向 and 负向 get spans."""
    words = weights["ernie.embeddings.word_embeddings.weight"]
    for head, feature, letters in (("linear_start", START, "正负"), ("linear_end", END, "向")):
        words[[[*SPECIAL, *entries].index(letter) for letter in letters], feature] = 3
        weights[f"{head}.weight"][feature] = 2
        weights[f"{head}.bias"][:] = -7


def make_legacy(folder):
    """As PaddleNLP wrote checkpoints before 2.4.5."""
    config = json.loads((folder / "config.json").read_bytes())
    del config["architectures"]
    legacy = {"init_class": "UIE", "init_args": [config | {"init_class": "ErnieModel"}]}
    (folder / "model_config.json").write_text(json.dumps(legacy), "utf-8")
    (folder / "config.json").unlink()
    file = str(folder / "model_state.pdparams")
    state = {name.replace("ernie.", "encoder."): array for name, array in paddle.load(file).items()}
    paddle.save(state, file, protocol=2)


def make_checkpoint(folder, case, entries):
    model = random_model(**SHAPE, vocab_size=len(entries) + 20, **case["config"])
    weights = random_weights(model)
    if case["classifies"]:
        point_at_options(weights, entries)
    else:
        point_at_text(weights, case["bias"])
    model.set_state_dict({name: array.astype("float32") for name, array in weights.items()})
    save_checkpoint(folder, model, entries, do_lower_case=case["lower_case"])
    if case["legacy"]:
        make_legacy(folder)


def answer(folder, case, job):
    make_checkpoint(folder, case, job["entries"])
    # Taskflow rewrites the checkpoint that it opens.
    make_checkpoint(copy := folder.with_suffix(".opened"), case, job["entries"])
    flow = open_taskflow(copy, case["schema"], max_seq_len=128)
    tokenizer = ErnieTokenizer.from_pretrained(str(copy))
    return {
        "results": [flow(text)[0] for text in job["texts"]],
        "tokens": [tokenizer(text)["input_ids"][1:-1] for text in job["odd_texts"]],
    }


if __name__ == "__main__":
    file = Path(sys.argv[1])
    job = json.loads(file.read_bytes())
    answers = {name: answer(file.with_name(name), case, job) for name, case in job["cases"].items()}
    file.with_name("answers.json").write_text(json.dumps(answers), "utf-8")
