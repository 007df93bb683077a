"""Whether a name as people type it, loosely and mostly without its region, can mean a body."""

import re
from functools import lru_cache

from yuantu.lexicon.bodies.identity import Body, identify
from yuantu.lexicon.bodies.parsing import LONGEST_NAME, Parts, split_prefix
from yuantu.lexicon.bodies.patterns import PATTERNS
from yuantu.lexicon.bodies.places import rank_word
from yuantu.lexicon.bodies.vocabulary import is_known, kin_of, vocabulary

_NATIONAL = "国家"


@lru_cache(maxsize=65536)
def may_mean(asked: str, name: str) -> bool:
    """Whether what a person typed can mean the body with this standard name."""
    if max(len(asked), len(name)) > LONGEST_NAME:
        return asked == name
    meant = identify(asked, (), {})
    return bool(meant.name) and _may_mean(meant, identify(name, (), {}))


def _may_mean(asked: Body, body: Body) -> bool:
    if asked.parent and body.parent:
        return _part(asked) == _part(body) and _may_mean(asked.parent, body.parent)
    if asked.parent:
        # A plan calls the 副总指挥 of its own headquarters just 副总指挥.
        return bool(PATTERNS["role"].fullmatch(body.name)) and _part(asked) == _part(body)
    wanted, found = _split(asked.name), _split(body.name)
    if body.parent:
        if _is_office(wanted.core, found.core):
            return _prefixes_agree(wanted, found)
        found = Parts(_split(body.parent.name).prefix, _part(body))
    return _prefixes_agree(wanted, found) and _cores_agree(wanted, found)


def _part(body: Body) -> str:
    return body.part.replace("总指挥长", "总指挥")


def _is_office(asked: str, core: str) -> bool:
    """应急办 for 突发事件应急委员会办公室."""
    stem = asked.removesuffix("办")
    return stem not in (asked, "") and bool(re.search(f"{re.escape(stem)}.{{0,3}}办公室$", core))


def _split(name: str) -> Parts:
    parts = split_prefix(name, ())
    prefix = PATTERNS["any_prefix"].match(name)
    if not parts.prefix and not is_known(parts.core) and prefix:
        parts = Parts(prefix[0], name[prefix.end() :])
    core = "党委" if parts.core == "委" else parts.core.replace("总指挥长", "总指挥")
    return Parts(parts.prefix, core)


def _prefixes_agree(asked: Parts, found: Parts) -> bool:
    if _is_place(asked.prefix) and _is_place(found.prefix):
        return found.prefix.endswith(asked.prefix)
    if not (asked.prefix or _ranks(asked)) or not (found.prefix or _ranks(found)):
        return True
    if _ranks(asked) and _ranks(found):
        by_district = asked.prefix == "区" and found.prefix.endswith("自治区")
        return by_district or bool(_ranks(asked) & _ranks(found))
    return not asked.prefix or asked.prefix in found.prefix


def _is_place(prefix: str) -> bool:
    others = (PATTERNS["class_prefix"].fullmatch(prefix), PATTERNS["vague"].search(prefix))
    return bool(PATTERNS["place_suffix"].search(prefix)) and not any(others)


def _ranks(parts: Parts) -> set[str]:
    if PATTERNS["national_prefix"].match(parts.prefix) or parts.core in vocabulary().national:
        return {_NATIONAL}
    if is_known(parts.core) and parts.core.endswith("厅"):
        return {"省"}
    words = rank_word(parts.prefix) if _is_place(parts.prefix) else parts.prefix
    words = re.sub("自治区|直辖市", "省", re.sub("[地灾旱]区", "", words))
    return set(words) & set("省市州县区镇乡")


def _cores_agree(asked: Parts, found: Parts) -> bool:
    if asked.core == found.core:
        return True
    commands = [PATTERNS["headquarters"].split(parts.core) for parts in (asked, found)]
    if all(len(pieces) > 1 for pieces in commands):
        return asked.core == "指挥部" or kin_of(commands[0][0]) == kin_of(commands[1][0])
    if asked.core == "领导小组":
        return found.core.endswith(asked.core)
    (field, suffix), (other_field, other_suffix) = _department(asked), _department(found)
    if not field or kin_of(field) != kin_of(other_field):
        return False
    return bool(_ranks(asked) & _ranks(found)) or _suffixes_agree(suffix, other_suffix)


def _department(parts: Parts) -> tuple[str, str]:
    field = PATTERNS["department"].sub("", parts.core, count=1)
    suffix = parts.core.removeprefix(field)
    is_broad = suffix in ("部", "部队") and parts.core not in vocabulary().national
    return field, "部门" if is_broad else suffix


def _suffixes_agree(asked: str, found: str) -> bool:
    """民政部门 covers 民政部, but who asks for 民政部 wants no other 民政部门."""
    if asked == found or not asked or not found or asked.endswith("部门"):
        return True
    return (
        asked != "部" and found != "部" and (found.endswith("部门") or "委员会" in (asked, found))
    )
