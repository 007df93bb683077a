"""The documents that a question names by an id, a file name, a number, a code or a day."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from yuantu.lexicon.serials import Serial
from yuantu.lexicon.titles import issuers_agree
from yuantu.naming.entry import Entry, plain
from yuantu.naming.occasions import OCCASIONAL
from yuantu.naming.scope import Choice
from yuantu.naming.vocabulary import PATTERNS, ends_at
from yuantu.schema.document import Kind

_LONGEST_FILE_NAME = 255
# Headlines are looked up by this many opening characters. Shorter ones may be chance.
_OPENING = 10


class Register:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._ids = {entry.document.id: entry for entry in entries}
        self._files: dict[str, list[Entry]] = defaultdict(list)
        self._serials: dict[int, list[tuple[Serial, Entry]]] = defaultdict(list)
        self._parts: dict[str, list[Entry]] = defaultdict(list)
        self._days: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
        self._headlines: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        for entry in entries:
            self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        document = entry.document
        for name in entry.files:
            self._files[name].append(entry)
        if entry.serial:
            self._serials[entry.serial.count].append((entry.serial, entry))
        if entry.part:
            self._parts[entry.part].append(entry)
        if document.kind in OCCASIONAL:
            self._headlines[entry.headline[:_OPENING]][entry.headline].append(entry)
        if document.kind is Kind.CASE and (day := PATTERNS["day"].search(plain(document.title))):
            self._days[day.groups()].append(entry)

    def find_exact(self, text: str) -> list[Choice]:
        """By id, file name or headline, which leave no doubt about the edition."""
        ids = [match for match in PATTERNS["id"].finditer(text) if match[0] in self._ids]
        choices = [Choice([self._ids[match[0]]], (match.span(),)) for match in ids]
        for suffix in PATTERNS["suffix"].finditer(text):
            end = suffix.end()
            starts = range(max(end - _LONGEST_FILE_NAME, 0), suffix.start())
            start = next((start for start in starts if text[start:end] in self._files), None)
            if start is not None and not text[start - 1 : start].encode().isalnum():
                choices.append(Choice(self._files[text[start:end]], ((start, end),)))
        return choices or self._find_headline(text)

    def _find_headline(self, text: str) -> list[Choice]:
        """The whole title of a report or a notice, whose places and laws are only its subject."""
        for start in range(len(text) - _OPENING + 1):
            titles = self._headlines.get(text[start : start + _OPENING], {})
            title = max((t for t in titles if text.startswith(t, start)), key=len, default="")
            if len(titles.get(title, ())) == 1:
                return [Choice(titles[title], ((start, start + len(title)),))]
        return []

    def find_numbered(self, text: str) -> Iterator[Choice]:
        for match in PATTERNS["number"].finditer(text):
            yield self._by_serial(match)
        for match in PATTERNS["code"].finditer(text):
            if (entries := self._by_code(match)) or match["part"]:
                yield Choice(entries, (match.span(),), "" if entries else match[0])
        for match in PATTERNS["day"].finditer(text):
            is_accident = PATTERNS["after_day"].match(text, match.end())
            if is_accident and match.groups() in self._days:
                yield Choice(self._days[match.groups()], (match.span(),))

    def _by_serial(self, match: re.Match[str]) -> Choice:
        text, count = match.string, int(match["count"] or match["order"] or match["bare"])
        issuer = ends_at(PATTERNS["issuer"], text, match.start())
        start, body = (
            (issuer.start(), issuer[0].removesuffix("令")) if issuer else (match.start(), "")
        )
        entries = [
            entry
            for serial, entry in self._serials.get(count, ())
            if not match["year"] or serial.year == int(match["year"])
            if text[match.end() - 1] != "令" or _may_be_order(serial, entry)
            if issuers_agree(body, serial.body)
        ]
        return Choice(
            entries, ((start, match.end()),), "" if entries else text[start : match.end()]
        )

    def _by_code(self, match: re.Match[str]) -> list[Entry]:
        entries = self._parts.get(match["part"] or match["spoken"], [])
        if not match["volume"]:
            return entries
        return [e for e in entries if re.search(f"-{match['volume']}(?![ivx])", e.labels)]


def _may_be_order(serial: Serial, entry: Entry) -> bool:
    """Neither 〔2024〕39号 nor a notice's 公告2024年第39号 is a 39号令."""
    is_notice = entry.name.kind is Kind.POLICY and "令" not in (
        entry.document.metadata.number or ""
    )
    return not (serial.bracketed or is_notice)
