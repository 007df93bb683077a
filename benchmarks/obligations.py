"""Time the provision finder on a corpus, and print samples to check by reading.

python benchmarks/obligations.py CORPUS [--seed N] [--held-out]
"""

import argparse
import random
import re
import statistics
import time
from pathlib import Path

from yuantu.extract.regulations import find_provisions, names
from yuantu.ingest.document import read_document
from yuantu.schema.document import Document
from yuantu.schema.extraction import Entity, Extraction
from yuantu.schema.span import sentence_around

SAMPLES = {names.OBLIGATION: 100, names.PENALTY: 30, names.TERM: 20}
CUE = re.compile("应当|必须|不得|禁止")
ITEM = re.compile(r"\s*[（(\d]")
# How much of the line before a sampled sentence is printed, for its omitted subject.
CONTEXT = 70

Reading = tuple[Document, Extraction]


def measure(documents: list[Document]) -> list[Reading]:
    readings, times = [], []
    for document in documents:
        started = time.process_time()
        readings.append((document, find_provisions(document)))
        times.append(1000 * (time.process_time() - started))
    print(f"{len(times)} files: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
    return readings


def find_missed(document: Document, found: Extraction) -> tuple[int, list[str]]:
    """How many sentences have a modal word, and those of them that gave no obligation."""
    duties = (entity.span for entity in found.entities if entity.type == names.OBLIGATION)
    covered = {sentence_around(document.text, span).text.rstrip("。") for span in duties}
    cued = [s.strip() for s in re.split("[。\n]", document.text) if CUE.search(s)]
    return len(cued), [sentence for sentence in cued if sentence not in covered]


def lead_in(text: str, at: int) -> str:
    """The end of the last line with a colon, if the line at this offset is an item."""
    line = text.rfind("\n", 0, at) + 1
    colon = max(text.rfind(end, 0, line) for end in ("：\n", ":\n"))
    if colon < 0 or not ITEM.match(text, line):
        return ""
    return "{" + text[max(0, colon - CONTEXT) : colon].split("\n")[-1] + "} "


def show(entity: Entity, document: Document, found: Extraction) -> str:
    sentence = sentence_around(document.text, entity.span)
    before = document.text[max(0, sentence.start - CONTEXT) : sentence.start].split("\n")[-1]
    tails = [r.tail for r in found.relations if r.head == entity]
    heads = [r.head for r in found.relations if r.tail == entity]
    ends = " | ".join(f"{end.type} {end.span.text[:60]}" for end in (heads[:3] + tails[:6]))
    attributes = " ".join(entity.attributes.values())
    before = lead_in(document.text, sentence.start) + before
    return f"{before}{sentence.text}\n    {attributes} [{entity.span.text}] {ends}"


def print_sample(readings: list[Reading], title: str, size: int, seed: int) -> None:
    found = [(e, *reading) for reading in readings for e in reading[1].entities if e.type == title]
    print(f"{len(found)} {title}; a sample:")
    for count, drawn in enumerate(random.Random(seed).sample(found, min(size, len(found))), 1):
        print(count, show(*drawn))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with regulations/ and aviation/")
    parser.add_argument("--seed", type=int, help="print random samples")
    parser.add_argument("--held-out", action="store_true", help="only every third file")
    arguments = parser.parse_args()
    paths = sorted(
        [*arguments.corpus.glob("regulations/*/*"), *arguments.corpus.glob("aviation/*")]
    )
    paths = paths[:: 3 if arguments.held_out else 1]
    readings = measure([read_document(path.read_bytes(), path.name) for path in paths])
    counts = [find_missed(*reading) for reading in readings]
    cued, missed = sum(n for n, _ in counts), sum(len(sentences) for _, sentences in counts)
    print(f"{cued - missed} of {cued} sentences with {CUE.pattern} give an obligation")
    if arguments.seed is not None:
        for title, size in SAMPLES.items():
            print_sample(readings, title, size, arguments.seed)


if __name__ == "__main__":
    main()
