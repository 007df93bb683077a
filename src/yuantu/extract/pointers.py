"""Pointer scores, decoded into entities."""

import numpy as np
from numpy.typing import NDArray

from yuantu.extract.folder import Habits
from yuantu.schema.extraction import Entity
from yuantu.schema.span import Span

# What the model scores for every character and prompt.
START, INSIDE, END = CHANNELS = range(3)
IMPLAUSIBLE = -7.0
# A doubtful role is worth finding: the linker can still pass it over, but cannot add a missed one.
LENIENCY = 1.0


def probability(logit: float) -> float:
    return float(0.5 + 0.5 * np.tanh(logit / 2))


def decode_entities(text: str, logits: NDArray[np.float32], habits: Habits) -> list[Entity]:
    """In text order, given logits shaped (characters, prompts, channels).

    Spans of one type never overlap. Those of different types compete, unless the model's overlap.
    """
    types = habits.prompts.pointing
    leniency = [LENIENCY * (name in habits.prompts.roles) for name in types]
    logits = logits[:, : len(types)] + np.array(leniency, np.float32)[:, None]
    rivals = [[n] for n in range(len(types))] if habits.overlapping else [[*range(len(types))]]
    entities = [
        Entity(types[columns[column]], span)
        for columns in rivals
        for column, span in _likeliest_spans(text, logits[:, columns])
    ]
    return sorted(entities, key=lambda entity: (entity.span.start, entity.span.end))


def _likeliest_spans(text: str, logits: NDArray[np.float32]) -> list[tuple[int, Span]]:
    """Start, inside and end are weighed together, so one weak edge does not lose a span."""
    starts, ends = logits[..., START], logits[..., END]
    inside = np.cumsum(logits[..., INSIDE], axis=0, dtype=np.float64)
    opening, closing = starts + logits[..., INSIDE] - inside, ends + inside
    plausible = np.nonzero(np.maximum(starts, ends) > IMPLAUSIBLE)
    edges = (part.tolist() for part in (*plausible, opening[plausible], closing[plausible]))

    best = best_before = 0.0
    opened = [(-np.inf, 0)] * logits.shape[1]
    closings: list[tuple[int, int, int]] = []
    for at, column, opens, closes in zip(*edges, strict=True):
        if not closings or closings[-1][2] <= at:
            best_before = best
        opened[column] = max(opened[column], (best_before + opens, at))
        if (total := opened[column][0] + closes) > best:
            best = total
            closings.append((column, opened[column][1], at + 1))

    spans: list[tuple[int, Span]] = []
    for column, start, end in reversed(closings):
        if not spans or end <= spans[-1][1].start:
            confidence = probability((starts[start, column] + ends[end - 1, column]) / 2)
            spans.append((column, Span.cut(text, start, end, confidence)))
    return spans
