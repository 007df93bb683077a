"""The prompt model: a reader points at spans, which are then labelled and linked in pairs."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad
from transformers import BertModel

from yuantu.extract.folder import LINKER, READER, SPANS
from yuantu.extract.pairs import PAIR_FEATURES, SPAN_FEATURES
from yuantu.extract.pointers import CHANNELS

WIDTH, SPAN_WIDTH, PAIR_WIDTH = 256, 192, 96
DROPOUT = 0.2


class Reader(nn.Module):
    """Encodes each window once with every prompt, then reads across the windows."""

    def __init__(self, encoder: BertModel) -> None:
        super().__init__()
        self.encoder = encoder
        size = encoder.config.hidden_size
        self.narrow = nn.Sequential(nn.Dropout(DROPOUT / 2), nn.Linear(size, WIDTH), nn.GELU())
        self.across = nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True)
        self.drop = nn.Dropout(DROPOUT)
        self.prompt = nn.Sequential(nn.Linear(size, WIDTH), nn.LayerNorm(WIDTH))
        self.pointer = nn.Linear(WIDTH, len(CHANNELS) * (WIDTH + 1))

    def forward(
        self, tokens: Tensor, segments: Tensor, pooling: Tensor, characters: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Logits (characters, prompts, channels), and a vector per character and per prompt."""
        hidden = self._encode(tokens, segments)
        prompts = self.prompt(pooling @ hidden.mean(0))
        local = self.narrow(hidden.flatten(0, 1)[characters])
        vectors = self.drop(local + self.across(local[:, None])[0][:, 0])
        pointers = self.pointer(prompts).reshape(-1, WIDTH + 1)
        logits = vectors @ pointers[:, :-1].T / 4 + pointers[:, -1] - 3
        return logits.reshape(characters.shape[0], -1, len(CHANNELS)), vectors, prompts

    def _encode(self, tokens: Tensor, segments: Tensor) -> Tensor:
        hidden: Tensor = self.encoder.embeddings(input_ids=tokens, token_type_ids=segments)
        padding = (tokens == 0)[:, None, None] * -1e4
        for layer in self.encoder.encoder.layer:
            hidden = layer(hidden, padding)
        return hidden


class SpanReader(nn.Module):
    """Reads a run of spans in text order: whether one task follows another depends on both."""

    def __init__(self) -> None:
        super().__init__()
        self.salience = nn.Linear(WIDTH, 1)
        self.span = nn.Linear(7 * WIDTH, SPAN_WIDTH)
        self.layout = nn.Linear(SPAN_FEATURES, SPAN_WIDTH)
        self.across = nn.LSTM(SPAN_WIDTH, SPAN_WIDTH // 2, bidirectional=True)
        self.drop = nn.Dropout(DROPOUT)
        self.label = nn.Linear(WIDTH, SPAN_WIDTH + 1)

    def forward(
        self, vectors: Tensor, prompts: Tensor, extents: Tensor, types: Tensor, features: Tensor
    ) -> tuple[Tensor, Tensor]:
        """A vector per span, and logits shaped (spans, prompts) that it bears each as a label."""
        gap, start, end = extents[:, 0], extents[:, 1], extents[:, 2]
        # A span's neighbours tell its part: `由…`, `…等部门`, a subject that was left out.
        padded = pad(vectors, (0, 0, 1, 1))
        edges = [padded[at] for at in (start, start + 1, end, end + 1)]
        pooled = [self._pool(padded, gap, start), self._pool(padded, start + 1, end)]
        parts = torch.cat([*edges, *pooled, prompts[types] / 4], -1)
        alone = self.drop(gelu(self.span(parts) + self.layout(features) * 2))
        spans = self.drop(alone + self.across(alone[:, None])[0][:, 0])
        labels = self.label(prompts)
        return spans, spans @ labels[:, :-1].T / 4 + labels[:, -1] - 2

    def _pool(self, vectors: Tensor, first: Tensor, last: Tensor) -> Tensor:
        at = torch.arange(vectors.shape[0], device=vectors.device)
        outside = (at < first[:, None]) | (at > last[:, None])
        pooled: Tensor = (self.salience(vectors).T - outside * 1e4).softmax(-1) @ vectors
        return pooled


class Linker(nn.Module):
    """Scores each head's candidates for one relation, reading them in text order."""

    def __init__(self) -> None:
        super().__init__()
        self.head = nn.Linear(SPAN_WIDTH, 2 * PAIR_WIDTH)
        self.tail = nn.Linear(SPAN_WIDTH, 2 * PAIR_WIDTH)
        self.relation = nn.Linear(WIDTH, 3 * PAIR_WIDTH)
        self.layout = nn.Linear(PAIR_FEATURES, PAIR_WIDTH)
        self.mix = nn.Linear(2 * PAIR_WIDTH, PAIR_WIDTH)
        self.compare = nn.LSTM(PAIR_WIDTH, PAIR_WIDTH // 2, bidirectional=True, batch_first=True)

    def forward(
        self, relation: Tensor, heads: Tensor, tails: Tensor, candidates: Tensor, features: Tensor
    ) -> Tensor:
        """Logits shaped (heads, candidates)."""
        head, head_factor = self.head(heads)[:, None].split(PAIR_WIDTH, -1)
        tail, tail_factor = self.tail(tails)[candidates.clamp(min=0)].split(PAIR_WIDTH, -1)
        layout_bias, bias, scorer = self.relation(relation).split(PAIR_WIDTH)
        layout = gelu(self.layout(features) * 3 + layout_bias + head)
        mixed = self.mix(torch.cat([head_factor * tail_factor, layout], -1))
        pairs = gelu(mixed + tail + bias) * (candidates >= 0)[..., None]
        logits: Tensor = (pairs + self.compare(pairs)[0]) @ scorer / 4 - 2
        return logits


class Network(nn.Module):
    def __init__(self, encoder: BertModel) -> None:
        super().__init__()
        self.reader = Reader(encoder)
        self.spans = SpanReader()
        self.linker = Linker()

    @property
    def graphs(self) -> dict[str, nn.Module]:
        """By the file that each is exported to."""
        return {READER: self.reader, SPANS: self.spans, LINKER: self.linker}
