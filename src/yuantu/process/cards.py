"""Which bodies share a card, and what the card is called."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from yuantu.lexicon.bodies import Body
from yuantu.lexicon.bodies.parsing import split_prefix
from yuantu.lexicon.bodies.patterns import PATTERNS as NAMES
from yuantu.lexicon.bodies.vocabulary import is_known, kin_of, vocabulary
from yuantu.process.posts import PATTERNS, is_placed


def deal_cards(bodies: Iterable[Body]) -> dict[Body, str]:
    """The name of each body's card. A vague name, or one that is no body, has none."""
    families: dict[str, list[Body]] = defaultdict(list)
    for body in dict.fromkeys(bodies):
        if family := _find_family(body):
            families[family].append(body)
    titles = {family: _name_card(family, own) for family, own in families.items()}
    return {body: titles[family] for family, own in families.items() for body in own}


def spell(body: Body) -> str:
    """水利 in 水利、气象等部门 is a department."""
    return body.name + "部门" * (_core(body) in vocabulary().fields)


def _find_family(body: Body) -> str | None:
    """省水利厅 goes with 水利部门, whereas 省防指 is not one of 各级防指, which it commands."""
    core = _core(body)
    if field := _find_field(core):
        return f"{kin_of(field)}部门"
    if group := _find_class(body):
        return group
    if not is_known(core) and (
        PATTERNS["nobody"].search(core) or not PATTERNS["body"].search(core)
    ):
        return None
    if is_placed(body):
        return body.name
    if body.parent and (family := _find_family(body.parent)):
        return family + body.part
    return f"各级{re.sub('指挥机构$', '指挥部', core)}" if is_known(core) else core


def _find_class(body: Body) -> str | None:
    if is_placed(body) and not body.local and not body.parent:
        return None
    classes = (name for name in PATTERNS.entries if name.startswith("class_"))
    found = next((name for name in classes if PATTERNS[name].search(_core(body))), None)
    return found and PATTERNS.entries[found]["example"]


def _core(body: Body) -> str:
    """The name without its place, its rank and words such as 有关."""
    parts = split_prefix(body.name, body.region)
    return parts.core if is_known(parts.core) else PATTERNS["qualifier"].sub("", parts.core)


def _find_field(core: str) -> str | None:
    field = NAMES["department"].sub("", core, count=1)
    if PATTERNS["committee"].search(core) or core.endswith("队"):
        return None
    return vocabulary().fields.get(field) or (field if field in vocabulary().kin else None)


def _name_card(family: str, bodies: Sequence[Body]) -> str:
    """Such as 云岭省水利厅、水利部门: its reader looks for the department's own name."""
    names = dict.fromkeys(map(spell, bodies))
    if len(names) == 1 and not _find_class(bodies[0]):
        return next(iter(names))
    fields = {body: field for body in bodies if (field := _find_field(_core(body)))}
    own = sorted({b.name for b in fields if is_placed(b) and not spell(b).endswith("部门")})
    if len(own) == len(names):
        return "、".join(own)
    classes = [f"{field}部门" for field in fields.values()]
    return "、".join([*own, max(classes, key=classes.count, default=family)])
