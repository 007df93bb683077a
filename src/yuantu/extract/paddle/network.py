"""A checkpoint as an ONNX graph. It reads one sequence at a time, with no padding and no mask.

Of ONNX Runtime's fused operators it uses two. Those for attention and for layer normalisation
are slower on a CPU than the plain ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

from yuantu.extract.paddle.checkpoint import Checkpoint
from yuantu.extract.paddle.pointer import INPUTS, LONGEST_INPUT

FUSED = "com.microsoft"
# PaddleNLP uses this whatever the configuration says.
EPSILON = 1e-12
# Full 8-bit weights overflow on the many office CPUs that lack VNNI.
LARGEST_WEIGHT = 63
Operand = str | NDArray[Any]


def build_network(checkpoint: Checkpoint, *, exact: bool) -> ModelProto:
    """Its output is the probabilities that each token starts and ends a span."""
    network = _Network(checkpoint, exact)
    states = network.embed()
    for layer in range(checkpoint.config.num_hidden_layers):
        states = network.attend(states, f"ernie.encoder.layers.{layer}")
        states = network.feed_forward(states, f"ernie.encoder.layers.{layer}")
    return network.finish(network.point(states))


class _Network:
    def __init__(self, checkpoint: Checkpoint, exact: bool) -> None:
        self._checkpoint, self._config, self._exact = checkpoint, checkpoint.config, exact
        self._width = checkpoint.config.hidden_size
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, ["n"]) for name in INPUTS]
        self._graph = helper.make_graph([], "uie", inputs, [])

    def embed(self) -> str:
        table = self._checkpoint.embeddings
        words = table("word", len(self._checkpoint.tokenizer.entries))
        segments = table("token_type", 2)
        if self._config.use_task_id:
            # Every token has the same task type, so it can be added once and for all.
            segments = segments + table("task_type", self._config.task_id + 1)[-1]
        tables = (words, segments, table("position", LONGEST_INPUT))
        word, segment, position = (
            self._add("Gather", rows, name) for rows, name in zip(tables, INPUTS, strict=True)
        )
        return self._merge(self._add("Add", word, position), segment, "ernie.embeddings.layer_norm")

    def attend(self, states: str, layer: str) -> str:
        attention = f"{layer}.self_attn"
        scale = (self._width // self._config.num_attention_heads) ** -0.5
        queries = self._split_heads(states, f"{attention}.q_proj", [1, 0, 2], scale)
        keys = self._split_heads(states, f"{attention}.k_proj", [1, 2, 0])
        values = self._split_heads(states, f"{attention}.v_proj", [1, 0, 2])
        shares = self._add("Softmax", self._add("MatMul", queries, keys))
        by_token = self._add("Transpose", self._add("MatMul", shares, values), perm=[1, 0, 2])
        mixed = self._add("Reshape", by_token, np.array([0, -1], np.int64))
        update = self._project(mixed, *self._linear(f"{attention}.out_proj"))
        return self._merge(update, states, f"{layer}.norm1")

    def feed_forward(self, states: str, layer: str) -> str:
        inner = self._config.intermediate_size
        wide = self._project(states, *self._linear(f"{layer}.linear1", columns=inner))
        is_gelu = self._config.hidden_act == "gelu"
        active = self._add("Gelu", wide, domain=FUSED) if is_gelu else self._add("Relu", wide)
        update = self._project(active, *self._linear(f"{layer}.linear2", rows=inner))
        return self._merge(update, states, f"{layer}.norm2")

    def point(self, states: str) -> str:
        heads = [self._linear(name, columns=1) for name in ("linear_start", "linear_end")]
        weight, bias = (np.concatenate(arrays, axis=-1) for arrays in zip(*heads, strict=True))
        return self._add("Sigmoid", self._project_exactly(states, weight, bias))

    def finish(self, output: str) -> ModelProto:
        shape: list[int | str] = ["n", 2]
        self._graph.output.append(helper.make_tensor_value_info(output, TensorProto.FLOAT, shape))
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(self._graph, opset_imports=operators, ir_version=8)

    def _linear(self, name: str, rows: int = 0, columns: int = 0) -> tuple[NDArray[Any], ...]:
        rows, columns = rows or self._width, columns or self._width
        weight = self._checkpoint.weight
        return weight(f"{name}.weight", rows, columns), weight(f"{name}.bias", columns)

    def _split_heads(self, states: str, name: str, axes: list[int], scale: float = 1) -> str:
        """A projection shaped (token, head, feature), with its axes put in the given order."""
        projected = self._project(states, *(array * scale for array in self._linear(name)))
        shape = np.array([0, self._config.num_attention_heads, -1], np.int64)
        return self._add("Transpose", self._add("Reshape", projected, shape), perm=axes)

    def _project(self, states: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
        if self._exact:
            return self._project_exactly(states, weight, bias)
        # A few tokens have huge values, which would coarsen a scale shared with the others.
        peaks = self._add("ReduceMax", self._add("Abs", states), axes=[1])
        scales = self._add("Max", peaks, np.array(EPSILON, np.float32))
        levelled = self._add("Mul", states, self._add("Reciprocal", scales))
        product = self._add("DynamicQuantizeMatMul", levelled, *_quantise(weight), domain=FUSED)
        return self._add("Add", self._add("Mul", product, scales), bias)

    def _project_exactly(self, states: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
        return self._add("Add", self._add("MatMul", states, weight), bias)

    def _merge(self, update: str, states: str, norm: str) -> str:
        parts = (f"{norm}.weight", f"{norm}.bias")
        weights = (self._checkpoint.weight(part, self._width) for part in parts)
        total = self._add("Add", update, states)
        return self._add("LayerNormalization", total, *weights, epsilon=EPSILON)

    def _add(self, operator: str, *operands: Operand, **options: Any) -> str:
        """Append a node, and return the name of its output."""
        name = f"{operator}{len(self._graph.node)}"
        inputs = [self._name(operand) for operand in operands]
        self._graph.node.append(helper.make_node(operator, inputs, [name], **options))
        return name

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        name = f"weight{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(operand, name))
        return name


def _quantise(weight: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Integers, and the scale of each column."""
    scales = np.maximum(np.abs(weight).max(axis=0), EPSILON) / LARGEST_WEIGHT
    return np.rint(weight / scales).astype(np.int8), scales.astype(np.float32)
