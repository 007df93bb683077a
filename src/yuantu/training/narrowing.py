"""A narrow encoder fitted to a wide one, in closed form.

It keeps the strongest directions of the wide one's states, and its strongest heads and neurons.
Each map is then solved by least squares on sample text, in order, so that it also makes up for
what the maps before it lost. That takes a minute, where distilling by gradient takes hours.
"""

from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import BertModel

from yuantu.errors import ModelError
from yuantu.i18n import _

RIDGE = 1e-3
NEURONS_PER_DIMENSION = 3


def check_width(wide: BertModel, width: int | None) -> None:
    full = wide.config.hidden_size
    step = full // wide.config.num_attention_heads
    if width and (width > full or width % step):
        message = _("The width must be a multiple of {step}, up to {full}.")
        raise ModelError(message.format(step=step, full=full))


@torch.no_grad()
def narrow_encoder(wide: BertModel, width: int, tokens: Tensor, segments: Tensor) -> BertModel:
    """`tokens` are rows of sample text without padding. `width` is a whole number of heads."""
    config = deepcopy(wide.config)
    head_size = config.hidden_size // config.num_attention_heads
    neurons = min(width * NEURONS_PER_DIMENSION, config.intermediate_size)
    config.hidden_size, config.intermediate_size = width, neurons
    config.num_attention_heads = width // head_size
    narrow = BertModel(config, add_pooling_layer=False).eval()

    states = [wide.embeddings(input_ids=tokens, token_type_ids=segments)]
    for layer in wide.encoder.layer:
        attended = layer.attention(states[-1])[0]
        states += [attended, layer.feed_forward_chunk(attended)]
    basis = _strongest_directions(states, width)
    targets = [(state - state.mean((0, 1))) @ basis for state in states]

    _project_embeddings(wide.embeddings, narrow.embeddings, basis)
    state = narrow.embeddings(input_ids=tokens, token_type_ids=segments)
    for n, (old, new) in enumerate(zip(wide.encoder.layer, narrow.encoder.layer, strict=True)):
        mixed = _fit_attention(old.attention, new.attention, states[2 * n], state)
        state = _fit_output(new.attention.output, mixed, state, targets[2 * n + 1])
        fired = _fit_neurons(old, new, states[2 * n + 1], state)
        state = _fit_output(new.output, fired, state, targets[2 * n + 2])
    return narrow


def _strongest_directions(states: list[Tensor], width: int) -> Tensor:
    """Shared by all layers, which add to one stream. Scaled so that a state's spread is about 1."""
    covariance = torch.stack([state.flatten(0, 1).T.cov() for state in states]).mean(0)
    # A few of BERT's dimensions are huge and say little.
    spread = covariance.diagonal().sqrt()
    strengths, directions = torch.linalg.eigh(covariance / spread / spread[:, None])
    # Turned at random, so that no one dimension dominates a layer norm or an int8 scale.
    turn = torch.linalg.qr(torch.randn(width, width)).Q
    basis: Tensor = directions[:, -width:] / spread[:, None] @ turn
    return basis / strengths[-width:].mean().sqrt()


def _project_embeddings(old: nn.Module, new: nn.Module, basis: Tensor) -> None:
    for name in ("word_embeddings", "position_embeddings", "token_type_embeddings"):
        table = getattr(old, name).weight
        projected = (table - table.mean(1, keepdim=True)) * old.LayerNorm.weight @ basis
        setattr(new, name, nn.Embedding.from_pretrained(projected, name == "word_embeddings"))


def _fit_attention(old: nn.Module, new: nn.Module, wide: Tensor, narrow: Tensor) -> Tensor:
    size, names = old.self.attention_head_size, ("query", "key", "value")
    parts = [getattr(old.self, name)(wide) for name in names]
    strengths = _contributions(_attend(parts, size), old.output.dense).view(-1, size).sum(1)
    heads = strengths.topk(new.self.num_attention_heads).indices
    kept = (heads[:, None] * size + torch.arange(size)).flatten()
    fitted = [
        _solve(getattr(new.self, name), narrow, part[..., kept])
        for name, part in zip(names, parts, strict=True)
    ]
    return _attend(fitted, size)


def _attend(parts: list[Tensor], head_size: int) -> Tensor:
    by_head = (part.unflatten(-1, (-1, head_size)).transpose(1, 2) for part in parts)
    return scaled_dot_product_attention(*by_head).transpose(1, 2).flatten(2)


def _fit_neurons(old: nn.Module, new: nn.Module, wide: Tensor, narrow: Tensor) -> Tensor:
    strengths = _contributions(old.intermediate(wide), old.output.dense)
    kept = strengths.topk(new.intermediate.dense.out_features).indices
    _solve(new.intermediate.dense, narrow, old.intermediate.dense(wide)[..., kept])
    fired: Tensor = new.intermediate(narrow)
    return fired


def _contributions(inputs: Tensor, linear: nn.Linear) -> Tensor:
    """How much each input moves the output."""
    return inputs.var((0, 1)) * linear.weight.square().sum(0)


def _fit_output(output: nn.Module, inputs: Tensor, stream: Tensor, target: Tensor) -> Tensor:
    """The stream passes unscaled, so the target is first brought to the scale that suits it."""
    both = torch.cat([stream, inputs], -1)
    joint = nn.Linear(both.shape[-1], target.shape[-1])
    _solve(joint, both, target)
    _solve(output.dense, inputs, target / joint.weight.diagonal().mean() - stream)
    result: Tensor = output(inputs, stream)
    return result


def _solve(linear: nn.Linear, inputs: Tensor, targets: Tensor) -> Tensor:
    x, y = inputs.flatten(0, 1), targets.flatten(0, 1)
    centred = x - x.mean(0)
    gram = centred.T @ centred
    gram += RIDGE * gram.diagonal().mean() * torch.eye(len(gram))
    linear.weight.copy_(torch.linalg.solve(gram, centred.T @ y).T)
    linear.bias.copy_(y.mean(0) - linear.weight @ x.mean(0))
    fitted: Tensor = linear(inputs)
    return fitted
