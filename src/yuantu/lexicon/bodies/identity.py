"""Which body a name means. When in doubt a name stays local, since a wrong merge misleads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from yuantu.lexicon.bodies.parsing import LONGEST_NAME, Parts, split_owner, split_prefix, tidy
from yuantu.lexicon.bodies.patterns import PATTERNS
from yuantu.lexicon.bodies.places import rank_word
from yuantu.lexicon.bodies.vocabulary import is_known, vocabulary
from yuantu.lexicon.regions import NATION, Region

_DEEPEST_DEFINITION = 8


@dataclass(frozen=True, slots=True)
class Body:
    """Two mentions are one body when `region` and `name` agree, within one document if `local`."""

    name: str
    region: Region
    local: bool
    parent: "Body | None" = None

    @property
    def part(self) -> str:
        """The 办公室 of 省防指办公室. All of the name, where there is no parent."""
        return self.name.removeprefix(self.parent.name) if self.parent else self.name


def identify(name: str, region: Region, short_forms: Mapping[str, str]) -> Body:
    """The body that `name` means in a document of `region` that defines `short_forms`."""
    return _identify(tidy(name), region, short_forms, ())


def _identify(name: str, region: Region, forms: Mapping[str, str], used: tuple[str, ...]) -> Body:
    if len(name) > LONGEST_NAME:
        return Body(name, region, local=True)
    parts = split_prefix(name, region)
    for short in _spellings(parts, name):
        if short in forms and short not in used and len(used) < _DEEPEST_DEFINITION:
            return _identify(_full_name(parts, forms[short], region), region, forms, (*used, short))
    if owned := _split_office(parts, forms) or _split_part(parts, name):
        return _part_of(_identify(owned[0], region, forms, used), owned[1])
    return _whole_body(name, region)


def _spellings(parts: Parts, name: str) -> tuple[str, ...]:
    """A definition of 省防指 also holds for 湖南省防指."""
    if parts.place and parts.prefix.startswith(parts.place[-1][:2]):
        return name, rank_word(parts.place[-1]) + parts.core
    return (name,)


def _full_name(short: Parts, full: str, region: Region) -> str:
    """省政府设立防汛抗旱指挥部（以下简称省防指） states the rank in the short form alone."""
    full = tidy(full)
    if not short.place or len(full) > LONGEST_NAME:
        return full
    is_bare = not (split_prefix(full, region).prefix or PATTERNS["any_prefix"].match(full))
    return short.prefix + full if is_bare and not _national_name(full) else full


def _split_office(parts: Parts, forms: Mapping[str, str]) -> tuple[str, str] | None:
    cores = vocabulary().offices.get(parts.core)
    if not cores or not PATTERNS["owner"].fullmatch(parts.prefix + cores[0]):
        return None
    if parts.prefix == "国家" and "防总" in cores:
        return "国家防总", "办公室"
    owners = [parts.prefix + core for core in cores]
    return next((owner for owner in owners if owner in forms), owners[0]), "办公室"


def _split_part(parts: Parts, name: str) -> tuple[str, str] | None:
    return None if is_known(parts.core) else split_owner(vocabulary().national.get(name, name))


def _part_of(parent: Body, part: str) -> Body:
    is_team = part.endswith("组") and not is_specific(part)
    local = parent.local or is_team or bool(PATTERNS["vague"].search(part))
    return Body(parent.name + part, parent.region, local, parent)


@lru_cache(maxsize=8192)
def _whole_body(name: str, region: Region) -> Body:
    if national := _national_name(name):
        return Body(national, NATION, local=False)
    parts = split_prefix(name, region)
    core = vocabulary().regional.get(parts.core, parts.core)
    if parts.place:
        return Body(_placed_name(parts.place[-1], core), parts.place, not is_specific(core))
    return Body(parts.prefix + core, region, not (region and _is_class(parts.prefix, core)))


def _national_name(name: str) -> str | None:
    words = vocabulary()
    for spelling in (name, name.removeprefix("中华人民共和国"), name.removeprefix("国家")):
        if spelling in words.national:
            return words.national[spelling]
    prefix = PATTERNS["national_prefix"].match(name)
    if not prefix or not is_specific(core := name[prefix.end() :]):
        return None
    return prefix[0] + words.regional.get(core, core)


def _placed_name(place: str, core: str) -> str:
    if core in ("委", "党委"):
        return place + (
            "委" if rank_word(place) in ("省", "市", "县", "区", "盟", "旗") else "党委"
        )
    return f"武警{place}总队" if core == "武警总队" else place + core


def is_specific(core: str) -> bool:
    """Whether a region has just one body of this name, whichever document speaks of it."""
    if is_known(core) or core == "委":
        return True
    doubts = (PATTERNS[name].search(core) for name in ("vague", "generic", "unnamed"))
    return bool(PATTERNS["shaped"].search(core)) and "、" not in core and not any(doubts)


def _is_class(prefix: str, core: str) -> bool:
    """县级人民政府 and 水利部门 mean the same bodies in all of a region's documents."""
    if prefix:
        return bool(PATTERNS["class_prefix"].fullmatch(prefix))
    return is_known(core) and (core.endswith("部门") or core in vocabulary().fields)
