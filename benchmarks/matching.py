"""Scores the checklists and the cases that `advise` gives, and checks every quote.

    YUANTU_HOME=WORKSPACE python benchmarks/matching.py [--misses] LABELS.jsonl...

The workspace holds the plans, the aviation rules and the cases. A line has a `text`, a `kind`
(`checklist`, `case` or `none`) and what is `relevant`: articles of CCAR-93 R6, or files of cases.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from timing import report

from yuantu import Workspace

CURRENT_RULES = "CCAR-93TM-R6.pdf"
TOP = 3


def offered(kind, advice):
    """An article of another edition or document is named in full, and so is never relevant."""
    articles = [
        own.section if own.file == CURRENT_RULES else f"{own.file} {own.section}"
        for own in advice.checklists
    ]
    cases = [case.file for case in advice.cases]
    return {"checklist": articles, "case": cases, "none": articles + cases}[kind]


def judge(label, advice):
    given = offered(label["kind"], advice)
    if label["kind"] == "none":
        return "given a match" if given else "given a plan" if advice.plans else "given nothing"
    if not given:
        return "not found"
    if given[0] in label["relevant"]:
        return "first"
    return "in the top three" if set(given[:TOP]) & set(label["relevant"]) else "wrong"


def quotes(advice):
    for checklist in advice.checklists:
        yield from checklist.steps
    for case in advice.cases:
        yield from (*case.causes, *case.measures, *case.lessons)
        yield from (entity.source for entity in case.entities)


def score(workspace, file, *, show_misses):
    labels = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    results = report(file.name, workspace.advise, [label["text"] for label in labels])
    verdicts = {}
    for label, advice in zip(labels, results, strict=True):
        verdict = judge(label, advice)
        verdicts.setdefault(label["kind"], Counter())[verdict] += 1
        if show_misses and verdict not in ("first", "given nothing"):
            print(f"  {verdict}: {label['text']}", *offered(label["kind"], advice))
    for kind, own in verdicts.items():
        print(f"  {kind}, of {own.total()}:", ", ".join(f"{n} {v}" for v, n in own.most_common()))
    sources = {source for advice in results for source in quotes(advice)}
    texts = {id: workspace.read(id).text for id in {source.id for source in sources}}
    verbatim = sum(texts[s.id][s.start : s.end] == s.quote != "" for s in sources)
    print(f"  {verbatim} of {len(sources)} quotes are verbatim")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the lines that went wrong")
    arguments = parser.parse_args()
    with Workspace() as workspace:
        workspace.warm_up()
        for file in arguments.labels:
            score(workspace, file, show_misses=arguments.misses)


if __name__ == "__main__":
    main()
