"""Plain text with some of it marked. The text itself is always escaped."""

import re

from markupsafe import Markup


def mark_words(text: str, words: str) -> Markup:
    wanted = sorted(words.split(), key=len, reverse=True)
    # A space inside a word is an accident of the layout.
    pattern = "|".join(r"\s*".join(map(re.escape, word)) for word in wanted)
    pieces = re.split(f"({pattern})", text, flags=re.IGNORECASE) if wanted else [text]
    return _mark_every_other(pieces, Markup("<mark>{}</mark>"))


def mark_code(message: str) -> Markup:
    """What a message has between backticks is to be typed."""
    return _mark_every_other(re.split("`([^`]+)`", message), Markup("<code>{}</code>"))


def _mark_every_other(pieces: list[str], mark: Markup) -> Markup:
    return Markup().join(mark.format(own) if at % 2 else own for at, own in enumerate(pieces))
