"""How every model runs on ONNX Runtime: its inputs side by side, each on one thread.

Inputs are short, so cores gain more from one each than from sharing one. That also overlaps
Python's part of the work.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

# Each worker holds one input's buffers, so this bounds memory.
MOST_WORKERS = 8
# Lower in a process that shares the cores with others of its kind.
thread_limit = ContextVar("thread_limit", default=MOST_WORKERS)


def open_graph(file: Path) -> "InferenceSession":
    import onnxruntime  # It is slow to import.

    # Its builds for Windows ignore ORT_DISABLE_TELEMETRY.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(file, options)


def start_workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(MOST_WORKERS, thread_limit.get(), count_cores()))


def count_cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
