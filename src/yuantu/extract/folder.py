"""A model's folder: its files, and the manifest that says what it was trained to find."""

from dataclasses import dataclass
from pathlib import Path

from yuantu.schema.prompts import Prompts

READER, SPANS, LINKER = "reader.onnx", "spans.onnx", "linker.onnx"
VOCABULARY, MANIFEST = "vocabulary.json", "model.json"
BUNDLED = Path(__file__).with_name("weights")


@dataclass(frozen=True)
class Habits:
    """What a model's training passages were like, which is how it must be given text."""

    prompts: Prompts
    # Whether spans of different types overlap.
    overlapping: bool
    # The characters in a long passage.
    longest: int
    # How many candidates before a head's end, and how many after, the linker weighs.
    reach: tuple[int, int]
