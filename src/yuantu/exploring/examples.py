"""The console's example queries."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml


@dataclass(frozen=True, slots=True)
class Example:
    # By language.
    title: dict[str, str]
    query: str


@cache
def list_examples() -> tuple[Example, ...]:
    listed = yaml.safe_load(files(__package__).joinpath("examples.yaml").read_bytes())
    return tuple(Example(own["title"], own["query"].strip()) for own in listed)
