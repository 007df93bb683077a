"""The prompt model on ONNX Runtime: a passage in, entities and relations out."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions

from yuantu.errors import ModelError
from yuantu.extract.encoding import Vocabulary, encode_passage
from yuantu.extract.folder import GRAPHS, LINKER, READER, SPANS, VOCABULARY, Habits, read_manifest
from yuantu.extract.pairs import Inputs, Layout
from yuantu.extract.patterns import Patterns, add_matches
from yuantu.extract.pointers import decode_entities, probability
from yuantu.i18n import _
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.plain import from_plain

# Weaker links than this are not worth handing on.
PLAUSIBLE = -2.0
Vectors = NDArray[np.float32]
Run = Callable[[Inputs], Sequence[Any]]


class PromptModel:
    def __init__(self, graphs: Mapping[str, Run], vocabulary: Vocabulary, habits: Habits) -> None:
        self._graphs, self._vocabulary, self.habits = graphs, vocabulary, habits

    @classmethod
    def open(cls, folder: Path) -> "PromptModel":
        manifest = read_manifest(folder)
        try:
            graphs = {name: _open_graph(folder / name) for name in GRAPHS}
            vocabulary = Vocabulary(json.loads((folder / VOCABULARY).read_bytes()))
            return cls(graphs, vocabulary, from_plain(Habits, manifest))
        except Exception as error:  # ONNX Runtime's errors have no base of their own.
            message = _("The model in {folder} is damaged: {cause}")
            raise ModelError(message.format(folder=folder, cause=error)) from error

    def find(self, text: str, patterns: Patterns | None = None) -> Extraction:
        """Encode the passage once for all prompts, then label and link its entities.

        What the patterns match is linked too. The relations include doubtful ones.
        """
        inputs = encode_passage(text, self.habits.prompts.all, self._vocabulary)
        logits, vectors, prompt_vectors = self._graphs[READER](inputs)
        found = decode_entities(text, logits, self.habits)
        entities = add_matches(text, found, patterns or {})
        return self._relate(Layout(text, entities), entities, vectors, prompt_vectors)

    def _relate(
        self, layout: Layout, entities: Sequence[Entity], vectors: Vectors, prompt_vectors: Vectors
    ) -> Extraction:
        prompts, names = self.habits.prompts, self.habits.prompts.all
        labelled = {entity: entity for entity in entities}

        @cache
        def read(*types: str) -> tuple[list[Entity], Vectors, Vectors]:
            run = [entity for entity in entities if entity.type in types]
            inputs = {"vectors": vectors, "prompts": prompt_vectors}
            spans, labels = self._graphs[SPANS](inputs | layout.encode_spans(run, names))
            return run, spans, labels

        present = {entity.type for entity in entities}
        for kind in present & prompts.labels.keys():
            run, _, logits = read(kind)
            for entity, row in zip(run, logits.tolist(), strict=True):
                labels = {n: probability(row[names.index(n)]) for n in prompts.labels[kind]}
                labelled[entity] = replace(entity, labels=labels)

        relations = []
        for prompt in prompts.relations:
            if present & {*prompt.heads} and present & {*prompt.tails}:
                heads, head_vectors, _ = read(*prompt.heads)
                tails, tail_vectors, _ = read(*prompt.tails)
                pairs = layout.encode_pairs(heads, tails, self.habits.reach)
                relation = prompt_vectors[names.index(prompt.name)]
                inputs = {"relation": relation, "heads": head_vectors, "tails": tail_vectors}
                (scores,) = self._graphs[LINKER](inputs | pairs)
                relations += [
                    Relation(prompt.name, labelled[heads[head]], labelled[tails[tail]], chance)
                    for head, tail, chance in _plausible(scores, pairs["candidates"])
                    if heads[head] != tails[tail]
                ]
        return Extraction(tuple(labelled.values()), tuple(relations))


def _open_graph(file: Path) -> Run:
    """On one thread: passages are read side by side, which also overlaps Python's part."""
    options = SessionOptions()
    options.intra_op_num_threads = 1
    session = InferenceSession(file, options)
    return lambda inputs: list(session.run(None, inputs))


def _plausible(scores: Vectors, candidates: NDArray[np.int64]) -> Iterator[tuple[int, int, float]]:
    for head, place in np.argwhere((scores > PLAUSIBLE) & (candidates >= 0)).tolist():
        yield head, int(candidates[head, place]), probability(scores[head, place])
