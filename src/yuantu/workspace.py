"""The public Python API.

What only writes or draws is imported on first use: that halves the start of `yuantu ask`.
"""

import dataclasses
import os
import warnings
from collections.abc import Callable, Generator, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Self

from platformdirs import user_data_path

from yuantu.comparison.changes import Comparison, Label
from yuantu.errors import QueryError, StoreError
from yuantu.i18n import _
from yuantu.kg.access import Access, EmbeddedAccess, Neo4jAccess
from yuantu.kg.catalogue import list_documents, list_links, look_up
from yuantu.kg.domain_file import DomainFile
from yuantu.kg.format import revision
from yuantu.kg.originals import Originals
from yuantu.kg.settings import Neo4jSettings
from yuantu.kg.store import run_query
from yuantu.qa import operations
from yuantu.relating import Policies
from yuantu.schema.advice import Advice, Assignment
from yuantu.schema.answer import Answer
from yuantu.schema.document import Kind
from yuantu.schema.findings import Findings
from yuantu.schema.full_text import FullText
from yuantu.schema.matrix import Matrix
from yuantu.schema.policy import Profile
from yuantu.schema.response import Diagram
from yuantu.schema.stored import DocumentLink, Outcome, StoredDocument

if TYPE_CHECKING:
    from yuantu.accounts import Accounts
    from yuantu.archive import Contents
    from yuantu.audit import Audit
    from yuantu.exploring import Explorer
    from yuantu.library import Library
    from yuantu.respond.board.incidents import Incidents
    from yuantu.review import Review

SAMPLES = Path(__file__).with_name("samples")


def default_home() -> Path:
    return Path(os.environ.get("YUANTU_HOME") or user_data_path("yuantu", appauthor=False))


def has_default_graph() -> bool:
    """Whether `Workspace()` would open a graph, and not make an empty one."""
    return bool(Neo4jSettings.from_environment()) or (default_home() / "graph").is_dir()


