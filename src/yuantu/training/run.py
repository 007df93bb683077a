"""One run of `train`: labelled passages in, a model's folder and its scores out."""

import hashlib
import random
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from yuantu.extract.encoding import WINDOW, Vocabulary, encode_passage
from yuantu.extract.finders import open_finder
from yuantu.extract.folder import Habits
from yuantu.extract.new_folder import check_free, new_folder, writing_to
from yuantu.extractor import PROSE
from yuantu.ingest.document import parse_document
from yuantu.schema.ontology import task_frame
from yuantu.training.encoder import load_encoder
from yuantu.training.examples import Example
from yuantu.training.export import export
from yuantu.training.fit import Progress, fit
from yuantu.training.habits import find_habits
from yuantu.training.loss import Loss
from yuantu.training.narrowing import check_width, narrow_encoder
from yuantu.training.network import Network
from yuantu.training.recipe import Recipe
from yuantu.training.scores import Score, score
from yuantu.training.variation import Variation

# Windows of sample text that a narrow encoder is fitted on.
SAMPLE_WINDOWS = 100


def train(
    examples: Sequence[Example], recipe: Recipe, output: Path, watch: Callable[[Progress], None]
) -> None:
    """An interrupted run of the same passages and recipe goes on from its last checkpoint."""
    habits, checkpoints = find_habits(examples), _checkpoint_folder(examples, recipe, output)
    epochs = recipe.count_epochs(sum(len(example.text) for example in examples))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(0)
    with writing_to(output):
        check_free(output)
        encoder, vocabulary = load_encoder(recipe.encoder, recipe.layers, habits.prompts.all)
        check_width(encoder, recipe.width)
        checkpoints.mkdir(parents=True, exist_ok=True)
        for stage in ["wide", "narrow"] if recipe.width else ["wide"]:
            if stage == "narrow" and recipe.width:
                sample = _sample_windows(examples, habits, vocabulary)
                encoder = narrow_encoder(encoder.cpu().eval(), recipe.width, *sample)
            loss = Loss(Network(encoder).to(device), vocabulary, habits)
            for progress in fit(loss, _vary(examples, habits), epochs, checkpoints / stage):
                watch(progress)
    with new_folder(output) as folder:
        export(loss.network, vocabulary, habits, folder)
    shutil.rmtree(checkpoints)


def evaluate(folder: Path, examples: Sequence[Example]) -> dict[tuple[str, str], Score]:
    """The exported model, read as `extract` reads."""
    find = open_finder(folder, None).find
    return score((e.labelled, find(parse_document(e.text, kind=PROSE), {})) for e in examples)


def _checkpoint_folder(examples: Sequence[Example], recipe: Recipe, output: Path) -> Path:
    digest = hashlib.sha256(repr((examples, recipe)).encode(errors="replace")).hexdigest()[:8]
    return output.resolve().with_name(f"{output.resolve().name}.checkpoints-{digest}")


def _vary(examples: Sequence[Example], habits: Habits) -> Variation:
    frame = task_frame()
    if habits.prompts != frame.prompts:
        return Variation(examples, habits.prompts.entities)
    bodies = (frame.roles["actors"], frame.roles["counterparts"])
    return Variation(examples, bodies, names=bodies)


def _sample_windows(
    examples: Sequence[Example], habits: Habits, vocabulary: Vocabulary
) -> tuple[torch.Tensor, torch.Tensor]:
    """Tokens and segments, cut off before the first padding."""
    text = "\n".join(e.text for e in random.Random(0).sample(examples, len(examples)))
    inputs = encode_passage(text[: SAMPLE_WINDOWS * WINDOW], habits.prompts.all, vocabulary)
    filled = (inputs["tokens"] > 0).all(0)
    tokens, segments = (torch.from_numpy(inputs[n][:, filled]) for n in ("tokens", "segments"))
    return tokens, segments
