"""Yuantu: a knowledge graph of Chinese emergency plans that cites its clauses."""

from typing import TYPE_CHECKING, Any

from yuantu.errors import YuantuError
from yuantu.version import __version__

if TYPE_CHECKING:
    from yuantu.extractor import Extractor
    from yuantu.workspace import Workspace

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
