"""What a set of labelled passages asks of a model."""

from collections.abc import Sequence
from itertools import pairwise

from yuantu.errors import ModelError
from yuantu.extract.encoding import WINDOW
from yuantu.extract.folder import Habits
from yuantu.i18n import _
from yuantu.schema.ontology import task_frame
from yuantu.schema.prompts import Prompts, RelationPrompt
from yuantu.training.examples import Example
from yuantu.training.labels import LONGEST

# An actor stands up to a page before its action. Other relations go both ways, and not as far.
TASK_REACH, REACH = (26, 2), (12, 12)
# Every window opens with all the prompts, and BERT has 512 positions.
PROMPT_CHARACTERS = 180


def find_habits(examples: Sequence[Example]) -> Habits:
    entities = [entity for example in examples for entity in example.labelled.entities]
    if any(entity.labels for entity in entities):
        frame = task_frame().prompts
        if {entity.type for entity in entities} - {*frame.pointing}:
            raise ModelError(_("Labelled tasks and doccano exports cannot be trained together."))
        return Habits(frame, True, LONGEST, TASK_REACH)
    prompts = _find_prompts(examples)
    if (size := sum(len(prompt) + 1 for prompt in prompts.all)) > PROMPT_CHARACTERS:
        message = _(
            "The labels' names take {size} characters, and a model holds {limit}. "
            "Shorten them, or train a model for each part of the ontology."
        )
        raise ModelError(message.format(size=size, limit=PROMPT_CHARACTERS))
    lengths = sorted(len(example.text) for example in examples)
    longest = max(WINDOW, lengths[len(lengths) * 95 // 100])
    return Habits(prompts, any(map(_has_overlap, examples)), longest, REACH)


def _find_prompts(examples: Sequence[Example]) -> Prompts:
    types = {entity.type for example in examples for entity in example.labelled.entities}
    links = {(r.type, r.head.type, r.tail.type) for e in examples for r in e.labelled.relations}
    relations = (
        RelationPrompt(
            name,
            tuple(sorted({head for kind, head, _ in links if kind == name})),
            tuple(sorted({tail for kind, _, tail in links if kind == name})),
        )
        for name in sorted({kind for kind, _, _ in links})
    )
    return Prompts(tuple(sorted(types)), tuple(relations))


def _has_overlap(example: Example) -> bool:
    extents = sorted((entity.span.start, entity.span.end) for entity in example.labelled.entities)
    return any(start < end for (_, end), (start, _) in pairwise(extents))
