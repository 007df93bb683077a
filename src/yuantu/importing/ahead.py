"""Keeping workers busy with later files, within a bound on memory."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

MOST_BYTES = 128 << 20


class Weighed(Protocol):
    @property
    def weight(self) -> int: ...


T = TypeVar("T", bound=Weighed)


def look_ahead(items: Iterable[T], count: int) -> Iterator[T]:
    """The same items in the same order, but each is drawn up to `count` places before its turn."""
    waiting: deque[T] = deque()
    for item in items:
        waiting.append(item)
        while len(waiting) > count or (
            len(waiting) > 1 and sum(held.weight for held in waiting) > MOST_BYTES
        ):
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()
