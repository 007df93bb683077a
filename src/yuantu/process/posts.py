"""The body behind each name in a task: an officer stands for the body that they serve."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from yuantu.lexicon.bodies import Body, identify
from yuantu.lexicon.bodies.parsing import split_prefix
from yuantu.lexicon.bodies.patterns import PATTERNS as NAMES
from yuantu.lexicon.bodies.vocabulary import vocabulary
from yuantu.lexicon.patternbook import PatternBook
from yuantu.lexicon.regions import Region

PATTERNS = PatternBook(__package__, "cards.yaml")
# The plan's own headquarters acts this many times as often as any other.
PLAIN_LEAD = 5


class Post(NamedTuple):
    body: Body
    officer: str = ""


class Posts:
    def __init__(self, actors: Iterable[str], region: Region, forms: Mapping[str, str]) -> None:
        self._region, self._forms = region, forms
        bodies = (self._read(name).body for name in actors)
        commands = Counter(body for body in bodies if self._is_own_command(body)).most_common(2)
        is_plain = commands and commands[0][1] >= PLAIN_LEAD * sum(n for _, n in commands[1:])
        self._headquarters = commands[0][0] if is_plain else None

    def find(self, names: Sequence[str], clause: str) -> list[Post]:
        """Of the names that stand together in a clause."""
        posts: list[Post] = []
        for name in names:
            post = self._read(name)
            if posts and _is_deputy(post.body.name, posts[-1]):
                post = Post(posts[-1].body, post.body.name)
            elif self._headquarters and _is_commander(post.body.name, clause):
                post = Post(self._headquarters, post.body.name)
            posts.append(post)
        return posts

    def _read(self, name: str) -> Post:
        """An office or a group is a body of its own."""
        body = identify(name, self._region, self._forms)
        title = body.part.partition("（")[0]
        if body.parent and any(NAMES[kind].fullmatch(title) for kind in ("role", "staff")):
            return Post(body.parent, body.part)
        return Post(body)

    def _is_own_command(self, body: Body) -> bool:
        name = body.name
        is_command = PATTERNS["headquarters"].search(name) and body.region == self._region
        return bool(is_command and is_placed(body) and not PATTERNS["other_command"].search(name))


def is_placed(body: Body) -> bool:
    """Whether the name is one place's body, and not a class: 省防指, but not 各级防指."""
    if body.parent:
        return is_placed(body.parent)
    if body.name in vocabulary().national or NAMES["national_prefix"].match(body.name):
        return not body.local
    parts = split_prefix(body.name, body.region)
    # A draft that names no place has its 省防指 all the same.
    return bool(parts.place or (not body.region and NAMES["rank"].fullmatch(parts.prefix)))


def _is_deputy(name: str, chief: Post) -> bool:
    """In 省防办主任或副主任, the deputy is of the same body."""
    role = PATTERNS["deputy"].sub("", name)
    return role != name and role == PATTERNS["deputy"].sub("", chief.officer)


def _is_commander(name: str, clause: str) -> bool:
    return bool(PATTERNS["commander"].match(name)) and not PATTERNS["other_command"].search(clause)
