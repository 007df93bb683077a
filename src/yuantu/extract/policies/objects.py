"""Whether a phrase is a whole object, where its coordinated parts are, and their types."""

from yuantu.extract.policies.phrases import Phrase
from yuantu.extract.policies.vocabulary import PATTERNS, endings, groups, words

RULE = "制度标准"
WORK = "工作活动"
# Types that say what is done or had, and not what can be built or grown.
ABSTRACT = (WORK, "能力水平", "其他事项")
LONGEST_OBJECT = 45
# A shorter part of a list leans on its neighbour: 财政、金融政策.
SHORTEST_PART = 4


def find_type(phrase: Phrase) -> str | None:
    """None where the last word is not known to end a noun."""
    name = PATTERNS["aside"].sub("", phrase.text)
    for word in endings(name):
        if word in groups("heads"):
            return groups("heads")[word]
    if name.endswith("》"):
        return RULE
    return WORK if ends_in_deed(phrase) else None


def ends_in_deed(phrase: Phrase) -> bool:
    return any(word in words("deed") or word in words("nominal") for word in endings(phrase.text))


def is_thing(phrase: Phrase) -> bool:
    return find_type(phrase) not in (None, *ABSTRACT)


def is_object(phrase: Phrase) -> bool:
    if not 2 <= len(phrase) <= LONGEST_OBJECT or phrase.starts("bound") or phrase.holds("broken"):
        return False
    noun = phrase[phrase.mask.rfind("的") + 1 :] if phrase.starts("relative") else phrase
    return find_type(phrase) is not None and not noun.holds("not_in_noun")


def split_objects(phrase: Phrase) -> list[Phrase]:
    """A list stays whole where its parts may share words: 国家级实验室和创新中心."""
    parts = list(phrase.split("conjunction"))
    if phrase.holds("shared_words") or len(parts[0]) > min(map(len, parts)) + 1:
        return [phrase]
    stand_alone = all(len(part) >= SHORTEST_PART and is_thing(part) for part in parts)
    return parts if stand_alone and len(parts[-1]) <= len(parts[0]) + 1 else [phrase]
