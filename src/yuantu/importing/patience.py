"""An import of many hours should outlast a restart of Neo4j, though a question must not wait."""

import time
from collections.abc import Callable
from typing import Concatenate

from yuantu.errors import UnreachableError
from yuantu.i18n import _
from yuantu.kg.access import Access, P
from yuantu.kg.store import Store, T

PATIENCE_SECONDS = 180


class PatientAccess:
    def __init__(self, graph: Access, warn: Callable[[str], object]) -> None:
        self._graph, self._warn = graph, warn

    def call(
        self, operation: Callable[Concatenate[Store, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return self.persist(lambda: self._graph.call(operation, *args, **kwargs))

    def persist(self, work: Callable[[], T]) -> T:
        deadline = None
        while True:
            try:
                return work()
            except UnreachableError:
                if deadline is None:
                    deadline = time.monotonic() + PATIENCE_SECONDS
                    message = _("The connection to Neo4j is lost. Trying again for {seconds} s.")
                    self._warn(message.format(seconds=PATIENCE_SECONDS))
                if time.monotonic() >= deadline:
                    raise
                time.sleep(1)
