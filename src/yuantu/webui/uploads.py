"""Files that a request carries, into the workspace."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import abort
from werkzeug.datastructures import FileStorage

from yuantu.i18n import _
from yuantu.schema.document import Kind
from yuantu.schema.stored import Outcome
from yuantu.webui.api import clean_name
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace

MAX_BYTES, MOST_FILES = 50 << 20, 20


def describe_limits() -> str:
    message = _("An upload may have {size} MB and {count} files. Add larger ones with `ingest`.")
    return message.format(size=MAX_BYTES >> 20, count=MOST_FILES)


# With room for the form around the files.
takes_uploads = needs(Role.EDITOR, max_bytes=MAX_BYTES + (64 << 10), explain_size=describe_limits)


def ingest_uploads(
    workspace: Workspace, files: Sequence[FileStorage], kind: Kind | None, replacing: bool | str
) -> list[Outcome]:
    if len(files) > MOST_FILES:
        abort(413, describe_limits())
    with TemporaryDirectory() as folder:
        try:
            paths = [_save(file, Path(folder, str(n))) for n, file in enumerate(files)]
        except OSError as error:
            abort(507, _("The upload cannot be saved: {cause}").format(cause=error.strerror))
        return workspace.ingest(*paths, kind=kind, replace=replacing)


def _save(file: FileStorage, folder: Path) -> Path:
    """Each in a folder of its own, since two may have one name."""
    folder.mkdir()
    file.save(path := folder / clean_name((file.filename or "").rpartition("/")[2]))
    return path
