"""The past cases that a description's terms lead to, through the entities that they are like."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from yuantu.respond.matching.concepts import Sort, Term, agree, keys, marked, related
from yuantu.respond.matching.precedents import LABELS, TITLE, Entity, Precedent
from yuantu.respond.matching.vocabulary import NEIGHBOUR, SAME_STEM, Vocabulary

WEIGHTS = {Sort.EVENT: 3.0, Sort.SUBSTANCE: 3.0, Sort.STATE: 2.5, Sort.THING: 2.0, Sort.VAGUE: 0.5}
# The share of a description that a case must match: where they have a state and more in common,
# where the state is an event, where a mere word stands for either, and where an event is all.
THRESHOLD, WITH_EVENT, WITH_WORD, EVENT_ALONE = 0.35, 0.28, 0.55, 0.85
# A case must score this share of the best one's score, and less if it has the same substance.
RIVAL, RIVAL_IN_SUBSTANCE = 0.8, 0.7
# What a term counts that is only in a case's account, and what a word weighs that is in no entity.
IN_TEXT, UNMATCHED = 0.55, 0.6
# However many words of a description are in no case at all, together they weigh no more than this.
CHATTER = 1.5
# A looser match needs this many entities, details that weigh so much in all (1 is a word that only
# this case has), and that share of the description's.
LOOSE_ENTITIES, LOOSE_WEIGHT, LOOSE_SHARE = 3, 2.2, 0.45
HAPPENINGS = (TITLE, "Event", "State")


class Link(NamedTuple):
    strength: float
    said: Term
    entity: Entity
    key: str
    # By spelling or the thesaurus, and not by Word2Vec alone.
    is_literal: bool


@dataclass(frozen=True, slots=True)
class Likeness:
    document: str
    precedent: Precedent
    score: float
    # Strongest first.
    links: tuple[Link, ...]
    # They share details, and not what went wrong.
    is_loose: bool = False

    @property
    def substances(self) -> frozenset[str]:
        return keys((link.said for link in self.links if link.is_literal), Sort.SUBSTANCE)


class Cases:
    def __init__(self, precedents: Mapping[str, Precedent]) -> None:
        self.precedents = precedents
        terms = {id: [t for e in own.entities for t in e.terms] for id, own in precedents.items()}
        self._vocabulary = Vocabulary(map(keys, terms.values()))
        self._told = frozenset[str]().union(*(own.account for own in precedents.values()))
        self._details = Vocabulary(keys(terms[id]) | own.account for id, own in precedents.items())
        self._settings = {id: keys(own, Sort.SETTING) for id, own in terms.items()}
        self._involved = {id: keys(own, Sort.SUBSTANCE) for id, own in terms.items()}
        # For each key, the weightiest entity that has it in each case.
        self._holders: dict[str, dict[str, Entity]] = defaultdict(dict)
        self._substances: set[str] = set()
        for id, own in precedents.items():
            for entity in sorted(own.entities, key=lambda entity: -LABELS[entity.label]):
                for term in entity.terms:
                    self._holders[term.key].setdefault(id, entity)
                if entity.label == "Substance" and len(entity.terms) == 1:
                    self._substances |= keys(entity.terms, Sort.WORD)

    def match(self, terms: Sequence[Term]) -> list[Likeness]:
        """Best first."""
        weights = self._weigh(terms)
        found = (self._compare(*own, weights) for own in self._link(weights, terms).items())
        return _without_rivals(sorted(filter(None, found), key=_rank))

    def match_loosely(self, terms: Sequence[Term]) -> list[Likeness]:
        """The one case, if any, that several rare details lead to: 磨光机, 测压 and 气瓶."""
        details = {t.key: t for t in terms if not t.is_backdrop and not t.is_implied}.values()
        weights = {term: self._details.idf(term) for term in details}
        found = (self._compare_details(*own, weights) for own in self._link(weights, terms).items())
        return sorted(filter(None, found), key=_rank)[:1]

    def _link(self, weights: Mapping[Term, float], terms: Sequence[Term]) -> dict[str, list[Link]]:
        """Strongest first, to each case whose setting and substances agree with the terms."""
        links: dict[str, list[Link]] = defaultdict(list)
        for term, weight in weights.items():
            for id, link in self._follow(term, weight).items():
                links[id].append(link)
        settings, substances = keys(terms, Sort.SETTING), keys(terms, Sort.SUBSTANCE)
        agreeing = (id for id in links if self._agrees(id, settings, substances))
        return {id: sorted(links[id], key=lambda link: -link.strength) for id in agreeing}

    def _agrees(self, id: str, settings: frozenset[str], substances: frozenset[str]) -> bool:
        """What puts out one substance feeds another."""
        involved, account = self._involved[id], self.precedents[id].account
        nearby = settings.union(*(related(name, "adjoins") for name in settings))
        is_other = substances and involved and substances.isdisjoint(involved | account)
        return agree(nearby, self._settings[id]) and not is_other

    def _weigh(self, terms: Sequence[Term]) -> dict[Term, float]:
        firsts = {term.key: self._known(term) for term in reversed(terms)}
        weights = {term: self._weight(term) for term in firsts.values()}
        strange = [t for t in weights if t.sort is Sort.WORD and t.key not in self._told]
        excess = max(1, sum(weights[term] for term in strange) / CHATTER)
        return weights | {term: weights[term] / excess for term in strange}

    def _known(self, term: Term) -> Term:
        """The graph knows more substances than `concepts.yaml` does."""
        return replace(term, sort=Sort.SUBSTANCE) if term.key in self._substances else term

    def _weight(self, term: Term) -> float:
        is_aside = term.is_implied or (term.sort is Sort.WORD and term.key not in self._holders)
        weight = WEIGHTS.get(term.sort, 1.0) * self._vocabulary.idf(term)
        return UNMATCHED * weight if is_aside else weight

    def _follow(self, term: Term, weight: float) -> dict[str, Link]:
        """The term's strongest link to each case."""
        links: dict[str, Link] = {}
        is_open = term.sort in (Sort.WORD, Sort.SUBSTANCE)
        near = self._vocabulary.near(term) if is_open else self._vocabulary.alike(term)
        for key, likeness in near.items():
            for id, entity in self._holders.get(key, {}).items():
                strength = weight * likeness * LABELS[entity.label]
                if id not in links or strength > links[id].strength:
                    links[id] = Link(strength, term, entity, key, likeness >= SAME_STEM)
        return links

    def _compare(
        self, id: str, links: Sequence[Link], weights: Mapping[Term, float]
    ) -> Likeness | None:
        precedent = self.precedents[id]
        in_text = [t for t in weights if t.key in precedent.account]
        strengths = {term: IN_TEXT * weights[term] for term in in_text}
        for link in links:
            strengths[link.said] = max(link.strength, strengths.get(link.said, 0))
        score = sum(strengths.values()) / sum(weights.values())
        if score < _threshold([link for link in links if link.is_literal], in_text, [*weights]):
            return None
        return Likeness(id, precedent, score, tuple(links))

    def _compare_details(
        self, id: str, links: Sequence[Link], weights: Mapping[Term, float]
    ) -> Likeness | None:
        precedent = self.precedents[id]
        shared = {own.said: weights[own.said] * max(own.is_literal, NEIGHBOUR) for own in links}
        shared |= {term: weights[term] for term in weights if term.key in precedent.account}
        weight = _sum_once(shared)
        share = weight / _sum_once(weights)
        is_few = len({link.said.start for link in links}) < LOOSE_ENTITIES
        if is_few or weight < LOOSE_WEIGHT or share < LOOSE_SHARE:
            return None
        return Likeness(id, precedent, share, tuple(links), is_loose=True)


