"""How every model runs on ONNX Runtime: its inputs side by side, each on one thread.

Inputs are short, so cores gain more from one each than from sharing one. That also overlaps
Python's part of the work.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from onnxruntime import InferenceSession, SessionOptions

# Each worker holds one input's buffers, so this bounds memory.
MOST_WORKERS = 8


def open_graph(file: Path) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = 1
    return InferenceSession(file, options)


def start_workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(MOST_WORKERS, os.cpu_count() or 1))
