"""A trained classifier as the folder that `classify` runs."""

import json
from pathlib import Path

import torch

from yuantu.extract.encoding import Vocabulary
from yuantu.extract.folder import VOCABULARY, write_manifest
from yuantu.policy.classes import GRAPH, encode_sentence
from yuantu.training.classes.network import Classifier
from yuantu.training.tracing import write_graph


def export(classifier: Classifier, vocabulary: Vocabulary, folder: Path) -> None:
    example = {"tokens": torch.tensor([encode_sentence("字" * 9, vocabulary)])}
    axes = {"tokens": {1: "width"}}
    write_graph(classifier, example, folder / GRAPH, axes=axes, outputs=["chances"], int8=True)
    (folder / VOCABULARY).write_text(json.dumps(vocabulary.ids, ensure_ascii=False), "utf-8")
    write_manifest(folder, "classes", [GRAPH])
