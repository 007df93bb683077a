"""Files into the graph, each whole or not at all.

Workers read and analyse some way ahead. What becomes of a file is decided only in its turn, so
the outcomes are those of importing one file after another.
"""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from yuantu import pipeline
from yuantu.errors import UnknownDocumentError, UnreadableFileError, WorkerError
from yuantu.extractor import NAMES, Extractor
from yuantu.i18n import _
from yuantu.importing import filing, jobs
from yuantu.importing.ahead import look_ahead
from yuantu.importing.crews import hire
from yuantu.importing.filing import Arrival, Order, Terms
from yuantu.importing.patience import PatientAccess
from yuantu.importing.replacing import Replacer
from yuantu.ingest.document import read_document
from yuantu.ingest.files import file_name
from yuantu.ingest.readers import read_bytes
from yuantu.kg.access import Access
from yuantu.kg.originals import Originals
from yuantu.kg.supplements import check_names
from yuantu.schema.document import Document, Kind
from yuantu.schema.findings import Findings
from yuantu.schema.stored import Outcome, SourceFile, Status

T = TypeVar("T")
Analyses = dict[Order, Callable[[], Findings]]
# For each worker. Enough that the others have work while one is on a long document.
FILES_AHEAD = 16
# What a document and its findings take, for each character of its text.
BYTES_PER_CHARACTER = 100
# The index keeps up while the workers are busy, so that it does not leave them idle at the end.
INDEX_SECONDS = 10
LONGEST_TIMEOUT = 7 * 24 * 3600


@dataclass(frozen=True)
class Options:
    kind: Kind | None = None
    replace: bool | str = False
    ontology: str | Path | None = None
    model: str | Path | None = None
    scheduler: str | None = None
    timeout: float | None = None

    def __post_init__(self) -> None:
        if self.timeout is not None and not 0 < self.timeout <= LONGEST_TIMEOUT:
            raise WorkerError(_("--timeout must be more than 0 seconds, and at most a week."))


@dataclass
class _File:
    """A file on its way. Each step fills in more, or sets `error`."""

    name: str
    content: bytes = b""
    sha256: str = ""
    error: str | None = None
    # The stored document, if the file's name and hash are those of a current one.
    known_as: str | None = None
    reading: Callable[[], Document] | None = None
    document: Document | None = None
    analyses: Analyses = field(default_factory=dict)

    @property
    def source(self) -> SourceFile:
        return SourceFile(self.name, self.sha256)

    @property
    def weight(self) -> int:
        characters = len(self.document.text) if self.document else 0
        return len(self.content) + BYTES_PER_CHARACTER * characters

    @contextmanager
    def failing_alone(self) -> Iterator[None]:
        try:
            yield
        except (UnreadableFileError, UnknownDocumentError) as error:
            self.error = str(error)


