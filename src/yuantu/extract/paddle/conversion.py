"""From a PaddleNLP checkpoint to a model folder."""

import json
from pathlib import Path

from yuantu.extract.folder import VOCABULARY, write_manifest
from yuantu.extract.new_folder import new_folder
from yuantu.extract.paddle.checkpoint import read_checkpoint
from yuantu.extract.paddle.pointer import NETWORK


def import_checkpoint(source: Path, target: Path, *, exact: bool = False) -> None:
    """The encoder's matrices become int8, unless `exact` keeps them as float32."""
    from yuantu.extract.paddle.network import build_network  # Running a model needs no `onnx`.

    with new_folder(target) as draft:
        checkpoint = read_checkpoint(source)
        tokenizer = checkpoint.tokenizer
        vocabulary = {"entries": tokenizer.entries, "lower_case": tokenizer.lower_case}
        (draft / NETWORK).write_bytes(build_network(checkpoint, exact=exact).SerializeToString())
        (draft / VOCABULARY).write_text(json.dumps(vocabulary, ensure_ascii=False), "utf-8")
        write_manifest(draft, "paddle", [NETWORK, VOCABULARY])