def _rank(case: Likeness) -> tuple[float, str]:
    return -case.score, case.document


def _sum_once(weights: Mapping[Term, float]) -> float:
    """Of two readings of the same words, the weightier counts."""
    lightest_first = sorted(weights, key=weights.__getitem__)
    return sum({term.start: weights[term] for term in lightest_first}.values())


def _threshold(links: Sequence[Link], in_text: Sequence[Term], terms: Sequence[Term]) -> float:
    """Besides something else, they must share what went wrong, or the substance that it befell."""
    said = [link.said for link in links]
    states = [term for term in said if term.is_definite]
    if keys(states, Sort.EVENT):
        return WITH_EVENT if _has_company(states, [*said, *in_text]) else EVENT_ALONE
    substances = [term for term in said if term.sort is Sort.SUBSTANCE]
    is_trouble = any(t.is_abnormal and not _is_of_another(t, terms) for t in terms)
    others = [term for term in said if not term.is_abnormal]
    things = [
        term for term in others if term.sort is not Sort.WORD and term.key not in marked("general")
    ]
    if _has_company(states, things) or (is_trouble and _has_company(substances, [*said, *in_text])):
        return THRESHOLD
    if _has_company(states, others):
        return WITH_WORD
    outcomes = [own.said for own in links if _is_outcome(own)]
    outcomes = [term for term in outcomes if not _is_of_another(term, terms, said)]
    is_other = keys(terms, Sort.EVENT, Sort.STATE)
    return WITH_WORD if _has_company(outcomes, said) and not is_other else float("inf")


def _is_of_another(fault: Term, terms: Sequence[Term], shared: Sequence[Term] = ()) -> bool:
    """The 坏了 of 油罐车的空调坏了 befell no oil."""
    before = (term for term in terms if term.end <= fault.start and not term.is_backdrop)
    last = max(before, key=lambda term: term.end, default=None)
    is_strange = last is not None and last.sort is Sort.WORD and last not in shared
    return is_strange and fault.key in marked("attached")


def _has_company(states: Sequence[Term], others: Sequence[Term]) -> bool:
    return any(_is_apart(state, other) for state in states for other in others)


def _is_apart(term: Term, other: Term) -> bool:
    """Two readings of the same words are one piece of evidence."""
    is_same = (term.start, term.end) == (other.start, other.end)
    return not (is_same or (term.overlaps(other) and term.is_abnormal == other.is_abnormal))


def _is_outcome(link: Link) -> bool:
    """An event that has no known state is named by its last word: 服务器掉线事件."""
    terms = link.entity.terms
    last = max(terms, key=lambda term: term.end)
    is_named = last.key == link.key and last.sort in (Sort.WORD, Sort.VAGUE)
    return is_named and link.entity.label in HAPPENINGS and not keys(terms, Sort.EVENT, Sort.STATE)


def _without_rivals(found: Sequence[Likeness]) -> list[Likeness]:
    """Cases of the same substance leave no others."""
    same = [case for case in found if case.substances]
    share, rivals = (RIVAL_IN_SUBSTANCE, same) if same else (RIVAL, found)
    return [case for case in rivals if case.score >= share * rivals[0].score]
