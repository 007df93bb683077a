"""The arrays in a `.pdparams` file. It is a pickle, so nothing that it names is imported."""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
# Paddle stores bfloat16, the upper half of a float32, as unsigned integers.
BFLOAT16 = "u2"


class _Pickled:
    """Stands in for NumPy's array and dtype, whose own unpickling trusts what it is given."""

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.state = state


ADMITTED = {
    ("numpy.core.multiarray", "_reconstruct"): _Pickled,
    ("numpy._core.multiarray", "_reconstruct"): _Pickled,
    ("numpy", "ndarray"): _Pickled,
    ("numpy", "dtype"): _Pickled,
    ("collections", "OrderedDict"): OrderedDict,
    # How protocol 2 spells bytes.
    ("_codecs", "encode"): lambda text, _encoding: text.encode("latin-1"),
}


class _ArrayUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in ADMITTED:
            raise pickle.UnpicklingError(f"{module}.{name} is not an array")
        return ADMITTED[module, name]


def read_arrays(file: Path) -> dict[str, Array]:
    with file.open("rb") as stream:
        entries = _ArrayUnpickler(stream).load()
    return {name: _restore(entry) for name, entry in entries.items() if isinstance(entry, _Pickled)}


def _restore(array: _Pickled) -> Array:
    _version, shape, dtype, is_fortran, content = array.state
    code, byte_order = dtype.arguments[0], dtype.state[1]
    values = np.frombuffer(content, byte_order + code)
    if code == BFLOAT16:
        values = (values.astype(np.uint32) << 16).view(np.float32)
    return values.astype(np.float32, copy=False).reshape(shape, order="F" if is_fortran else "C")
