"""Measures the links between policies, on a copy of a workspace that holds CORPUS/policies.

    python benchmarks/policy_links.py SHARED HOME                    # the figures
    python benchmarks/policy_links.py SHARED HOME --sample 50 --seed 1   # links to judge

SHARED has corpus/ and labels/. `benchmarks/policies.py CORPUS HOME` makes the workspace, and
nothing else may hold it. A sample is drawn evenly from the pairs that are inferred and not stated.
"""

import argparse
import json
import random
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from timing import Client, report, serve

from yuantu import Workspace
from yuantu.schema.policy import PROFILED

TOP, EVIDENCE = 5, 4
# Titles and numbers by which a text names another.
CITATION = re.compile(r"《[^《》]*》|[（(][^（()）]*[〔\[]\d{4}[〕\]]\s*\d+\s*号[^（()）]*[)）]")
EXAMPLE = "深圳经济特区数据条例"


def count_stated(workspace, labels):
    found = 0
    for label in labels:
        stated = {r.id for r in workspace.policies.related(label["from"]) if r.stated}
        found += (is_found := workspace.document(label["to"]).id in stated)
        if not is_found:
            print(f"not stated: {label['from']} → {label['to']}")
    print(f"stated links: {found} of {len(labels)}")


def blank(workspace, file, folder):
    """The file without the names of other documents. Its own title stays."""
    title = workspace.document(file.name).title
    text = CITATION.sub(lambda m: m[0] * (m[0].strip("《》") in title), file.read_text("utf-8"))
    (folder / file.name).write_text(text, "utf-8")
    workspace.remove(file.name)
    workspace.ingest(folder / file.name)


def count_inferred(workspace, labels, corpus, folder):
    for name in sorted({label["from"] for label in labels}):
        blank(workspace, next(f for f in corpus.rglob("*") if f.name == name), folder)
    places = Counter()
    for label in labels:
        found = [r.id for r in workspace.policies.related(label["from"]) if r.inferred]
        cited = workspace.document(label["to"]).id
        place = "top" if cited in found[:TOP] else "lower" if cited in found else "not linked"
        places[place] += 1
        if place != "top":
            print(f"{place}: {label['from']} → {label['to']}")
    print(f"titles blanked: {places['top'] / len(labels):.1%} in the top {TOP}; {dict(places)}")


def list_profiled(workspace):
    return sorted(d.id for d in workspace.documents() if d.kind in PROFILED)


def print_sample(workspace, size, seed):
    relatives = workspace.policies.among(list_profiled(workspace))
    links = {
        tuple(sorted((own, r.id))) for own in relatives for r in relatives[own] if not r.stated
    }
    print(f"{len(links)} inferred links")
    for number, pair in enumerate(random.Random(seed).sample(sorted(links), size), 1):
        pairing = workspace.policies.compare(*pair)
        found = pairing.other.inferred
        print(f"\n{number}. {pairing.own.file}\n   {pairing.other.kinship}: {pairing.other.file}")
        shares = " ".join(f"{role} {share:.0%}" for role, share in found.shares.items())
        print(
            f"   main role {found.role}; strength {found.strength}; {found.count} links; {shares}"
        )
        for link in sorted(pairing.links, key=lambda link: -link.score)[:EVIDENCE]:
            print(f"   {link.score:.2f} < {link.own.text}\n        > {link.other.text}")


def time_http(home, documents):
    """Each document is asked for once, so that no time is a repeat's."""
    with serve(home) as address:
        client = Client(address)
        report(
            "related over HTTP", lambda id: client.get(f"/api/documents/{id}/related"), documents
        )


def print_figures(shared, home, folder):
    lines = (shared / "labels" / "policy.links.jsonl").read_text("utf-8").splitlines()
    labels = [json.loads(line) for line in lines]
    with Workspace(home) as workspace:
        count_stated(workspace, labels)
        print(f"{EXAMPLE}:", *(r.title for r in workspace.policies.related(EXAMPLE)))
        documents = list_profiled(workspace)
    time_http(home, documents)
    with Workspace(home) as workspace:
        count_inferred(workspace, labels, shared / "corpus" / "policies", folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("home", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(options.home, Path(folder) / "home")
        if not options.sample:
            return print_figures(options.shared, home, Path(folder))
        with Workspace(home) as workspace:
            return print_sample(workspace, options.sample, options.seed)


if __name__ == "__main__":
    main()
