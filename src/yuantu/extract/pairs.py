"""Entities and pairs of them, as the input of the layers above the reader.

An actor can stand a page before its action, so the linker is told what lies between the two.
"""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yuantu.schema.extraction import Entity

MARKS = ("，,", "；;", "。", "：:", "、", "\n", "\t")
COUNT_STEPS = (1, 2, 4)
# The marker that opens a line: `（1）`, `（一）`, `一、`, `1.`, `4.2`, `第三条`, `①`.
MARKERS = tuple(
    re.compile(rf"\s*(?:{marker})")
    for marker in (
        r"[（(]?\d+[）)]",
        r"[（(][一二三四五六七八九十]+[）)]",
        r"[一二三四五六七八九十]+、",
        r"\d+[.．、](?!\d)",
        r"\d+[.．]\d|\d\s*[^\d\s]{2,8}$",
        r"第[一二三四五六七八九十百零]+[章节条]",
        r"[①-⑳]|[a-z][.．)）]|——",
    )
)
_COUNTED = len(MARKS) + len(MARKERS) + 1
SPAN_FEATURES = (_COUNTED + 1) * len(COUNT_STEPS) + 2
PAIR_FEATURES = (_COUNTED + 3) * len(COUNT_STEPS) + 12
Inputs = dict[str, NDArray[Any]]


class Layout:
    """A passage's punctuation, lines and entities, as running counts."""

    def __init__(self, text: str, entities: Sequence[Entity]) -> None:
        size = len(text) + 1
        # Per character: its line's marker (0 for none), and whether it is part of a lead-in.
        self._marker = np.zeros(size, np.int64)
        self._leads_in = np.zeros((size, 2), bool)
        events = np.zeros((size, _COUNTED), np.int32)
        for column, marks in enumerate(MARKS):
            events[[found.end() for found in re.finditer(f"[{marks}]", text)], column] = 1
        for line in re.finditer(r".+", text):
            marker = next((n for n, shape in enumerate(MARKERS, 1) if shape.match(line[0])), 0)
            self._marker[line.start() : line.end()] = marker
            self._leads_in[line.start() : line.end(), 0] = line[0].rstrip()[-1:] in ("：", ":")
            if marker:
                events[line.start(), len(MARKS) + marker - 1] = 1
        for sentence in re.finditer(r"[^。\n：:]+(.?)", text):
            self._leads_in[sentence.start() : sentence.end(), 1] = sentence[1] in ("：", ":")
        events[[entity.span.end for entity in entities], -1] = 1
        self._counts = np.cumsum(events, axis=0)

    def encode_spans(self, entities: Sequence[Entity], prompts: Sequence[str]) -> Inputs:
        """A run of entities in text order, each with the gap that parts it from the one before."""
        start, end = _extents(entities).T
        gap = np.minimum(np.concatenate([[0], end[:-1]]), start)
        counts = np.column_stack([self._counts[start] - self._counts[gap], (start - gap) // 3])
        features = np.hstack([*(counts >= step for step in COUNT_STEPS), self._leads_in[start]])
        return {
            "extents": np.column_stack([gap, start, end]),
            "types": np.array([prompts.index(entity.type) for entity in entities], np.int64),
            "features": features.astype(np.float32),
        }

    def encode_pairs(
        self, heads: Sequence[Entity], tails: Sequence[Entity], reach: tuple[int, int]
    ) -> Inputs:
        """Each head's candidates among the tails, in text order. A candidate of -1 is padding."""
        head_extents, tail_extents = _extents(heads), _extents(tails)
        before, after = np.minimum(reach, len(tails))
        first_after = np.searchsorted(tail_extents[:, 0], head_extents[:, 1])
        candidates = first_after[:, None] + np.arange(-before, after)
        real = (candidates >= 0) & (candidates < len(tails))
        candidates = np.where(real, candidates, -1)
        features = self._describe(head_extents, tail_extents, candidates) * real[..., None]
        return {"candidates": candidates, "features": features.astype(np.float32)}

    def _describe(
        self, heads: NDArray[np.int64], tails: NDArray[np.int64], candidates: NDArray[np.int64]
    ) -> NDArray[np.float64]:
        head_start, head_end = heads[:, :1], heads[:, 1:]
        start, end = tails[candidates, 0], tails[candidates, 1]
        left = np.minimum(end, head_end)
        right = np.maximum(np.maximum(start, head_start), left)
        rivals = (
            np.searchsorted(group[:, 0], right) - np.searchsorted(group[:, 0], left)
            for group in (heads, tails)
        )
        counts = np.dstack([self._counts[right] - self._counts[left], *rivals, (right - left) // 8])

        # Names in one list share a role, and stand next to each other.
        gaps = np.concatenate([[99], tails[1:, 0] - tails[:-1, 1], [99]])
        marker, head_marker = self._marker[start], self._marker[head_start]
        flags = np.broadcast_arrays(
            np.True_,
            end <= head_start,
            start >= head_end,
            right == left,
            np.log1p(right - left) / 4,
            gaps[candidates] <= 2,
            gaps[candidates + 1] <= 2,
            marker > 0,
            head_marker > 0,
            marker == head_marker,
        )
        return np.dstack([*(counts >= step for step in COUNT_STEPS), *flags, self._leads_in[start]])


def _extents(entities: Sequence[Entity]) -> NDArray[np.int64]:
    return np.array([(entity.span.start, entity.span.end) for entity in entities], np.int64)
