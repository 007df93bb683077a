"""A question of each kind, asked ahead so that no real one waits for what loads on first use."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from yuantu.errors import QueryError, TemplateError
from yuantu.kg.store import Store
from yuantu.qa.answering import answer_question
from yuantu.qa.completion import complete_question
from yuantu.qa.intents import PLACEHOLDER
from yuantu.qa.library import Library, consult_library
from yuantu.qa.related import list_relatives
from yuantu.qa.suggestions import suggest_any
from yuantu.qa.template import load_templates

# So many policies are asked for their links.
RELATED = 5
STAND_INS = {"level": "二级", "body": "公安厅", "article": "第一条", "figure": "十"}
# Figures and conditions to judge, a slip in a body's name, no document, and a lacking one.
UNLIKE_EXAMPLES = (
    "{}死亡三十人，失踪2人，转移5万人，发了红色预警，堤防决口，启动几级响应",
    "{}卫建委做什么",
    "谁负责转移群众",
    "那海岳呢",
)


def rehearse(store: Store, index: Path, templates: Path) -> None:
    # A user's broken template is reported to whoever asks. It must not keep the server down.
    with suppress(TemplateError, QueryError):
        drafts = consult_library(store, index, lambda own: [*_draft_questions(own, templates)])
        previous = ""
        for question in drafts:
            previous = answer_question(store, index, templates, question, previous).understood
        complete_question(store, index, previous)
    consult_library(store, index, lambda library: _relate_some(store, library))


def _relate_some(store: Store, library: Library) -> None:
    for document in library.policies[:RELATED]:
        list_relatives(store, library, document.id)


def _draft_questions(library: Library, templates: Path) -> Iterator[str]:
    firsts = {document.kind: document for document in [*library.documents.values()][::-1]}
    names = {kind: library.shelf.name(document) for kind, document in firsts.items()}
    yield from suggest_any(library)
    yield from (question.format(name) for name in names.values() for question in UNLIKE_EXAMPLES)
    for template in load_templates(templates).values():
        example = PLACEHOLDER.sub(lambda slot: STAND_INS.get(slot[1], ""), template.examples[0])
        yield from (names[kind] + example for kind in template.documents[:2] if kind in names)
