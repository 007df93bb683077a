"""A person who may sign in."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Role(StrEnum):
    """Each may do all that those before it may."""

    READER = "reader"
    RESPONDER = "responder"
    EDITOR = "editor"
    ADMIN = "admin"

    def covers(self, other: str) -> bool:
        return list(Role).index(self) >= list(Role).index(Role(other))


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    role: Role
    # Those that it acts for on an incident's board. With none, as in a duty room, it acts for any.
    bodies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Token:
    """An API token, without its secret."""

    id: int
    label: str
    created: datetime
