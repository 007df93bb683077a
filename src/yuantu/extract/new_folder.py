"""A model's folder appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from yuantu.errors import ModelError
from yuantu.i18n import _


@contextmanager
def new_folder(target: Path) -> Iterator[Path]:
    """Yield a draft folder, which becomes `target` if the block ends well.

    `target` may be an empty folder. An `OSError` in the block counts as a failure to write.
    """
    try:
        target = target.resolve()
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            message = _("{folder} already exists. Name a new or empty folder.")
            raise ModelError(message.format(folder=target))
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft-", dir=target.parent) as scratch:
            # The scratch folder is private to its owner; one made inside has the usual rights.
            draft = Path(scratch, target.name)
            draft.mkdir()
            yield draft
            if target.exists():
                target.rmdir()
            draft.rename(target)
    except OSError as error:
        message = _("Cannot write the model to {folder}: {reason}")
        raise ModelError(message.format(folder=target, reason=error.strerror)) from error
