"""Messages in English or Simplified Chinese, by the system's locale or the browser's choice."""

import os
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from locale import getlocale

LANGUAGES = ("en", "zh")
# Set for the span of one web request, or of one call made for another process.
chosen_language: ContextVar[str | None] = ContextVar("chosen_language", default=None)


def current_language() -> str:
    if chosen := chosen_language.get():
        return chosen
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, variables), getlocale()[0] or "")
    # Windows spells it `Chinese (Simplified)_China`.
    return "zh" if system.lower().startswith(("zh", "chinese")) else "en"


def _(message: str) -> str:
    return _chinese().get(message, message) if current_language() == "zh" else message


@cache
def _chinese() -> dict[str, str]:
    from babel.messages.pofile import read_po

    with files("yuantu").joinpath("locale/zh.po").open("rb") as catalogue:
        return {str(entry.id): str(entry.string) for entry in read_po(catalogue) if entry.string}