class Import:
    """A fault of a file is an outcome. One of the store or the workers is raised, and ends it."""

    def __init__(
        self,
        graph: Access,
        originals: Originals,
        paths: list[Path],
        options: Options,
        warn: Callable[[str], object],
    ) -> None:
        self._graph, self._originals = PatientAccess(graph, warn), originals
        self._paths, self._options = paths, options
        self._own = _check_own(graph, options, warn) if options.ontology or options.model else None
        stamp = self._own.stamp if self._own else None
        self._terms = Terms(pipeline.extractor_version(), options.kind, stamp)
        self._replacer = Replacer(graph, options.replace, len(paths))
        # A stored file may still be meant to take a named document's place.
        self._known = {} if self._replacer.target else graph.call(filing.list_files)
        # How many of the files that wait for their turn have each document.
        self._waiting: Counter[str] = Counter()

    def run(
        self, track: Callable[[list[Path]], Iterable[Path]], update_index: Callable[[], None]
    ) -> Generator[Outcome, None, None]:
        paths = self._paths
        with closing(hire(self._options.scheduler, len(paths))) as self._crew:
            self._own = self._own and self._crew.share(self._own)
            ahead = FILES_AHEAD * self._crew.size
            opened = look_ahead(map(self._open, paths), ahead)
            prepared = look_ahead(map(self._prepare, opened), ahead)
            indexed = time.monotonic()
            for _path in track(paths):
                yield self._finish(next(prepared))
                if time.monotonic() - indexed > INDEX_SECONDS:
                    self._graph.persist(update_index)
                    indexed = time.monotonic()
        self._graph.persist(update_index)

    def _open(self, path: Path) -> _File:
        file = _File(file_name(path))
        with file.failing_alone():
            file.content = read_bytes(path)
            file.sha256 = hashlib.sha256(file.content).hexdigest()
            for id in self._known.get(file.source, ()):
                if self._graph.call(filing.is_current, id, file.source, self._terms):
                    file.known_as = id
            if not file.known_as:
                file.reading = self._start_reading(file)
        return file

    def _prepare(self, file: _File) -> _File:
        """A second copy of a text that is on its way most likely needs no analysis."""
        with file.failing_alone():
            file.document = file.reading() if file.reading else None
        if document := file.document:
            self._waiting[document.key] += 1
            if self._waiting[document.key] == 1 and (order := self._find_order(document)):
                file.analyses[order] = self._start_analysis(document, order)
        return file

    def _find_order(self, document: Document) -> Order | None:
        return self._graph.call(filing.find_order, document.key, document.text, self._terms)

    def _finish(self, file: _File) -> Outcome:
        if file.document:
            self._waiting -= Counter([file.document.key])
        if not file.error:
            with file.failing_alone():
                return self._confirm(file) or self._admit(file)
        return Outcome(file.name, Status.FAILED, error=file.error)

    def _confirm(self, file: _File) -> Outcome | None:
        """Its document may have been replaced or removed since the file was opened."""
        if (id := file.known_as) and self._graph.call(
            filing.confirm, self._originals, id, file.source, file.content, self._terms
        ):
            self._replacer.note(id, file.name)
            return Outcome(file.name, Status.UNCHANGED, id)
        return None

    def _admit(self, file: _File) -> Outcome:
        document = file.document or self._start_reading(file)()
        replacing = self._replacer.find(document, file.name)
        arrival = Arrival(file.source, file.content, document.key, document.text, replacing)
        result = self._offer(arrival, file.analyses)
        while isinstance(result, Order):
            result = self._offer(arrival, {result: self._start_analysis(document, result)})
        self._replacer.note(document.key, file.name, replacing)
        return Outcome(file.name, Status.REPLACED if replacing else result, document.key)

    def _offer(self, arrival: Arrival, analyses: Analyses) -> Status | Order:
        analysed = {order: wait() for order, wait in analyses.items()}
        return self._graph.call(filing.admit, self._originals, arrival, self._terms, analysed)

    def _start_reading(self, file: _File) -> Callable[[], Document]:
        work = partial(read_document, file.content, file.name, kind=self._options.kind)
        return self._start(work, len(file.content))

    def _start_analysis(self, document: Document, order: Order) -> Callable[[], Findings]:
        size = len(order.text.encode(errors="replace"))
        if order == Order(document.text, self._options.kind):
            return self._start(partial(jobs.analyse, document, self._own), size)
        return self._start(partial(jobs.analyse_text, order.text, order.kind, self._own), size)

    def _start(self, work: Callable[[], T], size: int) -> Callable[[], T]:
        return self._crew.start(work, self._options.timeout or jobs.allow_seconds(size))


def _check_own(graph: Access, options: Options, warn: Callable[[str], object]) -> jobs.Recipe:
    """What is wrong with the user's ontology or model is told before any file is read."""
    own = Extractor(options.ontology, options.model)
    graph.call(check_names, own.ontology)
    if own.untrained:
        warn(own.warning)
    # A worker that is kept from an earlier run may be in another folder.
    name = options.ontology or ""
    ontology = str(name if name in NAMES else Path(name).absolute())
    model = str(Path(options.model).absolute()) if options.model else None
    return jobs.Recipe(ontology, model, own.stamp)
