"""What a policy's sentence does, which is its role, and what it is about, its aspect."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from yuantu.extract.folder import VOCABULARY, damaged, read_manifest
from yuantu.extract.runtime import open_graph, start_workers
from yuantu.schema.policy import Aspect, Role

if TYPE_CHECKING:
    from yuantu.extract.encoding import Vocabulary

# In the order of the model's rows and columns.
ROLES, ASPECTS = tuple(Role), tuple(Aspect)
FOLDER, GRAPH = Path(__file__).with_name("weights"), "classifier.onnx"
# The characters that are read of one sentence.
LONGEST = 126


@dataclass(frozen=True, slots=True)
class Classes:
    role: Role
    aspect: Aspect
    # The chance that both are right.
    confidence: float


def classify(sentences: Iterable[str], folder: Path = FOLDER) -> list[Classes]:
    """One result for each sentence, in order. Give a document's sentences in one call.

    A sentence runs up to 。 or the end of its paragraph, so a list joined by ； is one. Its
    number (第五条, （一）) may stay. Headings, titles and signatures can be given as sentences.
    A result depends on the sentence's own text alone.
    """
    with start_workers() as workers:
        return list(workers.map(_load(folder).classify, sentences))


def classifier_version() -> str:
    """Changes with the weights, so it belongs in the version that a stored document records."""
    return str(read_manifest(FOLDER)["version"])


def encode_sentence(sentence: str, vocabulary: "Vocabulary") -> list[int]:
    ids = vocabulary.ids
    return [ids["[CLS]"], *vocabulary.encode(sentence[:LONGEST]), ids["[SEP]"]]


class _Classifier:
    """It imports numpy itself, so that commands which classify nothing start faster."""

    def __init__(self, folder: Path) -> None:
        from yuantu.extract.encoding import Vocabulary

        try:
            self._graph = open_graph(folder / GRAPH)
            self._vocabulary = Vocabulary(json.loads((folder / VOCABULARY).read_bytes()))
        except Exception as error:  # ONNX Runtime's errors have no base of their own.
            raise damaged(folder, error) from error

    def classify(self, sentence: str) -> Classes:
        import numpy as np

        tokens = np.array([encode_sentence(sentence, self._vocabulary)], np.int64)
        chances = self._graph.run(None, {"tokens": tokens})[0].reshape(len(ROLES), len(ASPECTS))
        role, aspect = chances.sum(1).argmax(), chances.sum(0).argmax()
        return Classes(ROLES[role], ASPECTS[aspect], round(float(chances[role, aspect]), 3))


_load = cache(_Classifier)
