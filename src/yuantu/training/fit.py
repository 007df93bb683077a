"""The training loop, with a checkpoint after every epoch."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from yuantu.training.examples import Example
from yuantu.training.loss import Loss
from yuantu.training.network import Network

# A narrow encoder takes larger steps than a wide one: this is divided by its width.
ENCODER_RATE, HEAD_RATE = 0.1, 1.2e-3
WARM_UP = 0.05
STEP_CHARACTERS = 400


@dataclass(frozen=True)
class Progress:
    # In epochs, with the fraction of the current one.
    done: float
    # Per hundred characters, over the current epoch so far.
    loss: float


def fit(
    loss: Loss, variants: Iterable[Example], epochs: int, checkpoint: Path
) -> Iterator[Progress]:
    """Train on a fresh pass over the variants each epoch, resuming from the checkpoint."""
    network = loss.network.train()
    optimizer = _build_optimizer(network)
    finished = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        finished = saved["epochs"]

    for epoch in range(finished, epochs):
        random.seed(epoch)
        torch.manual_seed(epoch)
        steps = list(_gather_steps(variants))
        total = characters = 0.0
        for n, step in enumerate(random.sample(steps, len(steps)), 1):
            done = epoch + n / len(steps)
            total += _take_step(loss, optimizer, step, (done - 0.5 / len(steps)) / epochs)
            characters += sum(len(example.text) for example in step)
            yield Progress(done, 100 * total / characters)
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
        draft = checkpoint.with_suffix(".part")
        torch.save({**state, "epochs": epoch + 1}, draft)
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
    pretrained = set(encoder.parameters())
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    groups = [
        {
            "params": [weight for weight in trained if weight in pretrained],
            "peak": ENCODER_RATE / encoder.config.hidden_size,
        },
        {"params": [weight for weight in trained if weight not in pretrained], "peak": HEAD_RATE},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
