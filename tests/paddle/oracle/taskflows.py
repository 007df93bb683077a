"""Real PaddleNLP on checkpoints with random weights. Only the Paddle environment runs this."""

import zlib  # noqa: F401  Paddle brings a zlib of its own, which crashes Python's if it loads first.

import paddle
from paddlenlp import Taskflow
from paddlenlp.taskflow import utils
from paddlenlp.transformers import UIE, ErnieConfig, ErnieTokenizer
from paddlenlp.utils.log import logger

# Otherwise Taskflow reports its use to its makers' server.
utils.DOWNLOAD_CHECK = True
logger.set_level("ERROR")
SPECIAL = ["[PAD]", "[CLS]", "[SEP]", "[MASK]", "[UNK]"]


def random_model(**settings):
    paddle.seed(0)
    return UIE(ErnieConfig(**settings))


def save_checkpoint(folder, model, entries, **tokenizer_settings):
    """With every file that Taskflow looks for, since it would download a missing one."""
    folder.mkdir()
    vocabulary = folder / "vocab.txt"
    vocabulary.write_text("".join(f"{entry}\n" for entry in [*SPECIAL, *entries]), "utf-8")
    ErnieTokenizer(str(vocabulary), **tokenizer_settings).save_pretrained(str(folder))
    model.save_pretrained(str(folder))


def open_taskflow(folder, schema, **options):
    return Taskflow(
        "information_extraction", schema=schema, task_path=str(folder), device_id=-1, **options
    )
