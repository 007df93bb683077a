"""Yuantu: a knowledge graph of Chinese emergency plans that cites its clauses."""

import os
from typing import TYPE_CHECKING, Any

from yuantu.errors import YuantuError
from yuantu.version import __version__

if TYPE_CHECKING:
    from yuantu.extractor import Extractor
    from yuantu.workspace import Workspace

# ONNX Runtime reports its use to its makers unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = ["Extractor", "Workspace", "YuantuError", "__version__"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that a command which needs no workspace starts fast.
    if name == "Workspace":
        from yuantu.workspace import Workspace

        return Workspace
    if name == "Extractor":
        from yuantu.extractor import Extractor

        return Extractor
    raise AttributeError(name)
