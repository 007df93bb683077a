"""The limits on a file, and the refusals that several formats share."""

from yuantu.errors import UnreadableFileError
from yuantu.i18n import _

MAX_FILE_BYTES = 100 << 20
MAX_UNPACKED_BYTES = 300 << 20
MAX_PARTS = 10_000
MAX_CHARACTERS = 5_000_000
MAX_CELLS = 1_000_000
MAX_PAGES = 2_000
MAX_SCANNED_PAGES = 300
MAX_PIXELS = 80_000_000


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise too_large(_("{count} characters").format(count=MAX_CHARACTERS))


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise too_large(_("{count} pages").format(count=MAX_PAGES))


def check_scanned_pages(count: int) -> None:
    if count > MAX_SCANNED_PAGES:
        raise too_large(_("{count} scanned pages").format(count=MAX_SCANNED_PAGES))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise too_large(_("{count} table cells").format(count=MAX_CELLS))


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise too_large(_("{size} MB unpacked").format(size=MAX_UNPACKED_BYTES >> 20))


def too_large(limit: str) -> UnreadableFileError:
    message = _("The file is too large: the limit is {limit}. Split it into smaller files.")
    return UnreadableFileError(message.format(limit=limit))


def too_complex() -> UnreadableFileError:
    return UnreadableFileError(
        _("The file is nested too deeply or expands too far. Save it as PDF or plain text.")
    )


def damaged() -> UnreadableFileError:
    return UnreadableFileError(
        _("The file is damaged or cut off. Download it again, or open it and save a new copy.")
    )


def empty() -> UnreadableFileError:
    return UnreadableFileError(_("The file is empty: it holds no text. Check that it was saved."))


def encrypted() -> UnreadableFileError:
    return UnreadableFileError(
        _("The file is encrypted. Open it with its password and save a copy without one.")
    )


def declares_entities() -> UnreadableFileError:
    return UnreadableFileError(
        _("The file declares XML entities, which are not read. Save a new copy of it.")
    )


def unsupported() -> UnreadableFileError:
    return UnreadableFileError(
        _("The file is not in a supported format. Save it as docx, xlsx, PDF or UTF-8 text.")
    )
