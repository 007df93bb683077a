"""The prompt model on ONNX Runtime: a passage in, entities and relations out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from yuantu.extract.encoding import Vocabulary, encode_passage
from yuantu.extract.folder import GRAPHS, READER, VOCABULARY, damaged, read_habits
from yuantu.extract.linking import Array, Linking, Pairs
from yuantu.extract.patterns import Patterns, add_matches
from yuantu.extract.pointers import decode_entities, probability
from yuantu.extract.runtime import open_graph
from yuantu.schema.extraction import Entity, Extraction, Relation

# Weaker links than this are not worth handing on.
PLAUSIBLE = -2.0


class PromptModel:
    def __init__(self, folder: Path) -> None:
        self.habits = read_habits(folder)
        try:
            self._graphs = {name: open_graph(folder / name) for name in GRAPHS}
            self._vocabulary = Vocabulary(json.loads((folder / VOCABULARY).read_bytes()))
        except Exception as error:  # ONNX Runtime's errors have no base of their own.
            raise damaged(folder, error) from error

    def find(self, text: str, patterns: Patterns) -> Extraction:
        """Encode the passage once for all prompts, then label and link its entities.

        What the patterns match is linked too. The relations include doubtful ones.
        """
        inputs = encode_passage(text, self.habits.prompts.all, self._vocabulary)
        logits, *vectors = self._run(READER, inputs)
        found = decode_entities(text, logits, self.habits)
        entities = add_matches(text, found, patterns, overlapping=self.habits.overlapping)
        linking = Linking(self._run, self.habits, text, entities, *vectors)
        labelled = {entity: entity for entity in entities} | dict(self._label(linking))
        relations = (link for pairs in linking.pairs() for link in _plausible(pairs, labelled))
        return Extraction(tuple(labelled.values()), tuple(relations))

    def _run(self, graph: str, inputs: Mapping[str, Array]) -> Sequence[Array]:
        return list(self._graphs[graph].run(None, inputs))

    def _label(self, linking: Linking) -> Iterator[tuple[Entity, Entity]]:
        prompts, names = self.habits.prompts, self.habits.prompts.all
        for group, logits in linking.labels():
            for entity, row in zip(group, logits.tolist(), strict=True):
                labels = {n: probability(row[names.index(n)]) for n in prompts.labels[entity.type]}
                yield entity, replace(entity, labels=labels)


def _plausible(pairs: Pairs, labelled: Mapping[Entity, Entity]) -> Iterator[Relation]:
    for row, place in np.argwhere((pairs.scores > PLAUSIBLE) & (pairs.candidates >= 0)).tolist():
        head, tail = labelled[pairs.heads[row]], labelled[pairs.tails[pairs.candidates[row, place]]]
        if head != tail:
            yield Relation(pairs.relation, head, tail, probability(pairs.scores[row, place]))
