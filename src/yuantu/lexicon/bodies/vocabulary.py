"""The word lists beside this file."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from yuantu.lexicon.patternbook import load_yaml


@dataclass(frozen=True)
class Vocabulary:
    """Each table leads from any spelling to the standard one, unless it says otherwise."""

    fields: dict[str, str]
    regional: dict[str, str]
    national: dict[str, str]
    offices: dict[str, list[str]]  # to the bodies that the office may serve
    kin: dict[str, str]  # to the first word of its group


@cache
def vocabulary() -> Vocabulary:
    words = load_yaml(__package__, "words.yaml")
    fields = _by_spelling(words["fields"])
    departments = _compose(fields, _by_spelling(words["suffixes"]))
    classes = {name: standard for name, standard in departments.items() if name.endswith("部门")}
    departments |= _compose({"政府": "", "人民政府": ""}, classes)
    regional = fields | departments | _by_spelling(words["regional"])
    ministerial = " ".join(words["ministries"]).split()
    ministries = {f"{s}部": f"{field}部" for s, field in fields.items() if field in ministerial}
    national = ministries | _by_spelling(words["national"])
    offices = {office: owners for office, *owners in map(str.split, words["offices"])}
    return Vocabulary(fields, regional, national, offices, _by_spelling(words["kin"]))


def is_known(core: str) -> bool:
    """Whether the lexicon has this name, which carries no region: 住建厅, 防办, 水利."""
    return core in vocabulary().regional or core in vocabulary().offices


def kin_of(field: str) -> str:
    """One word for the fields that people do not tell apart: 防汛 for 防汛抗旱 and 三防."""
    return vocabulary().kin.get(field, field)


def _by_spelling(entries: Iterable[str]) -> dict[str, str]:
    return {word: entry.split()[0] for entry in entries for word in entry.split()}


def _compose(stems: dict[str, str], suffixes: dict[str, str]) -> dict[str, str]:
    return {a + b: stems[a] + suffixes[b] for a in stems for b in suffixes}
