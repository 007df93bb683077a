"""The training loop, with a checkpoint after every epoch and every few minutes."""

import random
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from yuantu.training.examples import Example
from yuantu.training.loss import Loss
from yuantu.training.network import Network

# A narrow encoder takes larger steps than a wide one: this is divided by its width.
ENCODER_RATE, HEAD_RATE = 0.1, 1e-3
# Layers that turn a prompt into weights move every score at once, and would make them swing.
PROMPT_RATE = 1e-4
WARM_UP = 0.05
STEP_CHARACTERS = 400
CHECKPOINT_SECONDS = 300


@dataclass(frozen=True)
class Progress:
    # In epochs, with the fraction of the current one.
    done: float
    epochs: int
    # Per hundred characters, over the current epoch so far.
    loss: float


def fit(
    loss: Loss, variants: Iterable[Example], epochs: int, checkpoint: Path
) -> Iterator[Progress]:
    """Train on a fresh pass over the variants each epoch, resuming from the checkpoint."""
    network = loss.network.train()
    optimizer = _build_optimizer(network)
    parts = {"network": network, "optimizer": optimizer}
    resumed, saved_at = _resume(parts, checkpoint), time.monotonic()

    for epoch in range(int(resumed), epochs):
        random.seed(epoch)
        torch.manual_seed(epoch)
        steps = list(_gather_steps(variants))
        total = characters = 0.0
        for n, step in enumerate(random.sample(steps, len(steps)), 1):
            if (done := epoch + n / len(steps)) <= resumed:
                continue
            total += _take_step(loss, optimizer, step, (done - 0.5 / len(steps)) / epochs)
            characters += sum(len(example.text) for example in step)
            if n == len(steps) or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                _save(parts, done, checkpoint)
                saved_at = time.monotonic()
            yield Progress(done, epochs, 100 * total / characters)


def _resume(parts: Mapping[str, Any], checkpoint: Path) -> float:
    """The epochs that are done."""
    if not checkpoint.exists():
        return 0
    saved = torch.load(checkpoint, map_location="cpu")
    for name, part in parts.items():
        part.load_state_dict(saved[name])
    return float(saved["epochs"])


def _save(parts: Mapping[str, Any], done: float, checkpoint: Path) -> None:
    draft = checkpoint.with_suffix(".part")
    # Given a path, torch reports a full disk as an error of its own.
    with draft.open("wb") as file:
        torch.save({"epochs": done, **{name: p.state_dict() for name, p in parts.items()}}, file)
    draft.replace(checkpoint)


def _gather_steps(examples: Iterable[Example]) -> Iterator[list[Example]]:
    step: list[Example] = []
    for example in examples:
        step.append(example)
        if sum(len(example.text) for example in step) >= STEP_CHARACTERS:
            yield step
            step = []
    if step:
        yield step


def _take_step(
    loss: Loss, optimizer: torch.optim.Optimizer, step: Sequence[Example], share_done: float
) -> float:
    pace = min(share_done / WARM_UP, (1 - share_done) / (1 - WARM_UP))
    for group in optimizer.param_groups:
        group["lr"] = group["peak"] * pace
    total = torch.stack([loss(example) for example in step]).sum()
    (total / 100).backward()
    torch.nn.utils.clip_grad_norm_(loss.network.parameters(), 2.0)
    optimizer.step()
    optimizer.zero_grad()
    return float(total.item())


def _build_optimizer(network: Network) -> torch.optim.Optimizer:
    encoder = network.reader.encoder
    reader, rates = network.reader, dict.fromkeys(network.parameters(), HEAD_RATE)
    rates |= dict.fromkeys(encoder.parameters(), ENCODER_RATE / encoder.config.hidden_size)
    for layer in (reader.prompt, reader.pointer, network.spans.label, network.linker.relation):
        rates |= dict.fromkeys(layer.parameters(), PROMPT_RATE)
    groups = [
        {"params": [w for w in rates if rates[w] == peak and w.requires_grad], "peak": peak}
        for peak in sorted({*rates.values()})
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
