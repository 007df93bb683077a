"""What a name, a password and a list of bodies may be."""

import unicodedata
from collections.abc import Iterable

from yuantu.errors import AccountError
from yuantu.i18n import _

LONGEST_NAME, LONGEST_BODY, MOST_BODIES = 40, 120, 20
SHORTEST_PASSWORD, LONGEST_PASSWORD, FEWEST_DIFFERENT = 10, 200, 5


def fold_name(name: str) -> str:
    """Letter case and an input method's full-width letters make no other person."""
    return " ".join(fold_password(name).casefold().split())


def fold_password(password: str) -> str:
    return unicodedata.normalize("NFKC", password.encode(errors="replace").decode())


def check_account_name(name: str) -> str:
    """It is a part of an address too."""
    if "/" in name or not any(map(str.isalnum, name)):
        raise AccountError(_("A name needs a letter or a digit, and may have no slash."))
    return check_name(name)


def check_name(name: str, longest: int = LONGEST_NAME) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= longest and name.isprintable()):
        raise AccountError(_("A name has 1 to {limit} visible characters.").format(limit=longest))
    return name


def check_bodies(bodies: Iterable[str]) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(check_name(body, LONGEST_BODY) for body in bodies if body.strip()))
    if len(names) > MOST_BODIES:
        raise AccountError(_("An account has at most {limit} bodies.").format(limit=MOST_BODIES))
    return names


def check_password(password: str, name: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        message = _("A password has {least} to {most} characters.")
        raise AccountError(message.format(least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD))
    is_row_of_keys = fold_name(password) in "01234567890 qwertyuiop abcdefghijklmnopqrstuvwxyz"
    if (
        len({*password}) < FEWEST_DIFFERENT
        or is_row_of_keys
        or fold_name(password) in fold_name(name)
    ):
        raise AccountError(_("This password is too easy to guess. Choose another."))
    return fold_password(password)
