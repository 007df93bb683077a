"""An imported checkpoint, asked as Taskflow asks: for entities, then about each one found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from yuantu.errors import ModelError
from yuantu.extract.paddle.pointer import ROOM, Pointer, Question, is_classification
from yuantu.extract.paddle.windows import cut_at_breaks
from yuantu.i18n import _
from yuantu.schema.extraction import Entity, Extraction, Relation
from yuantu.schema.prompts import Prompts
from yuantu.schema.span import Span

# The characters in a passage of a long text. The rest of the input is left to a relation's prompt.
PASSAGE = 384


@dataclass(frozen=True)
class _Search:
    """A prompt whose answers in these passages are entities of one type."""

    prompt: str
    passages: tuple[Span, ...]
    type: str
    head: Entity | None = None
    relation: str = ""

    @property
    def questions(self) -> list[Question]:
        return [Question(self.prompt, passage) for passage in self.passages]


class PaddleModel:
    def __init__(self, folder: Path) -> None:
        self._pointer = Pointer(folder)

    def extract(self, text: str, prompts: Prompts) -> Extraction:
        """A span is one entity of its type, however often it is an answer.

        It keeps its first probability, and each relation has that of its own answer. An entity
        is asked about once, which ends every cycle, and in its own passage, so time is linear.
        """
        self._check(prompts)
        entities: dict[tuple[str, str, int], Entity] = {}
        relations: list[Relation] = []
        answers: dict[Question, list[Span]] = {}
        searches = list(_root_searches(text, prompts))
        while searches:
            answers |= self._ask(q for s in searches for q in s.questions if q not in answers)
            found = [(search, span) for search in searches for span in _gather(search, answers)]
            searches = []
            for search, span in found:
                if (key := (search.type, span.text, span.start)) not in entities:
                    entities[key] = Entity(search.type, span)
                    searches += self._searches_about(entities[key], search.passages, prompts)
                if search.head:
                    link = Relation(search.relation, search.head, entities[key], span.confidence)
                    relations.append(link)
        return Extraction(tuple(entities.values()), tuple(dict.fromkeys(relations)))

    def _check(self, prompts: Prompts) -> None:
        for prompt in (*prompts.entities, *(relation.name for relation in prompts.relations)):
            if not self._pointer.can_ask(prompt):
                message = _("The prompt {prompt}… leaves no room for a text. Shorten it.")
                raise ModelError(message.format(prompt=prompt[:20]))

    def _ask(self, questions: Iterable[Question]) -> dict[Question, list[Span]]:
        distinct = dict.fromkeys(questions)
        return dict(zip(distinct, self._pointer.answer(distinct), strict=True))

    def _searches_about(
        self, head: Entity, passages: tuple[Span, ...], prompts: Prompts
    ) -> Iterator[_Search]:
        for relation in prompts.relations:
            prompt = f"{head.span.text}的{relation.name}"
            if head.type in relation.heads and self._pointer.can_ask(prompt):
                yield _Search(prompt, passages, relation.tails[0], head, relation.name)


def _root_searches(text: str, prompts: Prompts) -> Iterator[_Search]:
    size = ROOM if len(text) <= ROOM else PASSAGE
    passages = tuple(cut_at_breaks(Span.cut(text, 0, len(text)), size))
    for passage in passages:
        pointing = (prompt for prompt in prompts.entities if not is_classification(prompt))
        yield from (_Search(prompt, (passage,), prompt) for prompt in pointing)
    for prompt in filter(is_classification, prompts.entities):
        yield _Search(prompt, passages, prompt)


def _gather(search: _Search, answers: Mapping[Question, list[Span]]) -> list[Span]:
    replies = [answers[question] for question in search.questions]
    if is_classification(search.prompt):
        return _vote(replies)
    return [span for spans in replies for span in spans]


def _vote(replies: Iterable[Sequence[Span]]) -> list[Span]:
    """The option that most passages chose, with its mean probability."""
    chances = defaultdict(list)
    for options in filter(None, replies):
        surest = max(options, key=lambda option: option.confidence)
        chances[surest.text].append(surest.confidence)
    ranked = sorted(chances, key=lambda label: (len(chances[label]), sum(chances[label])))
    return [Span(label, 0, 0, fmean(chances[label])) for label in ranked[-1:]]
