"""The disk under a workspace: room on it, and names that outlast a power cut."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from yuantu.errors import StoreError
from yuantu.i18n import _

# An import leaves this much for the index, and for an incident's board.
SPARE_BYTES = 100 << 20


def check_room(folder: Path, size: int) -> None:
    if (free := shutil.disk_usage(folder).free) < size + SPARE_BYTES:
        raise disk_failed(folder, _("only {size} MB are free").format(size=free >> 20))


def disk_failed(folder: Path, cause: object) -> StoreError:
    message = _(
        "The disk failed at {folder}: {cause}. "
        "Check its free space and permissions, and try again. What was stored before is kept."
    )
    return StoreError(message.format(folder=folder, cause=cause))


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise disk_failed(folder, error.strerror) from error


def rename_durably(draft: Path, path: Path) -> None:
    draft.replace(path)
    # Windows, and some network disks, cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
