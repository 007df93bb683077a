"""Scores `yuantu extract` against a doccano export, through the command line.

    python benchmarks/cases.py LABELS [--errors] [options of extract]

"Exact" needs the same type and words. "Near" needs the same type, and words that are at least
60% alike, as the actions of tasks do. A relation needs its type and both of its ends.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

LIKENESS = {"exact": 1.0, "near": 0.6}


def extract(passages, options):
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{n}.txt") for n in range(len(passages))]
        for file, passage in zip(files, passages, strict=True):
            file.write_text(passage["text"], "utf-8")
        command = [sys.executable, "-m", "yuantu", "extract", *files, *options, "--json"]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def mention(kind, text, start, end):
    """Offsets count no blanks, as the reader drops some."""
    before, words = ("".join(part.split()) for part in (text[:start], text[start:end]))
    return kind, len(before), len(before) + len(words), words


def labelled(passage):
    entities = {
        e["id"]: mention(e["label"], passage["text"], e["start_offset"], e["end_offset"])
        for e in passage["entities"]
    }
    relations = {
        (r["type"], entities[r["from_id"]], entities[r["to_id"]]) for r in passage["relations"]
    }
    return set(entities.values()), relations


def found(line):
    items = [(kind, item) for kind, items in line["result"].items() for item in items]
    entities = {
        (item["start"], item["end"]): mention(kind, line["text"], item["start"], item["end"])
        for kind, item in items
    }
    relations = {
        (name, entities[item["start"], item["end"]], entities[tail["start"], tail["end"]])
        for _, item in items
        for name, tails in item.get("relations", {}).items()
        for tail in tails
    }
    return set(entities.values()), relations


def pair_up(truth, guesses, least):
    """Each guess with at most one labelled mention that it overlaps, the most alike first."""
    candidates = [
        (SequenceMatcher(None, t[3], g[3], autojunk=False).ratio(), t, g)
        for t in truth
        for g in guesses
        if t[0] == g[0] and t[1] < g[2] and g[1] < t[2]
    ]
    pairs = {}
    for likeness, true, guess in sorted(candidates, reverse=True):
        if likeness >= least and guess not in pairs and true not in pairs.values():
            pairs[guess] = true
    return pairs


def main(labels, *options):
    passages = [json.loads(line) for line in Path(labels).read_bytes().splitlines()]
    chosen = [option for option in options if option != "--errors"] or ["--ontology", "case"]
    right, total = Counter(), Counter()
    for passage, line in zip(passages, extract(passages, chosen), strict=True):
        (entities, relations), (guesses, links) = labelled(passage), found(line)
        total.update(entities=len(entities) + len(guesses), relations=len(relations) + len(links))
        for measure, least in LIKENESS.items():
            pairs = pair_up(entities, guesses, least)
            paired = {(name, pairs.get(head), pairs.get(tail)) for name, head, tail in links}
            right.update({(measure, "entities"): len(pairs)})
            right.update({(measure, "relations"): len(paired & relations)})
        if "--errors" in options:
            wrong = [("missed", e) for e in entities - guesses] + [
                ("extra", g) for g in guesses - entities
            ]
            for fault, (kind, *_, words) in sorted(wrong, key=lambda error: error[1][1]):
                print(fault, kind, words)
    for (measure, part), count in right.items():
        print(f"{part}, {measure}: F1 {2 * count / max(1, total[part]):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
