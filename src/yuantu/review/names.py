"""The bodies and other entities of a document by name, and merging or splitting them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from yuantu.cypher import statement
from yuantu.errors import CorrectionError, StaleItemError
from yuantu.i18n import _
from yuantu.kg.corrections.log import append, in_force
from yuantu.kg.corrections.marks import find_stored
from yuantu.kg.documents import correcting
from yuantu.kg.fusion import Naming, ShortForms, body_key, move_mentions
from yuantu.kg.store import Run, Store
from yuantu.lexicon.bodies import Body
from yuantu.lexicon.regions import Region
from yuantu.review.desk import Desk
from yuantu.review.shapes import Mention, Name
from yuantu.review.signing import Signature, check_name, record
from yuantu.schema.correction import Correction, Renaming, Verdict
from yuantu.schema.item import BODY, bodies_of, extent_of
from yuantu.schema.section import cite
from yuantu.schema.span import Span, sentence_around


class Names:
    def __init__(self, run: Run, document: str) -> None:
        self.desk = desk = Desk(run, document)
        self.naming = Naming(document, *_setting(run, document), desk.corrections)
        self.bodies: dict[str, Body] = {}
        self.mentions: dict[tuple[str, str], set[Span]] = defaultdict(set)
        for label, name, spans in self._find():
            self.mentions[label, name].update(replace(span, confidence=1.0) for span in spans)

    def require(self, label: str, name: str) -> set[Span]:
        if (label, name) not in self.mentions:
            message = _("The document has nothing of this type called “{name}” now.")
            raise StaleItemError(message.format(name=name))
        return self.mentions[label, name]

    def show(self, label: str, name: str) -> Name:
        document = self.desk.document
        mentions = (
            Mention(span, cite(document.sections, span.start), sentence_around(document.text, span))
            for span in sorted(self.mentions[label, name], key=extent_of)
        )
        title = self.desk.baseline.ontology.entities[label].title
        return Name(label, title, name, label == BODY and not self.bodies[name].local, (*mentions,))

    def _find(self) -> Iterator[tuple[str, str, list[Span]]]:
        corrected = self.desk.corrected
        for issuer in self.desk.document.metadata.issuers:
            yield BODY, self._note(self.naming.read(issuer, by_forms=False)[1]), []
        for span in (span for task in corrected.tasks for span in bodies_of(task)):
            meant = corrected.meaning(span) or span.text
            yield BODY, self._note(self.naming.read(meant)[1]), [span]
        for entity in corrected.entities:
            yield entity.type, corrected.name(entity), [entity.span]

    def _note(self, body: Body) -> str:
        return self.bodies.setdefault(body.name, body).name


def list_names(store: Store, document: str) -> list[Name]:
    names = Names(store.read, document)
    return [names.show(label, name) for label, name in sorted(names.mentions)]


def merge(
    store: Store, signature: Signature, document: str, label: str, source: str, target: str
) -> Correction:
    def work(run: Run) -> Correction:
        names = Names(run, document)
        names.require(label, source)
        if label == BODY:
            return _merge_bodies(run, signature, names, names.bodies[source], check_name(target))
        names.require(label, target)
        _check_apart(source, target)
        return _write(run, signature, names.desk, Verdict.MERGE, Renaming(label, source, target))

    return record(store, signature, work)


def split(
    store: Store,
    signature: Signature,
    document: str,
    label: str,
    source: str,
    starts: Sequence[int],
    target: str,
) -> Correction:
    def work(run: Run) -> Correction:
        names, name = Names(run, document), check_name(target)
        chosen = sorted(
            (s for s in names.require(label, source) if s.start in starts), key=extent_of
        )
        if not chosen or {span.start for span in chosen} != {*starts}:
            raise StaleItemError(
                _("Choose from the mentions that “{name}” has now.").format(name=source)
            )
        corrected = names.desk.corrected
        read = names.naming.read(name)[1].name if label == BODY else corrected.merged(label, name)
        _check_apart(source, check_name(read))
        renaming = Renaming(label, source, name, tuple(chosen))
        return _write(run, signature, names.desk, Verdict.SPLIT, renaming)

    return record(store, signature, work)


def rename_bodies(run: Run, documents: Iterable[str]) -> None:
    for document in documents:
        move_mentions(run, document, *_setting(run, document))


def _write(
    run: Run, signature: Signature, desk: Desk, verdict: Verdict, renaming: Renaming
) -> Correction:
    correction = signature.sign(run, desk, verdict, renaming=renaming)
    with correcting(run, [desk.id]):
        append(run, correction)
    return correction


def _merge_bodies(
    run: Run, signature: Signature, names: Names, source: Body, name: str
) -> Correction:
    """A body that documents share is merged in them all."""
    desk = names.desk
    target = names.bodies.get(name) or names.naming.read(name)[1]
    _check_apart(source.name, target.name)
    key = body_key(target, desk.id)
    if not run(statement("write/find_nodes"), keys=[key]):
        message = _("No body here is called “{name}”. To give mentions a new name, split them off.")
        raise CorrectionError(message.format(name=name))
    if target.local and not source.local:
        message = _("“{name}” holds in this document alone. Merge it into the other instead.")
        raise CorrectionError(message.format(name=target.name))

    renaming = Renaming(
        BODY, source.name, target.name, region=None if source.local else source.region
    )
    correction = signature.sign(run, desk, Verdict.MERGE, renaming=renaming)
    users = [
        row["id"] for row in run(statement("corrections/users"), key=body_key(source, desk.id))
    ]
    append(run, correction)
    for user in users:
        _check_reaches(run, user, target, key)
    rename_bodies(run, users)
    return correction


def _check_reaches(run: Run, document: str, target: Body, key: str) -> None:
    """水利部门 is another node in each region, and an office goes wherever its body is merged."""
    naming = Naming(document, *_setting(run, document), in_force(run, document))
    if body_key(naming.read(target.name)[1], document) != key:
        message = _("“{name}” would mean another body in {title}. Split its mentions off instead.")
        title = (find_stored(run, document) or {}).get("title") or document
        raise CorrectionError(message.format(name=target.name, title=title))


def _check_apart(source: str, target: str) -> None:
    if source == target:
        raise CorrectionError(_("Both names already mean “{name}”.").format(name=source))


def _setting(run: Run, document: str) -> tuple[Region, dict[str, str]]:
    """A stored document's region, and the short forms that hold in it."""
    stored = find_stored(run, document) or {}
    region = tuple(stored["region"])
    return region, ShortForms.for_document(run, stored["kind"], region).of(document)