class Workspace:
    """A folder and its graph. Threads and processes may share one. Failures are `YuantuError`s.

    `Workspace()` is the command line's workspace, with the store that the environment names.
    A workspace given by its folder is embedded, unless `neo4j` is given too.
    """

    def __init__(self, home: str | Path | None = None, *, neo4j: Neo4jSettings | None = None):
        if home is None:
            home, neo4j = default_home(), neo4j or Neo4jSettings.from_environment()
        self.home = Path(home).expanduser().resolve()
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._graph: Access = Neo4jAccess(neo4j) if neo4j else EmbeddedAccess(self.home)
        except OSError as error:
            message = _("The workspace {home} cannot be opened: {cause}. Check YUANTU_HOME.")
            raise StoreError(message.format(home=self.home, cause=error.strerror)) from error
        store = "neo4j" if neo4j else "embedded"
        self._originals = Originals(self.home / "originals" / store)
        self._index = self.home / "index" / f"{store}.sqlite"
        self._templates = self.home / "questions"
        self._domains = DomainFile(self._graph, self.home, store)
        self.policies = Policies(self._graph, self._index, self.document)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._graph.close()

    def ingest(self, *paths: str | Path, **options: Any) -> list[Outcome]:
        """Import files and folders, with the options of `ingest_each`.

        A bad file fails alone, with the reason in its outcome.
        """
        return list(self.ingest_each(*paths, **options))

    def ingest_each(
        self,
        *paths: str | Path,
        kind: Kind | str | None = None,
        replace: bool | str = False,
        ontology: str | Path | None = None,
        model: str | Path | None = None,
        scheduler: str | None = None,
        timeout: float | None = None,
        track: Callable[[list[Path]], Iterable[Path]] = iter,
        warn: Callable[[str], object] = warnings.warn,
    ) -> Generator[Outcome, None, None]:
        """Yield each file's outcome when it is on disk, in the files' order. Closing it stops it.

        `replace` may name the document that a single file is to take the place of.
        With `ontology`, and `model` as `Extractor` takes them, its entities are added too.
        `scheduler` is the address of a Dask cluster to do the reading. `timeout` is the seconds
        that each step may take on one file. `track` can show progress.
        """
        from yuantu.importing.crews import warm_up

        warm_up(scheduler)
        from yuantu.importing.run import Import, Options
        from yuantu.ingest.files import find_files

        self._domains.try_to_follow(warn)
        chosen, files = Kind(kind) if kind else None, find_files(map(Path, paths))
        options = Options(chosen, replace, ontology, model, scheduler, timeout)
        run = Import(self._graph, self._originals, files, options, warn)
        return run.run(track, self._update_index)

    def _update_index(self) -> None:
        """The first question after an import should not have to wait for the index."""
        from yuantu.respond.matching import prepare_matching

        self._graph.call(operations.update_index, self._index)
        self._graph.call(prepare_matching, self._index)
        self._graph.call(operations.fit_intents, self._index, self._templates)
        self.library.follow()

    def export(
        self,
        target: str | Path | BinaryIO,
        *,
        form: str = "archive",
        accounts: bool = False,
        overwrite: bool = False,
    ) -> "Contents":
        """Write the workspace as an `archive`, or its graph as `graphml` or `neo4j-csv`."""
        from yuantu.archive import Archives

        archives = Archives(self._graph, self.home, self._originals)
        return archives.export(target, form, accounts=accounts, overwrite=overwrite)

    def restore(
        self, archive: str | Path, *, progress: Callable[[int, int], object] | None = None
    ) -> "Contents":
        """Fill this empty workspace. `progress` gets the rows written, and how many there are."""
        from yuantu.archive import Archives

        contents = Archives(self._graph, self.home, self._originals).restore(archive, progress)
        self._update_index()
        return contents

    def documents(self) -> list[StoredDocument]:
        self._domains.try_to_follow(warnings.warn)
        return self._graph.call(list_documents)

    def document(self, name: str) -> StoredDocument:
        """By id, file name, title or number."""
        self._domains.try_to_follow(warnings.warn)
        return self._graph.call(look_up, name)

    def read(self, name: str) -> FullText:
        """The text that a source's `start` and `end` point into, with its outline."""
        from yuantu.qa.full_text import read_full_text

        return self._graph.call(read_full_text, self._index, self.document(name))

    def links(self, name: str) -> list[DocumentLink]:
        """What the document says of others, and what others say of it."""
        return self._graph.call(list_links, self.document(name).id)

    def remove(self, name: str) -> StoredDocument:
        """Remove a document under all of its names, with its original files."""
        from yuantu.importing import filing

        document = self.document(name)
        self._graph.call(filing.remove, self._originals, document.id)
        self._graph.call(operations.update_index, self._index)
        self.library.follow()
        return document

    def ask(self, question: str, *, after: Answer | str = "") -> Answer:
        """With `after`, the answer before or its `understood`, a question may lean on that one."""
        previous = after.understood if isinstance(after, Answer) else after
        return self._graph.call(operations.ask, self._index, self._templates, question, previous)

    def advise(self, description: str) -> Advice:
        """The checklists, the plans with their levels and tasks, and the past cases that fit."""
        from yuantu.respond.advising import advise

        return self._graph.call(advise, self._index, description)

    def tasks(self, plan: str, level: int | None = None, scale: str = "") -> list[Assignment]:
        """Of one response level, urgent ones first, with the duties that hold at all levels."""
        from yuantu.respond.plans import list_tasks

        return self._graph.call(list_tasks, self._index, self.document(plan).id, scale, level)

    @cached_property
    def incidents(self) -> "Incidents":
        """The incident boards."""
        from yuantu.respond.board.incidents import Incidents

        return Incidents(self._graph, self._index, self.ingest)

    @cached_property
    def library(self) -> "Library":
        """Full-text search, and what the reader shows of a document."""
        from yuantu.library import Library

        return Library(self._graph, self._index, self._originals, self.document)

    @cached_property
    def explorer(self) -> "Explorer":
        """Pieces of the graph, to be drawn."""
        from yuantu.exploring import Explorer

        return Explorer(self._graph)

    @cached_property
    def review(self) -> "Review":
        """Doubtful extractions, and people's corrections."""
        from yuantu.review import Review

        return Review(self._graph, self.document)

    @cached_property
    def accounts(self) -> "Accounts":
        """Who may sign in to the web app."""
        from yuantu.accounts import Accounts

        return Accounts(self.home)

    def complete(self, typed: str) -> list[str]:
        """The half-typed question, with the name at its end completed in each way."""
        return self._graph.call(operations.complete, self._index, typed)

    def examples(self) -> list[str]:
        """A few questions that this workspace can answer."""
        return self._graph.call(operations.find_examples, self._index)

    def warm_up(self) -> None:
        """Load now what the first question of each kind would have to wait for."""
        from yuantu.qa.rehearsal import rehearse
        from yuantu.respond import advising

        self.incidents.recover()
        self._graph.call(rehearse, self._index, self._templates)
        self._graph.call(advising.rehearse, self._index)
        self.library.follow()

    def diagrams(self, name: str, level: int | None = None) -> list[Diagram]:
        """One for each scale and response level, or one in all for a plan without levels."""
        from yuantu.kg.responses import read_responses
        from yuantu.process.diagrams import draw_diagrams

        document = self.document(name)
        if document.kind is not Kind.PLAN:
            message = _("{title} is stored as a {kind}. To draw it, ingest it with --kind plan.")
            raise QueryError(message.format(title=document.title, kind=document.kind))
        return draw_diagrams(self._graph.call(read_responses, document.id, document.title), level)

    def duties(self, name: str) -> Matrix:
        """Who does what at each level, with a card for each body."""
        from yuantu.kg.findings import read_findings
        from yuantu.process.matrix import build_matrix

        full = self.read(name)
        document = full.document
        if document.kind is not Kind.PLAN:
            message = _("{title} is stored as a {kind}. For duties, ingest it with --kind plan.")
            raise QueryError(message.format(title=document.title, kind=document.kind))
        matrix = build_matrix(self._graph.call(read_findings, document.id), document.title)
        return dataclasses.replace(matrix, notices=full.notices)

    def diff(self, old: str | Path, new: str | Path, *, force: bool = False) -> Comparison:
        """What changed between two editions. A string names a stored plan, and a `Path` a file."""
        from yuantu.comparison.compare import compare

        return compare(self._edition(old), self._edition(new), force=force)

    def _edition(self, source: str | Path) -> tuple[Label, Findings]:
        from yuantu.kg.findings import read_findings

        if isinstance(source, Path):
            from yuantu.pipeline import read_edition

            return read_edition(source)
        document = self.document(source)
        if document.kind is not Kind.PLAN:
            message = _("{title} is stored as a {kind}. To compare it, ingest it with --kind plan.")
            raise QueryError(message.format(title=document.title, kind=document.kind))
        label = Label(document.full_title, document.file, document.id)
        return label, self._graph.call(read_findings, document.id)

    def audit(self, plan: str | Path, *, force: bool = False) -> "Audit":
        """The holes in a stored plan. A `Path` is a draft, which is read and not imported."""
        from yuantu.kg.findings import read_findings
        from yuantu.kg.holdings import read_holdings

        if isinstance(plan, Path):
            from yuantu.pipeline import audit_file

            return audit_file(plan, self._graph.call(read_holdings), force=force)
        document = self.document(plan)
        if document.kind is not Kind.PLAN:
            message = _("{title} is stored as a {kind}. To audit it, ingest it with --kind plan.")
            raise QueryError(message.format(title=document.title, kind=document.kind))
        found = self.audit_draft(self._graph.call(read_findings, document.id), document.file)
        return dataclasses.replace(found, id=document.id)

    def audit_draft(self, draft: Findings, file: str) -> "Audit":
        """Of a text that `pipeline.analyse` has read as a plan."""
        from yuantu.audit import audit_plan
        from yuantu.kg.holdings import read_holdings

        return audit_plan(draft.document, draft.tasks, self._graph.call(read_holdings), file=file)

    def profile(self, name: str) -> Profile:
        """A policy's or a regulation's domain, and its sentences with what was found in them."""
        from yuantu.kg.profiles import require_profile

        return self._graph.call(require_profile, self.document(name))

    def domains(self) -> dict[str, list[StoredDocument]]:
        """Each domain with its documents. A faulty `domains.yaml` is an error here."""
        from yuantu.kg.domains import list_domains

        self._domains.follow()
        return self._graph.call(list_domains)

    def cypher(self, query: str) -> list[dict[str, Any]]:
        """Run a read-only query. Nodes and edges come back as their properties."""
        self._domains.try_to_follow(warnings.warn)
        # This refuses a graph that is half restored.
        self._graph.call(revision)
        return self._graph.call(run_query, query)
