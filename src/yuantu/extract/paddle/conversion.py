"""From a PaddleNLP checkpoint to a model folder."""

import hashlib
import json
from pathlib import Path

from yuantu.extract.new_folder import new_folder
from yuantu.extract.paddle.checkpoint import read_checkpoint
from yuantu.extract.paddle.pointer import NETWORK, VOCABULARY


def import_checkpoint(source: Path, target: Path, *, exact: bool = False) -> None:
    """The encoder's matrices become int8, unless `exact` keeps them as float32."""
    from yuantu.extract.paddle.network import build_network  # Running a model needs no `onnx`.

    with new_folder(target) as draft:
        checkpoint = read_checkpoint(source)
        tokenizer = checkpoint.tokenizer
        vocabulary = {"entries": tokenizer.entries, "lower_case": tokenizer.lower_case}
        files = {
            NETWORK: build_network(checkpoint, exact=exact).SerializeToString(),
            VOCABULARY: json.dumps(vocabulary, ensure_ascii=False).encode(),
        }
        digest = hashlib.sha256()
        for name, content in files.items():
            (draft / name).write_bytes(content)
            digest.update(content)
        card = {"format": 1, "kind": "paddle", "version": digest.hexdigest()[:12]}
        (draft / "model.json").write_text(json.dumps(card) + "\n", "utf-8")
