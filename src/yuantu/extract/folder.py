"""A model's folder: its files, and the manifest that says what it was trained to find."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yuantu.errors import ModelError
from yuantu.i18n import _
from yuantu.schema.plain import from_plain
from yuantu.schema.prompts import Prompts

READER, SPANS, LINKER = GRAPHS = "reader.onnx", "spans.onnx", "linker.onnx"
VOCABULARY, MANIFEST = "vocabulary.json", "model.json"
FORMAT = 1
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


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = dict(json.loads((folder / MANIFEST).read_bytes()))
        is_newer = manifest["format"] > FORMAT
    except (OSError, ValueError, TypeError, KeyError) as error:
        message = _(
            "{folder} holds no model. Give a folder that `yuantu train` or "
            "`yuantu model import` wrote."
        )
        raise ModelError(message.format(folder=folder)) from error
    if is_newer:
        message = _("The model in {folder} was written by a newer Yuantu. Upgrade Yuantu.")
        raise ModelError(message.format(folder=folder))
    return manifest


def write_manifest(folder: Path, kind: str, versioned: Iterable[str], **fields: Any) -> None:
    """The model's version is a digest of the `versioned` files."""
    digest = hashlib.sha256()
    for name in versioned:
        digest.update((folder / name).read_bytes())
    manifest = {"format": FORMAT, "kind": kind, "version": digest.hexdigest()[:12], **fields}
    (folder / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False) + "\n", "utf-8")


def read_habits(folder: Path) -> Habits:
    try:
        return from_plain(Habits, read_manifest(folder))
    except ValueError as error:
        raise damaged(folder, MANIFEST) from error


def damaged(folder: Path, cause: object) -> ModelError:
    message = _("The model in {folder} is damaged: {cause}")
    return ModelError(message.format(folder=folder, cause=cause))
