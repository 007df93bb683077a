"""What an archive says of itself, and the names that its members may have."""

import datetime
import re
from dataclasses import dataclass

from pydantic import BaseModel

from yuantu.accounts.database import FORMAT as ACCOUNTS_FORMAT
from yuantu.archive.rows import SHA256
from yuantu.kg.format import FORMAT as GRAPH_FORMAT
from yuantu.schema.correction import FORMAT as CORRECTION_FORMAT
from yuantu.schema.incident import FORMAT as INCIDENT_FORMAT
from yuantu.schema.policy import DOMAINS_FILE

# Raise this when the members of an archive, or their lines, change.
FORMAT = 1
FORMATS = {
    "archive": FORMAT,
    "graph": GRAPH_FORMAT,
    "incidents": INCIDENT_FORMAT,
    "corrections": CORRECTION_FORMAT,
    "accounts": ACCOUNTS_FORMAT,
}

MANIFEST, NODES, EDGES = "manifest.json", "nodes.jsonl", "edges.jsonl"
ACCOUNTS, ORIGINALS, QUESTIONS = "accounts.sqlite", "originals", "questions"
ORIGINAL = re.compile(f"{ORIGINALS}/({SHA256.pattern})")
# The user's own files, by their paths in the workspace. On Windows, `C:x` would leave its folder.
SETTING = re.compile(
    re.escape(DOMAINS_FILE) + rf"|{QUESTIONS}/(?!\.|.:)[^/\\\x00-\x1f\ud800-\udfff]+\.(?i:ya?ml)"
)


@dataclass(frozen=True)
class Contents:
    """What was exported or restored."""

    documents: int
    incidents: int
    nodes: int
    edges: int
    originals: int = 0
    # Those that the graph names, but that were absent or damaged where it was exported.
    missing_originals: int = 0
    # Question templates and the list of domains.
    settings: int = 0
    accounts: bool = False


class Formats(BaseModel):
    """The one part of a manifest that every version can read."""

    formats: dict[str, int]

    @property
    def are_newer(self) -> bool:
        return any(version > FORMATS.get(name, 0) for name, version in self.formats.items())


class Manifest(Formats):
    yuantu: str
    created: datetime.datetime
    contents: Contents
    # Of every member but this one and the originals, which are named by theirs.
    sha256: dict[str, str]
