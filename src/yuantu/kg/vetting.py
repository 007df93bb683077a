"""What a user's Cypher may not say, whichever store is to run it.

The stores refuse writes themselves. This refuses what reaches beyond the graph, and what neither
store can interrupt: both look at the clock between rows, and never inside an expression.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from yuantu.errors import QueryError
from yuantu.i18n import _

MAX_LENGTH, MAX_DEPTH, MAX_RANGE, MAX_COPIES = 10_000, 30, 1_000_000, 100
# Procedures, and functions with a dot in their name, can come from any plug-in and reach anything.
HARMLESS_CALL = re.compile(
    r"db\.(labels|relationshipTypes|propertyKeys|schema\.\w+)|(date|datetime|duration)\.\w+"
)
# Neo4j decodes these before it looks for quotes and comments, and the embedded store does not.
ESCAPED_ASCII = re.compile(r"\\u+(?:0000)?00[0-7][0-9a-f]", re.IGNORECASE)
SURROGATE = re.compile("[\ud800-\udfff]")
TOKEN = re.compile(
    r"""//[^\r\n]* | /\*.*?\*/
    | (?P<string> '(?:[^'\\]|\\.)*' | "(?:[^"\\]|\\.)*" )
    | (?P<name> (?:`[^`]*`)+ | \w+ )
    | (?P<sign> \.\. | [!-~] )""",
    re.VERBOSE | re.DOTALL,
)
QUANTIFIERS = ("ALL", "ANY", "NONE", "SINGLE")


@dataclass
class Group:
    """What stands in a pair of brackets, with the name before them."""

    bracket: str = ""
    name: str = ""
    parts: list["Group | str"] = field(default_factory=list)

    def words(self) -> list[str]:
        """In capitals, with its opening bracket for each inner group."""
        return [part.upper() if isinstance(part, str) else part.bracket for part in self.parts]

    def walk(self) -> Iterator["Group"]:
        yield self
        for part in self.parts:
            if isinstance(part, Group):
                yield from part.walk()


def vet(query: str) -> None:
    if len(query) > MAX_LENGTH:
        message = _("The query is longer than {limit} characters. Shorten it.")
        raise QueryError(message.format(limit=MAX_LENGTH))
    if SURROGATE.search(query):
        raise QueryError(_("The query holds half of a character. Type it again."))
    whole = _nest(_tokens(query))
    _count_copies(whole, {})
    for group in whole.walk():
        _vet_clauses(group)
        _vet_loop(group)
        if group.bracket == "(" and "." in group.name:
            vet_call(group.name)
        if _calls(group, "RANGE"):
            _vet_range(group)


def vet_call(name: str) -> None:
    if not HARMLESS_CALL.fullmatch(name):
        raise not_read_only(name)


def not_read_only(culprit: str) -> QueryError:
    message = _("A query may only read the graph, so {culprit} is not allowed.")
    return QueryError(message.format(culprit=culprit))


def _tokens(query: str) -> list[str]:
    """Without comments, each string as one quote, and a dotted name as one token."""
    tokens: list[str] = []
    for found in TOKEN.finditer(query):
        if name := found["name"]:
            dotted = tokens[-2:] if len(tokens) > 1 and tokens[-1] == "." else []
            tokens[len(tokens) - len(dotted) :] = ["".join(dotted) + _unquoted(name)]
        elif found["string"] or found["sign"]:
            tokens.append(found["sign"] or "'")
    if "\\" in tokens or ESCAPED_ASCII.search(query):
        raise QueryError(_("The query escapes a plain character. Write the character itself."))
    return tokens


def _unquoted(name: str) -> str:
    """It must not pass for a bracket or a dot."""
    return re.sub(r"[^\w.]", "_", name.strip("`")).strip(".") or "_"


def _nest(tokens: Sequence[str]) -> Group:
    """Brackets that do not pair are the store's to report."""
    opened = [Group()]
    for before, token in pairwise(["", *tokens]):
        if token in ("(", "[", "{"):
            opened.append(Group(token, before))
            opened[-2].parts.append(opened[-1])
        elif token not in (")", "]", "}"):
            opened[-1].parts.append(token)
        elif len(opened) > 1:
            opened.pop()
        if len(opened) > MAX_DEPTH:
            message = _("The query nests brackets more than {limit} deep. Simplify it.")
            raise QueryError(message.format(limit=MAX_DEPTH))
    return opened[0]


def _calls(group: Group, *names: str) -> bool:
    return group.bracket == "(" and group.name.upper() in names


def _vet_clauses(group: Group) -> None:
    for (word, following), part in zip(pairwise(group.words()), group.parts[1:], strict=True):
        if (word, following) == ("LOAD", "CSV"):
            raise not_read_only("LOAD CSV")
        if isinstance(part, str) and re.match(r"\w", part):
            if word in ("USE", "SHOW", "TERMINATE"):
                raise not_read_only(word)
            if word == "CALL":
                vet_call(part)


def _count_copies(group: Group, named: dict[str, int]) -> int:
    """Of earlier values in the group. `WITH s + s AS s`, thirty times over, fills any memory."""
    in_group = in_item = 0
    for before, part in zip(["", *group.words()], group.parts, strict=False):
        if isinstance(part, Group):
            copies = _count_copies(part, named)
        elif before == "AS":
            named[part] = max(in_item, 1)
            copies = in_item = 0
        elif part.upper() in (",", "WITH", "RETURN", "UNWIND"):
            copies = in_item = 0
        else:
            copies = named.get(part.partition(".")[0], 0)
        in_group, in_item = in_group + copies, in_item + copies
        if in_item > MAX_COPIES:
            message = _("The query builds a value from over {limit} copies of others. Simplify it.")
            raise QueryError(message.format(limit=MAX_COPIES))
    return in_group


def _vet_range(group: Group) -> None:
    """Its bounds are small numbers, or the size of something that exists already."""
    for part, following in zip(group.parts, [*group.words()[1:], ""], strict=False):
        if isinstance(part, Group):
            is_small = _calls(part, "SIZE", "LENGTH")
        elif re.fullmatch(r"\d{1,9}", part):
            is_small = int(part) <= MAX_RANGE
        else:
            is_small = part in (",", "+", "-") or following == "("
        if not is_small:
            message = _("range() takes only whole numbers up to {limit}, size() and length().")
            raise QueryError(message.format(limit=MAX_RANGE))


def _vet_loop(group: Group) -> None:
    if (body := _loop_body(group)) is None:
        return
    if any(map(_loop_body, body.walk())):
        raise QueryError(_("A loop over a list may not hold another. Use UNWIND for one of them."))
    if _calls(group, "REDUCE"):
        uses = sum(inner.words().count(group.words()[0]) for inner in body.walk())
        if uses > 1:
            message = _(
                "reduce() may use its total once. Use UNWIND with sum(), max() or the like."
            )
            raise QueryError(message)


def _loop_body(group: Group) -> Group | None:
    """What is worked out for each member: `x > 1` in `[x IN xs WHERE x > 1]`."""
    words = group.words()
    iterates = words[1:2] == ["IN"] and (group.bracket == "[" or _calls(group, *QUANTIFIERS))
    starts = [at for at, word in enumerate(words) if word in ("WHERE", "|")]
    if starts and (iterates or _calls(group, "REDUCE", "ALLREDUCE")):
        return Group(parts=group.parts[starts[0] + 1 :])
    return None
