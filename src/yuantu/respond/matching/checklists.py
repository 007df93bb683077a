"""The procedures that apply to a description, by TF-IDF over the terms of their situations."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass

from yuantu.respond.matching.concepts import Sort, Term, agree, keys, marked
from yuantu.respond.matching.procedures import Procedure
from yuantu.respond.matching.vocabulary import Vocabulary

WEIGHTS = {Sort.EVENT: 4.0, Sort.STATE: 2.0, Sort.VAGUE: 1.0}
# How much of its situation a description must cover for a procedure to apply.
THRESHOLD = 0.6
# A second procedure for the same state must score this share of the first's, and be covered so.
RIVAL, SECOND = 0.85, 0.75
# However many other words a condition has, together they weigh no more than this, beside a state.
ASIDES = 0.55
# With its opening, an article of so many paragraphs says more than one that only names a duty.
FULL_LIST = 4


@dataclass(frozen=True, slots=True)
class Hit:
    document: str
    procedure: Procedure
    score: float
    cover: float
    said: tuple[Term, ...]

    @property
    def states(self) -> frozenset[str]:
        return keys(self.said, Sort.EVENT, Sort.STATE) or keys(self.said)


class Checklists:
    def __init__(self, procedures: Sequence[tuple[str, Procedure]]) -> None:
        self.procedures = procedures
        self._vocabulary = Vocabulary(keys(own.terms) for _, own in procedures)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, (_, own) in enumerate(procedures):
            for key in keys(own.terms) - keys(own.terms, Sort.SETTING, Sort.PHASE):
                self._holders[key].append(at)

    def match(self, terms: Sequence[Term]) -> list[Hit]:
        """Best first."""
        offered: dict[str, tuple[float, Term]] = {}
        for term in terms:
            for key, likeness in self._vocabulary.alike(term).items():
                if likeness > offered.get(key, (0.0, term))[0]:
                    offered[key] = likeness, term
        candidates = sorted({at for key in offered for at in self._holders.get(key, ())})
        hits = (self._try(*self.procedures[at], terms, offered) for at in candidates)
        return sorted(filter(None, hits), key=lambda hit: -hit.score)

    def _try(
        self,
        document: str,
        procedure: Procedure,
        terms: Sequence[Term],
        offered: dict[str, tuple[float, Term]],
    ) -> Hit | None:
        if not _may_apply(procedure, terms, offered.keys()):
            return None
        weights = self._weigh(procedure, keys(terms))
        met = {key: offered[key] for key in weights if key in offered}
        cover = sum(weights[key] * met[key][0] for key in met) / sum(weights.values())
        if cover < THRESHOLD or _lacks_its_object(procedure, met.keys()):
            return None
        said = tuple(term for key, (_, term) in offered.items() if key in keys(procedure.terms))
        explained = self._share(terms, keys(said))
        in_steps = self._share(terms, keys(said) | procedure.mentions)
        is_list = procedure.is_titled or len(procedure.steps) >= FULL_LIST
        score = (
            0.25 * cover + 0.4 * explained + 0.15 * in_steps + 0.1 * (is_list + procedure.is_main)
        )
        return Hit(document, procedure, score, cover, said)

    def _weigh(self, procedure: Procedure, present: frozenset[str]) -> dict[str, float]:
        """The terms that a description should have. Of alternative states, only its own count."""
        needed = {key for need in procedure.needs for key in need & present}
        own = [term for term in procedure.terms if not term.is_implied]
        states = {
            term.key: self._weight(term) for term in own if term.is_abnormal and term.key in needed
        }
        others = {term.key: self._weight(term) for term in own if not term.is_abnormal}
        if procedure.is_titled or not keys(own, Sort.EVENT, Sort.STATE) & needed:
            # That the settings agree is known, and is not enough to tell one fault from another.
            return (
                states | {k: 2 * w for k, w in others.items() if k not in marked("exclusive")}
                or others
            )
        share = ASIDES if procedure.settings & present & marked("exclusive") else 2 * ASIDES
        scale = min(2, share * sum(states.values()) / sum(others.values())) if others else 0
        return states | {key: scale * weight for key, weight in others.items()}

    def _weight(self, term: Term) -> float:
        if term.is_abnormal:
            weight = WEIGHTS[Sort.VAGUE if term.key in marked("general") else term.sort]
            return weight * (1 + self._vocabulary.idf(term)) / 2
        return self._vocabulary.idf(term) / (2 if term.is_implied else 1)

    def _share(self, terms: Sequence[Term], found: frozenset[str]) -> float:
        weights = {term.key: self._weight(term) for term in terms}
        return sum(weights[key] for key in found & weights.keys()) / sum(weights.values())


def _may_apply(procedure: Procedure, terms: Sequence[Term], offered: Set[str]) -> bool:
    return (
        all(need & offered for need in procedure.needs)
        and _is_in_setting(procedure, keys(terms, Sort.SETTING))
        and agree(keys(procedure.terms, Sort.PHASE), keys(terms, Sort.PHASE))
    )


def _is_in_setting(procedure: Procedure, settings: frozenset[str]) -> bool:
    """光缆中断 in a tower's checklist is known by its own words, with no sign of aviation."""
    is_own = keys(procedure.terms, Sort.WORD) and not keys(procedure.terms, Sort.SETTING)
    needs_none = procedure.is_titled and is_own and not settings
    return bool(needs_none) or agree(procedure.settings, settings)


def _lacks_its_object(procedure: Procedure, met: Set[str]) -> bool:
    """被困 alone is not 电梯困人, and no fault is known by 故障 alone."""
    own = [term for term in procedure.terms if not term.is_implied]
    objects = keys(term for term in own if not term.is_abnormal) - marked("exclusive")
    if objects & met or keys(own, Sort.EVENT) & met:
        return False
    return not keys(own, Sort.STATE) & met or (procedure.is_titled and bool(objects))


def without_rivals(hits: Sequence[Hit]) -> list[Hit]:
    """The best for each state comes first, and then any that are nearly as good."""
    best: dict[str, float] = {}
    firsts, seconds = [], []
    for hit in hits:
        if hit.states - best.keys():
            firsts.append(hit)
            best = dict.fromkeys(hit.states, hit.score) | best
        elif hit.cover >= SECOND and hit.score >= RIVAL * min(map(best.__getitem__, hit.states)):
            seconds.append(hit)
    return firsts + seconds
