"""The words of a search, marked in what it found."""

import re

from markupsafe import Markup


def mark_words(text: str, words: str) -> Markup:
    wanted = sorted(words.split(), key=len, reverse=True)
    # A space inside a word is an accident of the layout.
    pattern = "|".join(r"\s*".join(map(re.escape, word)) for word in wanted)
    pieces = re.split(f"({pattern})", text, flags=re.IGNORECASE) if wanted else [text]
    marked = (
        Markup("<mark>{}</mark>").format(own) if at % 2 else own for at, own in enumerate(pieces)
    )
    return Markup().join(marked)
