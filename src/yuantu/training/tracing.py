"""A torch module as an ONNX file."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def write_graph(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    file: Path,
    *,
    axes: Mapping[str, Mapping[int, str]],
    outputs: Sequence[str] | None = None,
    int8: bool = False,
) -> None:
    """`inputs` are an example to trace it on, and `axes` names their dimensions that vary."""
    with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        traced = Path(scratch, file.name) if int8 else file
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            traced,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            # The newer exporter unrolls an LSTM to the example's length.
            dynamo=False,
        )
        if int8:
            _quantize(traced, file)


def _quantize(source: Path, target: Path) -> None:
    # Its advice to pre-process the graph goes to the root logger, and does not apply.
    logging.disable(logging.WARNING)
    try:
        quantize_dynamic(
            source,
            target,
            op_types_to_quantize=["MatMul", "Gather"],
            weight_type=QuantType.QInt8,
            per_channel=True,
            # Full 8-bit weights overflow on the many office CPUs that lack VNNI.
            reduce_range=True,
        )
    finally:
        logging.disable(logging.NOTSET)
