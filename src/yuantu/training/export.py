"""A trained network as the folder that the extractor runs."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch

from yuantu.extract.encoding import WINDOW, Vocabulary, encode_passage
from yuantu.extract.folder import (
    GRAPHS,
    LINKER,
    READER,
    SPANS,
    VOCABULARY,
    Habits,
    write_manifest,
)
from yuantu.extract.pairs import Inputs, Layout
from yuantu.schema.extraction import Entity
from yuantu.schema.plain import to_plain
from yuantu.schema.span import Span
from yuantu.training.network import Network
from yuantu.training.tracing import write_graph

# For each graph, its inputs with their axes that vary, and its outputs.
AXES: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    READER: {
        "tokens": ("windows", "width"),
        "segments": ("windows", "width"),
        "pooling": ("prompts", "width"),
        "characters": ("characters",),
    },
    SPANS: {
        "vectors": ("characters",),
        "prompts": ("prompts",),
        "extents": ("spans",),
        "types": ("spans",),
        "features": ("spans",),
    },
    LINKER: {
        "heads": ("heads",),
        "tails": ("tails",),
        "candidates": ("heads", "candidates"),
        "features": ("heads", "candidates"),
    },
}
OUTPUTS = {READER: ["logits", "vectors", "prompts"], SPANS: ["spans", "labels"], LINKER: ["scores"]}


def export(network: Network, vocabulary: Vocabulary, habits: Habits, folder: Path) -> None:
    network.cpu().eval()
    text, names = "字" * 2 * WINDOW, habits.prompts.all
    entities = [Entity(names[0], Span.cut(text, at, at + 2)) for at in (1, 5, 9)]
    layout = Layout(text, entities)

    passage = encode_passage(text, names, vocabulary)
    _, vectors, prompts = _write(network.reader, passage, folder / READER)
    run = {"vectors": vectors, "prompts": prompts, **layout.encode_spans(entities, names)}
    spans, _ = _write(network.spans, run, folder / SPANS)
    pairs = layout.encode_pairs(entities, entities, habits.reach)
    ends = {"relation": prompts[0], "heads": spans, "tails": spans}
    _write(network.linker, ends | pairs, folder / LINKER)

    (folder / VOCABULARY).write_text(json.dumps(vocabulary.ids, ensure_ascii=False), "utf-8")
    write_manifest(folder, "prompt", GRAPHS, **to_plain(habits))


def _write(module: torch.nn.Module, inputs: Inputs, file: Path) -> list[Any]:
    """Returns the module's outputs. The reader becomes int8; the rest is small."""
    tensors = {name: torch.from_numpy(array) for name, array in inputs.items()}
    axes = {name: dict(enumerate(names)) for name, names in AXES[file.name].items()}
    write_graph(
        module, tensors, file, axes=axes, outputs=OUTPUTS[file.name], int8=file.name == READER
    )
    return [output.detach().numpy() for output in module(**tensors)]
