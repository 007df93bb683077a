"""The files of a PaddleNLP checkpoint, read and checked."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np
from pydantic import BaseModel, NonNegativeInt, PositiveInt, ValidationError

from yuantu.errors import ModelError
from yuantu.extract.paddle.arrays import Array, read_arrays
from yuantu.extract.paddle.tokenizer import Tokenizer
from yuantu.i18n import _

WEIGHTS = "model_state.pdparams"
OTHER_ENCODERS = {"UIEM": "uie-m", "UIEX": "uie-x"}
Content = TypeVar("Content")


class Config(BaseModel):
    """The settings that shape the network, with the defaults of PaddleNLP's `ErnieConfig`."""

    architectures: list[str] = []
    hidden_size: PositiveInt = 768
    intermediate_size: PositiveInt = 3072
    num_hidden_layers: PositiveInt = 12
    num_attention_heads: PositiveInt = 12
    hidden_act: Literal["gelu", "relu"] = "gelu"
    use_task_id: bool = False
    task_id: NonNegativeInt = 0


@dataclass(frozen=True)
class Checkpoint:
    config: Config
    tokenizer: Tokenizer
    arrays: Mapping[str, Array]

    def weight(self, name: str, *shape: int) -> Array:
        array = self.arrays.get(name)
        if array is None or array.shape != shape or not np.isfinite(array).all():
            raise _misfit(name)
        return array

    def embeddings(self, kind: str, rows: int) -> Array:
        """The first rows of a table. Checkpoints hold more than are ever used."""
        name = f"ernie.embeddings.{kind}_embeddings.weight"
        held = self.arrays[name].shape[:1] if name in self.arrays else ()
        return self.weight(name, max((rows, *held)), self.config.hidden_size)[:rows]


def read_checkpoint(folder: Path) -> Checkpoint:
    legacy, current = folder / "model_config.json", folder / "config.json"
    config = _read(legacy if legacy.exists() and not current.exists() else current, _read_config)
    for architecture in OTHER_ENCODERS.keys() & config.architectures:
        message = _("{name} checkpoints cannot be imported. Use one from uie-base to uie-nano.")
        raise ModelError(message.format(name=OTHER_ENCODERS[architecture]))
    tokenizer = _read(folder / "vocab.txt", _read_tokenizer)
    arrays = _read(folder / WEIGHTS, read_arrays)
    # Before PaddleNLP 2.4.5, the encoder's weights had another prefix.
    renamed = {re.sub(r"^encoder\.", "ernie.", name): array for name, array in arrays.items()}
    return Checkpoint(config, tokenizer, renamed)


def _read(file: Path, parse: Callable[[Path], Content]) -> Content:
    if not file.is_file():
        message = _("{file} is missing. Name the folder of a PaddleNLP UIE checkpoint.")
        raise ModelError(message.format(file=file))
    try:
        return parse(file)
    except Exception as error:  # A damaged pickle can raise nearly anything.
        message = _("{file} is damaged, or is not part of a UIE checkpoint: {reason}")
        raise ModelError(message.format(file=file, reason=_explain(error))) from error


def _explain(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
    return str(error)


def _read_config(file: Path) -> Config:
    settings = json.loads(file.read_bytes())
    # The older format names the class, and nests the settings of its encoder.
    if "init_class" in settings:
        encoder, *_others = settings.get("init_args") or [{}]
        settings = {**encoder, **settings, "architectures": [settings["init_class"]]}
    config = Config.model_validate(settings)
    if config.hidden_size % config.num_attention_heads:
        raise ValueError("hidden_size is not a multiple of num_attention_heads")
    return config


def _read_tokenizer(file: Path) -> Tokenizer:
    # Not `splitlines`: some entries are separators themselves.
    entries = file.read_text("utf-8").removesuffix("\n").split("\n")
    if added := _read_optional(file.with_name("added_tokens.json")).keys() - set(entries):
        raise ValueError(f"added tokens are not supported ({min(added)})")
    settings = _read_optional(file.with_name("tokenizer_config.json"))
    return Tokenizer(entries, lower_case=settings.get("do_lower_case", True))


def _read_optional(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.exists() else {}


def _misfit(name: str) -> ModelError:
    message = _("In {file}, {name} is missing, damaged or not of the configured size.")
    return ModelError(message.format(file=WEIGHTS, name=name))
