"""A verb and its objects, read from the start of a phrase to its end."""

from dataclasses import dataclass

from yuantu.extract.policies.objects import (
    ends_in_deed,
    find_type,
    is_object,
    is_thing,
    split_objects,
)
from yuantu.extract.policies.phrases import HIDDEN, Phrase
from yuantu.extract.policies.vocabulary import PATTERNS, beginnings, endings, groups, words


@dataclass(frozen=True, slots=True)
class Predicate:
    verb: Phrase
    objects: list[Phrase]


def read_predicate(phrase: Phrase) -> Predicate | None:
    phrase = phrase.skip("adverbs")
    for verb in _leading_verbs(phrase):
        rest = phrase[len(verb) :]
        if len(verb) > 2 and _is_in_noun(verb, rest):
            continue
        return _read_stacked(verb, rest) or _read_objects(verb, rest)
    return None


def _leading_verbs(phrase: Phrase) -> list[Phrase]:
    if HIDDEN in phrase.mask[:2]:
        return []
    return [phrase[: len(word)] for word in beginnings(phrase.text) if word in groups("verbs")]


def _is_in_noun(verb: Phrase, rest: Phrase) -> bool:
    """实施 is no verb in 制定实施方案."""
    return verb.text[-2:] in words("nominal") and bool(rest.starts("noun_suffix"))


def _read_stacked(first: Phrase, rest: Phrase) -> Predicate | None:
    """The last verb of 加快推进 or 探索建立 is the one that says something."""
    inner = read_predicate(rest) if first.text in words("light") else None
    if inner is None or inner.verb.text not in words("nominal"):
        return inner
    if inner.verb.start > inner.objects[0].start:
        return inner if rest.skip("adverbs").starts("plain_verb") else None
    is_verb = inner.verb.text in words("final") and all(map(is_thing, inner.objects))
    after = rest[inner.verb.span.end - rest.start :]
    return inner if is_verb and not _is_in_noun(inner.verb, after) else None


def _read_objects(verb: Phrase, rest: Phrase) -> Predicate | None:
    rest = rest.skip("quantity")
    if verb.text in words("nominal") and PATTERNS["noun_suffix"].fullmatch(rest.mask):
        return None
    if rest.text in words("final") and verb.text not in words("light"):
        return None
    if not is_object(rest) or _is_actor(verb, rest):
        return None
    if verb.text in words("light") and (final := _read_verb_final(rest)):
        return final
    if verb.text in words("pivot") and _is_clause(verb, rest):
        return None
    return Predicate(verb, split_objects(rest))


def _is_actor(verb: Phrase, rest: Phrase) -> bool:
    """Nobody carries out a body, so 开展试点的单位 is a subject."""
    return groups("verbs")[verb.text] == "开展" and find_type(rest) == "企业机构"


def _read_verb_final(phrase: Phrase) -> Predicate | None:
    """大数据中心建设, but not 技术研发和平台建设, where 建设 has only the last part."""
    verb = next((word for word in endings(phrase.text) if word in words("final")), None)
    if verb is None:
        return None
    thing = phrase[: -len(verb)]
    if manner := thing.holds("manner_at_end"):
        thing = thing[: manner.start()]
    parts = thing[thing.mask.rfind("等") + 1 :].split("conjunction")
    if not is_object(thing) or any(ends_in_deed(part) and not is_thing(part) for part in parts):
        return None
    return Predicate(phrase[-len(verb) :], split_objects(thing))


def _is_clause(verb: Phrase, rest: Phrase) -> bool:
    """In 引导企业用足政策 a verb that no list has follows the one who is to act."""
    actor = rest.starts("actor")
    is_followed = actor is not None and len(rest) - actor.end() > 3
    return is_followed or (verb.text not in words("light") and not is_thing(rest))
