"""A model's folder appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from yuantu.errors import ModelError
from yuantu.i18n import _


def check_free(target: Path) -> None:
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        message = _("{folder} already exists. Name a new or empty folder.")
        raise ModelError(message.format(folder=target))


@contextmanager
def writing_to(target: Path) -> Iterator[None]:
    """An `OSError` in the block counts as a failure to write the model."""
    try:
        yield
    except OSError as error:
        message = _("Cannot write the model to {folder}: {reason}")
        raise ModelError(message.format(folder=target, reason=error.strerror)) from error


@contextmanager
def new_folder(target: Path) -> Iterator[Path]:
    """Yield a draft folder, which becomes `target` if the block ends well. That may be empty."""
    with writing_to(target):
        target = target.resolve()
        check_free(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft-", dir=target.parent) as scratch:
            # The scratch folder is private to its owner; one made inside has the usual rights.
            draft = Path(scratch, target.name)
            draft.mkdir()
            yield draft
            if target.exists():
                target.rmdir()
            draft.rename(target)
