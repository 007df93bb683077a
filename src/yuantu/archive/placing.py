"""Files and folders that appear whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from yuantu.errors import ArchiveError
from yuantu.i18n import _
from yuantu.kg.disk import rename_durably


@contextmanager
def placing(target: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """Gives a path to write a file or a folder at, which then becomes the target."""
    _check_free(target, overwrite)
    with TemporaryDirectory(".part", ".yuantu-", target.parent) as beside:
        yield (draft := Path(beside, "draft"))
        for written in draft.iterdir() if draft.is_dir() else [draft]:
            with written.open("r+b") as file:
                os.fsync(file)
        _check_free(target, overwrite)
        rename_durably(draft, target)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Users of one parent take turns, so each can clear away what a killed one has left."""
    with FileLock(parent.with_suffix(".lock")):
        shutil.rmtree(parent, ignore_errors=True)
        parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as folder:
            yield Path(folder)


def _check_free(target: Path, overwrite: bool) -> None:
    if not target.parent.is_dir():
        raise ArchiveError(_("There is no folder {folder}.").format(folder=target.parent))
    if target.exists() and not target.is_file():
        message = _("{file} is there already, and is no file. Give a new name.")
        raise ArchiveError(message.format(file=target))
    if target.exists() and not overwrite:
        message = _("{file} is there already. Give a new name, or add --overwrite.")
        raise ArchiveError(message.format(file=target))
