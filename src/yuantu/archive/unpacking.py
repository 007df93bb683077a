"""An archive that someone hands us. Nothing in it is believed until all of it is checked."""

import hashlib
import sqlite3
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import ValidationError

from yuantu.archive.accounts import check_accounts
from yuantu.archive.checking import check_graph
from yuantu.archive.manifest import (
    ACCOUNTS,
    EDGES,
    MANIFEST,
    NODES,
    ORIGINAL,
    SETTING,
    Formats,
    Manifest,
)
from yuantu.archive.rows import BATCH_BYTES, in_batches
from yuantu.errors import ArchiveError
from yuantu.i18n import _
from yuantu.ingest.readers.refusals import MAX_FILE_BYTES
from yuantu.kg.store import Row

# All that `zipfile` raises for a damaged file. Encryption is a RuntimeError.
DAMAGE = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, struct.error, zlib.error)


class Archive:
    def __init__(self, zip_file: ZipFile, path: Path) -> None:
        self._zip, self._path = zip_file, path
        self._members = [member for member in zip_file.infolist() if not member.is_dir()]
        with _reporting(path):
            self.manifest = self._read_manifest()

    @property
    def identity(self) -> str:
        """The same for two archives of the same graph."""
        return self.manifest.sha256[NODES] + self.manifest.sha256[EDGES]

    @property
    def unpacked_bytes(self) -> int:
        return sum(member.file_size for member in self._members)

    def check(self) -> Row:
        """Gives the properties of the graph's own node."""
        with _reporting(self._path):
            self._check_members()
            if self.manifest.contents.accounts:
                check_accounts(self.read(ACCOUNTS))
            return check_graph(self.batches(NODES), self.batches(EDGES), self.manifest.contents)

    def batches(self, member: str) -> Iterator[list[bytes]]:
        with _reporting(self._path), self._zip.open(member) as file:
            yield from in_batches(file)

    def read(self, member: str) -> bytes:
        # With a size, `read` unpacks no more than that, whatever the member says of itself.
        with _reporting(self._path), self._zip.open(member) as file:
            return file.read(MAX_FILE_BYTES)

    def originals(self) -> Iterator[tuple[str, bytes]]:
        for member in self._members:
            if original := ORIGINAL.fullmatch(member.filename):
                yield original[1], self.read(member.filename)

    def settings(self) -> Iterator[tuple[str, bytes]]:
        return ((name, self.read(name)) for name in filter(SETTING.fullmatch, self.manifest.sha256))

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in self._zip.namelist():
            raise _lacking(MANIFEST)
        _check_packing(self._zip.getinfo(MANIFEST))
        text = self.read(MANIFEST)
        if Formats.model_validate_json(text).are_newer:
            message = _("A newer Yuantu wrote {file}. Upgrade Yuantu to restore it.")
            raise ArchiveError(message.format(file=self._path))
        return Manifest.model_validate_json(text)

    def _check_members(self) -> None:
        names = {member.filename for member in self._members}
        if len(names) < len(self._members):
            raise ValueError(_("two members have the same name"))
        if absent := sorted({NODES, EDGES, *self.manifest.sha256} - names):
            raise _lacking(absent[0])
        originals = sum(1 for name in names if ORIGINAL.fullmatch(name))
        contents = self.manifest.contents
        if (originals, ACCOUNTS in names) != (contents.originals, contents.accounts):
            raise ValueError(_("it does not hold what its manifest counts"))
        for member in self._members:
            if member.filename != MANIFEST:
                self._check_member(member)

    def _check_member(self, member: ZipInfo) -> None:
        name = member.filename
        original = ORIGINAL.fullmatch(name)
        if not (original or SETTING.fullmatch(name) or name in (NODES, EDGES, ACCOUNTS)):
            raise ValueError(_("{name!r} has no place in a workspace").format(name=name))
        _check_packing(member)
        digest = hashlib.sha256()
        with self._zip.open(member) as file:
            while part := file.read(BATCH_BYTES):
                digest.update(part)
        if digest.hexdigest() != (original[1] if original else self.manifest.sha256.get(name)):
            raise ValueError(_("the checksum of {name} is wrong").format(name=name))


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with _reporting(path):
        zip_file = ZipFile(path)
    with zip_file:
        yield Archive(zip_file, path)


def _check_packing(member: ZipInfo) -> None:
    """`zipfile` unpacks other methods with no bound on memory. Only the graph is streamed."""
    is_small = member.file_size <= MAX_FILE_BYTES or member.filename in (NODES, EDGES)
    if not is_small or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        message = _("{name} is too large, or is packed in an unknown way")
        raise ValueError(message.format(name=member.filename))


def _lacking(name: str) -> ValueError:
    return ValueError(_("it lacks {name}").format(name=name))


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("{file} cannot be read: {cause}.")
        raise ArchiveError(message.format(file=path, cause=error.strerror or error)) from error
    except (*DAMAGE, sqlite3.Error) as error:
        message = _(
            "{file} is damaged, or is no archive of Yuantu's: {cause}. "
            "Use another copy, or run `yuantu export` again."
        )
        raise ArchiveError(message.format(file=path, cause=_describe(error))) from error


def _describe(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return ".".join(map(str, first["loc"][:2]))[:100] + f" ({first['msg']})"
    return str(error)[:300]
