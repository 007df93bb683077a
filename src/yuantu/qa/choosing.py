"""Which of the documents that a question can mean answers it, or whether the asker must say."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from yuantu.lexicon.regions import NATION
from yuantu.lexicon.synonyms import synonyms
from yuantu.lexicon.vectors import rarity
from yuantu.naming import Scope
from yuantu.qa.filling import Desk, Reply
from yuantu.qa.library import Library
from yuantu.qa.parts import split_question
from yuantu.qa.patterns import PATTERNS
from yuantu.qa.question import Question
from yuantu.schema.document import Kind
from yuantu.schema.stored import StoredDocument
from yuantu.search.query import find_words

MOST_TRIED, MOST_CHOICES, MOST_SYNONYMS = 4, 8, 3
# Words that most sections have only slow the search for documents down.
TELLING = 0.3
# A document is tried if its promise is at least this share of the best one's.
PROMISING = 0.72
# A document that nobody named must be surer of its answer. It has a rival within this margin.
SURE_UNNAMED, MARGIN = 0.6, 0.15
# The pairs of characters in a title that make more than one word.
FEWEST_SHARED = 3


@dataclass(frozen=True)
class Finding:
    """What one document says to each part of a question."""

    document: StoredDocument
    replies: Sequence[Reply]

    @property
    def chance(self) -> float:
        return max(reply.chance for reply in self.replies)

    @property
    def is_collective(self) -> bool:
        """It is about all the documents that the question can mean, and not about this one."""
        return "documents" in self.replies[0].parameters


@dataclass(frozen=True)
class Verdict:
    """A finding, which may be that nothing is found; or else the documents to choose from."""

    finding: Finding | None = None
    choices: Sequence[StoredDocument] = ()


def consult(desk: Desk, question: Question, scope: Scope) -> Verdict:
    parts, promises = split_question(question), shortlist(desk.library, question, scope)

    def merit(finding: Finding) -> float:
        return finding.chance * (1 if scope.is_named else promises[finding.document.id])

    tried, findings = [desk.library.documents[id] for id in promises], []
    for document in tried:
        finding = Finding(document, [desk.reply(desk.library.inquire(p, document)) for p in parts])
        findings.append(finding)
        if len(scope.documents) == 1 or findings[0].is_collective:
            return Verdict(finding)
        # Whatever the others say, one place's plan is then a rival, and the asker must choose.
        if merit(finding) >= 1 - MARGIN and _is_one_places_plan(document, scope):
            return _offer([document, *tried], scope)
    found = [f for f in findings if f.chance > (0 if scope.is_named else SURE_UNNAMED)]
    if not found:
        return Verdict(findings[0] if scope.is_named else None)
    best = max(map(merit, found))
    rivals = sorted((f for f in found if merit(f) >= best - MARGIN), key=merit, reverse=True)
    chosen = _settle(rivals, scope)
    if chosen and (scope.is_named or not _is_stray_notice(chosen.document, question.text)):
        return Verdict(chosen)
    return _offer([finding.document for finding in rivals], scope)


def _offer(likeliest: Sequence[StoredDocument], scope: Scope) -> Verdict:
    """Only a few were tried, and the asker's own place may be among the other plans."""
    others = scope.documents if _are_plans(scope.documents) else ()
    choices = {d.id: d for d in [*likeliest, *others[:MOST_CHOICES]]}
    return Verdict(choices=[*choices.values()][:MOST_CHOICES])


def _is_one_places_plan(document: StoredDocument, scope: Scope) -> bool:
    is_local = document.metadata.region != NATION
    return is_local and _are_plans(scope.documents) and _are_scattered(scope.documents)


def _are_plans(documents: Sequence[StoredDocument]) -> bool:
    return all(document.kind is Kind.PLAN for document in documents)


def _are_scattered(documents: Sequence[StoredDocument]) -> bool:
    return any(own.metadata.region != documents[0].metadata.region for own in documents)


def shortlist(library: Library, question: Question, scope: Scope) -> dict[str, float]:
    """The documents worth trying, best first, by their text and their title. The best has 1."""
    ids = [document.id for document in scope.documents]
    if len(ids) == 1 or (scope.is_named and len(ids) <= MOST_TRIED):
        return dict.fromkeys(ids, 1.0)
    spans = find_words(question.text)
    words = [word.text for word in spans if len(word.text) > 1 and rarity(word.text) > TELLING]
    pairs = [one.text + other.text for one, other in pairwise(spans) if one.end == other.start]
    others = (other for word in words for other in synonyms(word)[:MOST_SYNONYMS])
    others = (other for other in others if rarity(other) > TELLING)
    scores = library.index.search([*words, *pairs, *others], ids)
    top = max(scores.values(), default=1)
    promises = {
        id: scores.get(id, 0) / top + _title_share(library.documents[id], question.text)
        for id in [*scores, *ids[:MOST_TRIED]]
    }
    best = sorted(promises, key=lambda id: (-promises[id], id))[:MOST_TRIED]
    top = promises[best[0]] or 1
    is_open = scope.is_named or not scores or bool(question.levels)
    return {id: promises[id] / top for id in best if is_open or promises[id] >= PROMISING * top}


def _title_share(document: StoredDocument, text: str) -> float:
    pairs = _title_pairs(document)
    return sum(pair in text for pair in pairs) / max(len(pairs), 4)


def _is_stray_notice(document: StoredDocument, text: str) -> bool:
    """A notice is for one occasion. It does not answer a question that is not about that."""
    shared = sum(pair in text for pair in set(_title_pairs(document)))
    return document.kind is Kind.POLICY and shared < FEWEST_SHARED


def _title_pairs(document: StoredDocument) -> list[str]:
    """Its pairs of characters, less those that any title has."""
    title = PATTERNS["in_any_title"].sub(" ", document.title)
    return [pair for pair in map("".join, pairwise(title)) if " " not in pair]


def _settle(rivals: Sequence[Finding], scope: Scope) -> Finding | None:
    """That only one place's text has an answer does not show that the asker is in that place."""
    # A province's cases lie in its cities, and leave no doubt of where the asker is.
    standing = [d for d in scope.documents if d.kind is not Kind.CASE] or scope.documents
    national = [f for f in rivals if f.document.metadata.region == NATION]
    if _are_scattered(standing):
        # A law holds everywhere. The nation's plan is one plan among others.
        is_shared = any(f.document.kind is Kind.PLAN for f in rivals if f not in national)
        rivals = [] if is_shared else national
    plans = [finding for finding in rivals if finding.document.kind is Kind.PLAN]
    # Only a search tells which of several documents fits the question best.
    is_open = len(plans) > 1 or not all(f.replies[0].is_searched for f in plans or rivals)
    if len(rivals) > 1 and is_open and len(plans) != 1:
        return None
    return next(iter(plans if scope.is_named and plans else rivals), None)
