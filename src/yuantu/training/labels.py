"""Files of labelled passages: JSON Lines, or the zip of them that doccano downloads."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from zipfile import BadZipFile

from yuantu.errors import UnreadableFileError
from yuantu.i18n import _
from yuantu.ingest.readers import read_bytes
from yuantu.ingest.readers.archive import Archive
from yuantu.ingest.readers.decoding import decode
from yuantu.training import doccano, task_labels
from yuantu.training.examples import Example

# About the longest passage that the bundled models were trained on. It also bounds memory.
LONGEST = 2000


def read_labels(paths: Iterable[Path]) -> list[Example]:
    examples = []
    for path in paths:
        try:
            examples += _read_file(path)
        except (UnreadableFileError, BadZipFile) as error:
            raise UnreadableFileError(f"{path.name}: {error}") from error
    return examples


def hold_out(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Passages to train on, and a tenth to evaluate on. No type loses its first passage."""
    seen: set[str] = set()
    kept: list[Example] = []
    held: list[Example] = []
    for example in random.Random(0).sample(examples, len(examples)):
        types = {entity.type for entity in example.labelled.entities}
        types |= {relation.type for relation in example.labelled.relations}
        is_spare = types <= seen and len(held) < len(examples) // 10
        (held if is_spare else kept).append(example)
        seen |= types
    return kept, held


def _read_file(path: Path) -> list[Example]:
    contents = [read_bytes(path)]
    if path.suffix.lower() == ".zip":
        archive = Archive(contents[0])
        names = (name for name in archive.names if not Path(name).name.startswith("."))
        contents = [archive.read(name) for name in names if name.endswith(".jsonl")]
    # Each member of a project exports every text, also those that they never opened.
    fullest: dict[str, Example] = {}
    for example in (example for content in contents for example in _read_lines(decode(content))):
        copies = fullest.get(example.text, example), example
        fullest[example.text] = max(copies, key=lambda copy: len(copy.labelled.entities))
    examples = fullest.values()
    if not any(example.labelled.entities for example in examples):
        raise UnreadableFileError(
            _("It has no labelled span. Export a sequence labelling project from doccano as JSONL.")
        )
    return [piece for example in examples for piece in example.shorten(LONGEST)]


def _read_lines(text: str) -> Iterator[Example]:
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip() and (example := _read_line(line)).text.strip():
                yield example
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
            is_missing = isinstance(error, KeyError)
            cause = _("{name} is missing").format(name=error) if is_missing else error
            message = _("Line {number} is not a passage of a doccano JSONL export: {cause}")
            raise UnreadableFileError(message.format(number=number, cause=cause)) from error


def _read_line(line: str) -> Example:
    fields = json.loads(line)
    return task_labels.as_example(fields) if "tasks" in fields else doccano.as_example(fields)
