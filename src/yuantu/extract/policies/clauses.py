"""The clauses of a sentence: who is to do what, at whose prompting."""

from collections.abc import Iterator
from dataclasses import dataclass

from yuantu.extract.policies.phrases import Phrase
from yuantu.extract.policies.predicates import Predicate, read_predicate
from yuantu.extract.policies.vocabulary import PATTERNS, words

# A longer clause is beyond this grammar. The limit also keeps the time linear.
LONGEST_CLAUSE = 120


@dataclass(frozen=True, slots=True)
class Statement:
    """In 省科技厅支持企业建设平台, 企业 is the actor and 省科技厅 the prompter, by 支持."""

    predicate: Predicate
    actor: Phrase | None = None
    prompter: Phrase | None = None
    prompted_by: str = ""


def read_sentence(sentence: Phrase) -> Iterator[Statement]:
    """A subject holds for the clauses after it, as long as each is understood to have no other."""
    subject = None
    for clause in sentence.split("clause_end"):
        if clause.holds("prohibition"):
            return
        if len(clause) > LONGEST_CLAUSE or clause.holds("negation"):
            subject = None
            continue
        stated, rest = _take_subject(clause.skip("marker").skip("connective"))
        subject = stated or subject
        statement = _read_clause(rest, subject)
        if statement:
            yield statement
        if (statement and statement.prompted_by) or (not statement and rest.starts("actor")):
            subject = None


def _take_subject(clause: Phrase) -> tuple[Phrase | None, Phrase]:
    found = clause.starts("subject")
    if found and _is_name(subject := clause[: found.end()]) and not read_predicate(clause):
        return subject, clause[found.end() :].skip("modal")
    return None, clause.skip("modal")


def _is_name(phrase: Phrase) -> bool:
    opening = phrase.skip("adverbs")
    if opening.mask[:2] in words("nominal") or opening.starts("preposition"):
        return False
    noun = phrase[phrase.mask.rfind("的") + 1 :] if phrase.starts("qualified") else phrase
    return len(phrase) > 1 and not (noun.holds("not_in_noun") or phrase.holds("not_in_name"))


def _read_clause(clause: Phrase, subject: Phrase | None) -> Statement | None:
    if statement := _read_pivot(clause.skip("adverbs"), subject):
        return statement
    predicate = _read_behind_preposition(clause)
    return Statement(predicate, subject) if predicate else None


def _read_pivot(clause: Phrase, subject: Phrase | None) -> Statement | None:
    verb = clause.text[:2]
    if verb not in words("pivot"):
        return None
    rest = clause[2:]
    if rest.text[:2] in words("pivot") or (rest := rest.skip("and")).text[:2] in words("pivot"):
        return _read_pivot(rest, subject)
    for ending in PATTERNS["actor_ending"].finditer(rest.mask):
        actor = rest[: ending.end()]
        if _is_name(actor) and (predicate := _read_prompted(rest[ending.end() :])):
            return Statement(predicate, actor, subject, verb)
    return None


def _read_prompted(phrase: Phrase) -> Predicate | None:
    """推动企业创新平台建设 prompts nobody."""
    predicate = _read_behind_preposition(phrase)
    is_noun = predicate is not None and predicate.verb.text in words("nominal") - words("final")
    return None if is_noun else predicate


def _read_behind_preposition(clause: Phrase) -> Predicate | None:
    """Only a verb that cannot be a noun shows where 为中小企业 ends."""
    clause = clause.skip("adverbs")
    if not clause.starts("preposition"):
        return read_predicate(clause)
    verb = clause.holds("plain_verb")
    if verb is None or "的" in clause.mask[verb.end() :] or clause.starts("purpose"):
        return None
    # In 通过贴息支持企业扩大生产 the verb is not the subject's own.
    has_other_actor = clause[: verb.start()].holds("not_in_name")
    return None if has_other_actor else read_predicate(clause[verb.start() :])
