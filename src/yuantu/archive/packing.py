"""A snapshot and the workspace's own files, written as one zip archive."""

import datetime
import hashlib
import io
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from yuantu.archive.manifest import (
    ACCOUNTS,
    EDGES,
    FORMATS,
    MANIFEST,
    NODES,
    ORIGINALS,
    QUESTIONS,
    SETTING,
    Contents,
    Manifest,
)
from yuantu.archive.rows import BATCH_BYTES
from yuantu.archive.snapshot import Snapshot
from yuantu.errors import ArchiveError
from yuantu.i18n import _
from yuantu.schema.policy import DOMAINS_FILE
from yuantu.version import __version__


def write_archive(
    file: BinaryIO, snapshot: Snapshot, settings: dict[str, bytes], accounts: bytes | None
) -> Contents:
    members: dict[str, Iterable[bytes]] = {name: snapshot.lines(name) for name in (NODES, EDGES)}
    members |= {name: [content] for name, content in settings.items()}
    members |= {ACCOUNTS: [accounts]} if accounts else {}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        sums = {name: _add(archive, name, parts) for name, parts in members.items()}
        kept = sum(_add_original(archive, snapshot.folder, sha) for sha in snapshot.originals)
        contents = replace(
            snapshot.contents,
            originals=kept,
            missing_originals=len(snapshot.originals) - kept,
            settings=len(settings),
            accounts=bool(accounts),
        )
        now = datetime.datetime.now(datetime.UTC).replace(microsecond=0)
        manifest = Manifest(
            formats=FORMATS, yuantu=__version__, created=now, contents=contents, sha256=sums
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
    return contents


def read_settings(home: Path) -> dict[str, bytes]:
    templates = sorted((home / QUESTIONS).glob("[!.]*"))
    files = (f for f in [home / DOMAINS_FILE, *templates] if f.suffix.lower() in (".yaml", ".yml"))
    settings = {
        file.relative_to(home).as_posix(): file.read_bytes() for file in files if file.is_file()
    }
    for name in settings:
        if not SETTING.fullmatch(name):
            raise ArchiveError(_("An archive cannot hold {name!r}. Rename it.").format(name=name))
    return settings


def _add(archive: ZipFile, name: str, parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    with io.BufferedWriter(archive.open(name, "w", force_zip64=True), BATCH_BYTES) as member:
        for part in parts:
            digest.update(part)
            member.write(part)
    return digest.hexdigest()


def _add_original(archive: ZipFile, folder: Path, sha256: str) -> bool:
    """A lost or damaged original must not stop the backup of everything else."""
    name = f"{ORIGINALS}/{sha256}"
    if not (folder / name).is_file():
        return False
    content = (folder / name).read_bytes()
    if is_whole := hashlib.sha256(content).hexdigest() == sha256:
        archive.writestr(name, content)
    return is_whole
