"""Time the policy grammar on a corpus, and print a sample of its triples to check by reading.

python benchmarks/triples.py CORPUS [--seed N] [--held-out]
"""

import argparse
import random
import re
import statistics
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from yuantu.extract.policies import find_triples
from yuantu.extract.policies.triples import ACTS_ON
from yuantu.ingest.document import read_document
from yuantu.schema.document import Document, Kind
from yuantu.schema.extraction import Extraction
from yuantu.schema.span import sentence_around

SAMPLE = 50
SENTENCE = re.compile(r"[^。\n]*+(。?)")


def is_held_out(path: Path) -> bool:
    """The third of the files that the rules were not written from."""
    return zlib.crc32(path.name.encode()) % 3 == 0


def read_policies(paths: list[Path]) -> list[Document]:
    documents = (read_document(path.read_bytes(), path.name) for path in paths)
    return [document for document in documents if document.kind is Kind.POLICY]


def measure(document: Document) -> tuple[Extraction, float]:
    started = time.process_time()
    return find_triples(document), time.process_time() - started


def find_coverage(text: str, found: Extraction) -> list[bool]:
    """For each sentence with a full stop, whether it gives a triple."""
    starts = {entity.span.start for entity in found.entities}
    sentences = (sentence for sentence in SENTENCE.finditer(text) if sentence[1])
    return [not starts.isdisjoint(range(*sentence.span())) for sentence in sentences]


def show(text: str, found: Extraction) -> Iterator[str]:
    bodies: dict[object, list[str]] = {}
    for relation in found.relations:
        bodies.setdefault(relation.tail, []).append(f"{relation.type} {relation.head.span.text}")
    for relation in found.relations:
        if relation.type == ACTS_ON:
            verb, thing = relation.head, relation.tail
            triple = f"({verb.span.text}, {thing.span.text}) {thing.type}"
            notes = " ".join([*verb.attributes.values(), *bodies.get(verb, [])])
            yield f"{triple} [{notes}]\n    {sentence_around(text, verb.span).text}"


def report(policies: list[Document], seed: int | None) -> None:
    measured = [(policy.text, *measure(policy)) for policy in policies]
    times = [1000 * seconds for _, _, seconds in measured]
    print(f"{len(times)} policies: median {statistics.median(times):.0f} ms, most {max(times):.0f}")
    covered = [gives for text, found, _ in measured for gives in find_coverage(text, found)]
    triples = [triple for text, found, _ in measured for triple in show(text, found)]
    print(f"{len(triples)} triples, from {sum(covered)} of {len(covered)} sentences")
    if seed is not None:
        print(*random.Random(seed).sample(triples, min(SAMPLE, len(triples))), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with policies/")
    parser.add_argument("--seed", type=int, help="print a random sample of triples")
    parser.add_argument("--held-out", action="store_true", help="read only the held-out third")
    arguments = parser.parse_args()
    paths = sorted((arguments.corpus / "policies").rglob("*.*"))
    chosen = [path for path in paths if is_held_out(path) or not arguments.held_out]
    report(read_policies(chosen), arguments.seed)


if __name__ == "__main__":
    main()
