"""A whole workspace out to one file and back, and its graph out to other tools."""

from yuantu.archive.archives import Archives
from yuantu.archive.manifest import Contents

__all__ = ["Archives", "Contents"]
