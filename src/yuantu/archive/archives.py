"""`export` and `restore`, each from its first check to its last write."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from yuantu.archive import filling
from yuantu.archive.accounts import read_accounts, restore_accounts
from yuantu.archive.graphml import write_graphml
from yuantu.archive.manifest import ACCOUNTS, EDGES, NODES, Contents
from yuantu.archive.neo4j_csv import write_neo4j_csv
from yuantu.archive.packing import read_settings, write_archive
from yuantu.archive.placing import placing, scratch_folder
from yuantu.archive.snapshot import Snapshot, take_snapshot
from yuantu.archive.unpacking import Archive, open_archive
from yuantu.errors import ArchiveError
from yuantu.i18n import _
from yuantu.kg.access import Access
from yuantu.kg.disk import check_room, writing_to
from yuantu.kg.originals import Originals

ARCHIVE, GRAPHML, NEO4J_CSV = FORMS = ("archive", "graphml", "neo4j-csv")
# Is told how many nodes and edges are written, and how many there are.
Progress = Callable[[int, int], object]


class Archives:
    def __init__(self, graph: Access, home: Path, originals: Originals) -> None:
        self._graph, self._home, self._originals = graph, home, originals

    def export(
        self, target: str | Path | BinaryIO, form: str, *, accounts: bool, overwrite: bool
    ) -> Contents:
        if form not in FORMS:
            raise ArchiveError(_("The format is one of {forms}.").format(forms=", ".join(FORMS)))
        if accounts and form != ARCHIVE:
            raise ArchiveError(_("Only an archive can hold accounts."))
        if isinstance(target, str | Path):
            path = Path(target).expanduser()
            with writing_to(path.parent), placing(path, overwrite=overwrite) as draft:
                return self._write_at(draft, form, accounts)
        if form == NEO4J_CSV:
            raise ArchiveError(_("The CSV files need the name of a new folder."))
        with writing_to(self._home):
            return self._write_to(target, form, accounts)

    def restore(self, file: str | Path, progress: Progress | None = None) -> Contents:
        self._graph.call(filling.check_vacant)
        with open_archive(Path(file).expanduser()) as archive, writing_to(self._home):
            check_room(self._home, archive.unpacked_bytes)
            graph = archive.check()
            self._check_settings(archive)
            # Nothing has been written up to here.
            lines = self._fill(archive, progress or (lambda _done, _total: None))
            contents = self._restore_files(archive)
            self._graph.call(filling.finish, archive.identity, lines, graph)
        return contents

    def _write_at(self, path: Path, form: str, accounts: bool) -> Contents:
        if form == NEO4J_CSV:
            with self._snapshot() as snapshot:
                write_neo4j_csv(path, snapshot)
                return snapshot.contents
        # It is as private as the workspace.
        path.touch(0o600)
        with path.open("wb") as file:
            return self._write_to(file, form, accounts)

    def _write_to(self, file: BinaryIO, form: str, accounts: bool) -> Contents:
        with self._snapshot() as snapshot:
            if form == GRAPHML:
                write_graphml(file, snapshot)
                return snapshot.contents
            people = read_accounts(self._home) if accounts else None
            return write_archive(file, snapshot, read_settings(self._home), people)

    @contextmanager
    def _snapshot(self) -> Iterator[Snapshot]:
        with ExitStack() as cleanup:
            # A failure of the target's disk must not be laid to the workspace's.
            with writing_to(self._home):
                folder = cleanup.enter_context(scratch_folder(self._home / "exports"))
                snapshot = self._graph.call(take_snapshot, folder, self._originals)
            yield snapshot

    def _check_settings(self, archive: Archive) -> None:
        for name, content in archive.settings():
            if (own := self._home / name).exists() and own.read_bytes() != content:
                message = _("The archive has another {file}. Move this one away, and retry.")
                raise ArchiveError(message.format(file=own))

    def _fill(self, archive: Archive, progress: Progress) -> int:
        contents = archive.manifest.contents
        restored, start = self._graph.call(filling.begin, archive.identity), 0
        for lines in chain(archive.batches(NODES), archive.batches(EDGES)):
            if start + len(lines) > restored:
                self._graph.call(filling.add_lines, archive.identity, start, lines)
            start += len(lines)
            progress(start, contents.nodes + contents.edges)
        return start

    def _restore_files(self, archive: Archive) -> Contents:
        for sha256, content in archive.originals():
            self._graph.call(filling.add_original, self._originals, sha256, content)
        for name, content in archive.settings():
            (self._home / name).parent.mkdir(exist_ok=True)
            with placing(self._home / name, overwrite=True) as draft:
                draft.write_bytes(content)
        contents = archive.manifest.contents
        has_accounts = contents.accounts and restore_accounts(self._home, archive.read(ACCOUNTS))
        return replace(contents, accounts=has_accounts)
