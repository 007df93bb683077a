"""Whether a text names a body, however loosely: a doubt is settled in the plan's favour."""

import re
from collections.abc import Iterable, Mapping

from yuantu.audit.draft import PATTERNS
from yuantu.lexicon.bodies.parsing import tidy
from yuantu.lexicon.bodies.vocabulary import kin_of, vocabulary
from yuantu.lexicon.titles import issuers_agree


class Mentions:
    """A text, and the names that are known to stand in it."""

    def __init__(self, text: str, names: Iterable[str], short_forms: Mapping[str, str]) -> None:
        self._text = "".join(text.split())
        self._names = {name for name in map(tidy, names) if len(name) > 3 and _stem(name)[1:]}
        self._forms = short_forms

    def __contains__(self, name: str) -> bool:
        forms = self._forms.items()
        aliases = {alias for pair in forms if name in pair for alias in pair} | {tidy(name)}
        return any(
            _spellings(alias).search(self._text) or self._has_abbreviation(alias)
            for alias in aliases
        )

    def _has_abbreviation(self, name: str) -> bool:
        """中铁青川局 for 中国铁路青川局, or the other way round."""
        return any(other[-1] == name[-1] and issuers_agree(name, other) for other in self._names)


def _spellings(name: str) -> re.Pattern[str]:
    """教育 alone is an everyday word; before 厅 or 部门, or in a list, it is a body."""
    stem = _stem(name) or name
    stems = {stem, stem[:2], *_kindred_fields(stem), *PATTERNS["telling_word"].findall(name)}
    loose = "|".join(map(re.escape, sorted(stems)))
    return re.compile(f"{re.escape(name)}|(?:{loose})(?:{PATTERNS.source('after_stem')})", re.X)


def _stem(name: str) -> str:
    return PATTERNS["not_stem"].sub("", name)


def _kindred_fields(stem: str) -> set[str]:
    families = {word: kin_of(field) for word, field in vocabulary().fields.items()}
    own = {family for word, family in families.items() if word in stem}
    return {word for word, family in families.items() if family in own}
