"""The short ways to write an ontology, spelled out. What is malformed is left for validation."""

from itertools import count
from typing import Any

from yuantu.i18n import _

SECTIONS = ("entities", "relations")
MOST_PROMPTS = 500


def spell_out(declared: Any) -> Any:
    keywords = [*SECTIONS, "extends", "title"]
    if not isinstance(declared, dict) or declared.keys().isdisjoint(keywords):
        return _from_taskflow(declared) if isinstance(declared, str | list | dict) else declared
    entity_defaults = {"structural": declared.pop("structural", False)}
    return declared | {
        section: _with_defaults(declared[section], defaults)
        for section, defaults in zip(SECTIONS, (entity_defaults, {}), strict=True)
        if section in declared
    }


def _with_defaults(types: Any, defaults: dict[str, Any]) -> Any:
    """A type's name is its title, unless it has one, and a list of names will do."""
    if types is None or (isinstance(types, list) and all(isinstance(n, str) for n in types)):
        types = dict.fromkeys(types or ())
    if not isinstance(types, dict):
        return types
    return {
        name: {"title": name, **defaults, **(fields or {})} if _is_mapping(fields) else fields
        for name, fields in types.items()
    }


def _is_mapping(fields: Any) -> bool:
    return fields is None or isinstance(fields, dict)


def _from_taskflow(schema: Any) -> dict[str, Any]:
    """PaddleNLP's schema: `[时间, {竞赛名称: [主办方, 承办方]}]`."""
    entities: dict[str, Any] = {}
    relations: dict[str, Any] = {}
    visits = count()

    def add(branch: Any, head: str | None) -> None:
        # YAML's aliases let a few lines stand for millions.
        if next(visits) > 3 * MOST_PROMPTS:
            raise ValueError(_("it has more than {limit} prompts").format(limit=MOST_PROMPTS))
        if isinstance(branch, list):
            for twig in branch:
                add(twig, head)
            return
        for title, below in (branch if isinstance(branch, dict) else {branch: []}).items():
            name = f"Type{len(entities)}"
            entities[name] = {"title": title, "role": head is not None}
            if head:
                relations[f"HAS_{name}"] = {"title": title, "domain": head, "range": name}
            add(below or [], name)

    add(schema, None)
    return {"entities": entities, "relations": relations}
