"""What the pipeline found in the corpus, kept in a folder, and varied copies of it.

A copy is another part of the country. Each place gets an invented name of the same length, so
that all offsets hold, and what was national is issued by the copy's own province under another
title and number. Copies still cite the real national laws, whose nodes so gain ten times the links.
"""

import hashlib
import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path

from yuantu import pipeline
from yuantu.ingest.files import find_files
from yuantu.lexicon.regions import NATION
from yuantu.lexicon.serials import read_serial
from yuantu.schema.findings import Findings
from yuantu.schema.metadata import Rank
from yuantu.schema.plain import from_json, to_json

FOLDERS = ("plans", "cases", "aviation", "regulations", "policies")
# An invented name begins with its copy's mark, and goes on with a character from 柀 onwards.
MARKS, FIRST_TREE = "岚翊珩澍筠樾沅璟棠芮", ord("柀")
RANK_WORD = re.compile("(?:(?:壮族|回族|维吾尔)?自治[区州县]|新区|[省市县区])$")


@dataclass(frozen=True)
class Kept:
    """A file of the corpus, and the file that has its findings as JSON."""

    source: Path
    findings: Path


def keep_findings(corpus, cache):
    """Runs the models on the files that the cache lacks."""
    cache.mkdir(parents=True, exist_ok=True)
    files = find_files([corpus / name for name in FOLDERS])
    with ProcessPoolExecutor() as workers:
        return list(workers.map(_keep, files, repeat(cache)))


def _keep(file, cache):
    kept = cache / f"{hashlib.sha256(file.read_bytes()).hexdigest()[:16]}.json"
    if not kept.exists():
        draft = kept.with_suffix(".part")
        draft.write_bytes(to_json(pipeline.analyse(pipeline.read(file))))
        draft.replace(kept)
    return Kept(file, kept)


def find_places(corpus):
    """Those that documents are from, without 省 or 市, longest first."""
    regions = (re.search(r'"region":\[(.*?)]', k.findings.read_text("utf-8"))[1] for k in corpus)
    names = {name for region in regions for name in re.findall(r"\w+", region)[1:]}
    stems = {stem if len(stem := RANK_WORD.sub("", name)) > 1 else name for name in names}
    return sorted(stems, key=lambda stem: (-len(stem), stem))


class Copy:
    """Number 0 is the corpus itself."""

    def __init__(self, number, places):
        self._mark = MARKS[number - 1] if number else ""
        self._pattern = re.compile("|".join(places))
        self._names = {
            place: self._mark + chr(FIRST_TREE + at) + place[2:] for at, place in enumerate(places)
        }
        self._province = f"{self._mark}川省"

    def name(self, kept):
        file = kept.source
        return f"{self._mark}-{self._rename(file.stem)}.txt" if self._mark else file.name

    def read(self, kept):
        """The file's name, its content and its findings."""
        if not self._mark:
            findings = from_json(Findings, kept.findings.read_bytes())
            return self.name(kept), kept.source.read_bytes(), findings
        findings = from_json(Findings, self._rename(kept.findings.read_text("utf-8")))
        document = findings.document
        document = replace(
            document,
            text=f"{document.text}\n{self._province}存档",
            metadata=self._reissue(document.metadata),
            references=tuple(map(self._redirect, document.references)),
        )
        return self.name(kept), document.text.encode(), replace(findings, document=document)

    def _rename(self, text):
        return self._pattern.sub(lambda place: self._names[place[0]], text)

    def _reissue(self, metadata):
        metadata = replace(metadata, number=self._renumber(metadata.number), code=None)
        if len(metadata.region) > 1:
            return metadata
        title, region = self._retitle(metadata.title), (*NATION, self._province)
        return replace(metadata, title=title, cover=None, region=region, rank=Rank.PROVINCE)

    def _redirect(self, reference):
        """A copy amends and repeals the documents of its own copy."""
        if not reference.bearing.is_change:
            return reference
        title = reference.title
        title = title if not title or self._mark in title else self._retitle(title)
        return replace(reference, title=title, number=self._renumber(reference.number), code=None)

    def _retitle(self, title):
        return title and self._province + title.removeprefix("中华人民共和国")

    def _renumber(self, number):
        """The year and the count stay, as every province has its 第5号."""
        if not (serial := read_serial(number or "")):
            return None
        issuer = f"{self._mark}{serial.body[1:]}" if serial.bracketed else f"{self._province}政府"
        return str(replace(serial, body=issuer))
