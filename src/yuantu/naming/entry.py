"""A document as people know it: by its name, its place and its edition."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from yuantu.lexicon.editions import edition_day
from yuantu.lexicon.gazetteer import regions_by_name
from yuantu.lexicon.regions import Region, find_leading_region
from yuantu.lexicon.serials import Serial, read_serial
from yuantu.lexicon.titles import parse_title
from yuantu.lexicon.topics import find_topic_words
from yuantu.naming.vocabulary import PATTERNS, any_of, positions
from yuantu.schema.document import Kind
from yuantu.schema.stored import StoredDocument

_LONGEST_FORM = 8
_USUAL_FORMS = {Kind.PLAN: "预案", Kind.CASE: "事故", Kind.SHEET: "表", Kind.POLICY: "通知"}


@dataclass(frozen=True)
class Name:
    """A title less its place and edition: 防汛应急 in the form 预案. Namesakes share one."""

    text: str
    form: str
    kind: Kind

    @cached_property
    def pairs(self) -> dict[str, set[int]]:
        """Each two characters in a row, and the positions that they cover."""
        pairs: dict[str, set[int]] = {}
        for at in range(len(self.text) - 1):
            pairs.setdefault(self.text[at : at + 2], set()).update((at, at + 1))
        return pairs

    @cached_property
    def topics(self) -> dict[str, set[int]]:
        topics: dict[str, set[int]] = {}
        for word in find_topic_words(self.text):
            if word.is_name:
                topics.setdefault(word.topic.key, set()).update(range(word.start, word.end))
        return topics

    @cached_property
    def telling(self) -> set[int]:
        """The positions of the words that tell this title from others."""
        worded = set(range(len(self.text))) - positions(any_of("padding"), self.text)
        return worded - positions(any_of("padding", "common"), self.text) or worded

    @cached_property
    def own(self) -> set[int]:
        """The telling positions that name no topic: 黄河 in 黄河防汛."""
        return self.telling.difference(*self.topics.values())

    @cached_property
    def forms(self) -> set[str]:
        """实施《防洪法》办法 is also called 防洪法, and a policy's 办法 is also its 通知."""
        inner = "法" if self.text.removesuffix("实施").endswith("法") else self.form
        return {self.form, inner, _USUAL_FORMS.get(self.kind, self.form)}


@dataclass(frozen=True, eq=False)
class Entry:
    document: StoredDocument
    name: Name
    region: Region
    # Folded, in letters and digits alone, and without its edition.
    title: str
    # The whole title, folded.
    headline: str

    @property
    def series(self) -> tuple[Region, str, str]:
        """What the editions of one document share."""
        return self.region, self.name.text, self.name.form

    @cached_property
    def position(self) -> tuple[bool, str, str]:
        """On the shelf, where plans come first."""
        return self.document.kind is not Kind.PLAN, self.document.title, self.document.id

    @cached_property
    def files(self) -> set[str]:
        return {plain(file.name) for file in self.document.files}

    @cached_property
    def serial(self) -> Serial | None:
        return read_serial(self.document.metadata.number or "")

    @cached_property
    def part(self) -> str | None:
        """Of a series of rules: 93 in CCAR-93TM."""
        code = PATTERNS["code"].search(self.labels)
        return code["part"] if code else None

    @cached_property
    def labels(self) -> str:
        """Where a series code or a revision may be written."""
        files = (file.name for file in self.document.files)
        return plain(" ".join([self.document.metadata.code or "", *files]))

    @cached_property
    def revision(self) -> int | None:
        match = re.search(r"(?<![a-z])r(\d\d?)(?!\d)", self.labels)
        return int(match[1]) if match else None

    @cached_property
    def day(self) -> datetime.date | None:
        """People also know an edition by the year in its file's name."""
        stated = edition_day(self.document.metadata)
        filed = max(map(int, PATTERNS["year"].findall(self.labels)), default=0)
        return datetime.date(filed, 1, 1) if filed > (stated.year if stated else 0) else stated

    @cached_property
    def years(self) -> set[int]:
        metadata = self.document.metadata
        days = (self.day, metadata.date, metadata.revised, metadata.effective, metadata.printed)
        written = PATTERNS["year"].findall(f"{self.labels} {self.document.title}")
        return {day.year for day in days if day} | set(map(int, written))


def read_entry(document: StoredDocument, simplified_title: str, names: dict[Name, Name]) -> Entry:
    """`names` holds the names read so far, so that namesakes share what is worked out of one."""
    title = plain(parse_title(simplified_title).core)
    region = document.metadata.region or _stated_region(simplified_title)
    text, form = _split_form(_without_place(title, region))
    name = Name(text, form or _USUAL_FORMS.get(document.kind, ""), document.kind)
    return Entry(document, names.setdefault(name, name), region, title, simplified_title)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def spellings(place: str) -> list[str]:
    """The official name, then the short ones: 广西壮族自治区, 广西."""
    table = regions_by_name()
    shorter = [place[:end] for end in range(len(place) - 1, 1, -1)]
    if place in table:
        return [place, *(s for s in shorter if any(r[-1] == place for r in table.get(s, ())))]
    return [place, *shorter[:1]] if place.endswith(tuple("省市县区旗镇乡")) else [place]


def _stated_region(title: str) -> Region:
    """Only by its official name: 青川机场 need not lie in 青川县."""
    region = find_leading_region(title)
    return region if region and region[-1] in title else ()


def _without_place(title: str, region: Region) -> str:
    for place in region[1:]:
        title = title.removeprefix(next(filter(title.startswith, spellings(place)), ""))
    return title.removeprefix("经济特区").removeprefix("国家").removeprefix("关于")


def _split_form(title: str) -> tuple[str, str]:
    """A sequel's numeral stays in the name: 补充规定五."""
    for match in PATTERNS["form"].finditer(title, max(len(title) - _LONGEST_FORM, 0)):
        rest = title[match.end() :]
        if rest in "一二三四五六七八九":
            sequel = rest or match[0].partition("解释")[2]
            return title[: match.start()] + sequel, match.lastgroup or ""
    return title, ""
