"""What both stores offer."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

Row = dict[str, Any]
T = TypeVar("T")


class Run(Protocol):
    def __call__(self, query: str, /, **parameters: Any) -> list[Row]: ...


class Store(Protocol):
    def read(self, query: str, /, **parameters: Any) -> list[Row]:
        """Run one of the product's own queries."""

    def write(self, work: Callable[[Run], T]) -> T:
        """Do all of the work in one transaction, on disk when this returns, or none of it."""

    def define(self, query: str) -> None:
        """Create an index or a constraint."""

    def query(self, query: str, /, **parameters: Any) -> list[Row]:
        """Run a user's query, which may only read the graph, within the limits."""

    def close(self) -> None: ...


def run_query(store: Store, query: str) -> list[Row]:
    return store.query(query)
