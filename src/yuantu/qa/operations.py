"""What a workspace asks of its store. The process that holds the store does the work.

So each of these imports what it needs when it runs, and a guest never has to.
"""

from contextlib import suppress
from pathlib import Path

from yuantu.errors import TemplateError
from yuantu.kg.store import Store
from yuantu.schema.answer import Answer


def ask(store: Store, index: Path, templates: Path, question: str, after: str) -> Answer:
    from yuantu.qa.answering import answer_question

    return answer_question(store, index, templates, question, after)


def complete(store: Store, index: Path, typed: str) -> list[str]:
    from yuantu.qa.completion import complete_question

    return complete_question(store, index, typed)


def find_examples(store: Store, index: Path) -> list[str]:
    from yuantu.qa.library import consult_library
    from yuantu.qa.suggestions import suggest_any

    return list(consult_library(store, index, suggest_any))


def fit_intents(_store: Store, index: Path, templates: Path) -> None:
    """A faulty template is for `ask` to report, and must not fail an import."""
    from yuantu.kg.index import Index
    from yuantu.qa.intents import prepare_intents
    from yuantu.qa.template import load_templates

    with suppress(TemplateError):
        prepare_intents([*load_templates(templates).values()], Index(index))


def update_index(store: Store, index: Path) -> None:
    from yuantu.qa.library import consult_library

    consult_library(store, index, lambda _library: None)
