"""A question that fits a template's frame, with the documents and parameters that it names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from yuantu.kg.domains import stored_domains
from yuantu.lexicon.regions import NATION
from yuantu.qa.choosing import MOST_CHOICES, Finding
from yuantu.qa.filling import Desk
from yuantu.qa.policies.frames import PATTERNS, find_light_words, mask_names, pass_over, read_frame
from yuantu.qa.policies.lineage import Lineage
from yuantu.qa.policies.names import (
    find_by_words,
    find_place,
    find_policies,
    find_ranks,
    fold_title,
    is_of,
    list_domain_names,
)
from yuantu.qa.question import Question
from yuantu.qa.slots import Parameters
from yuantu.qa.template import Template
from yuantu.schema.related import Kinship
from yuantu.schema.stored import StoredDocument

Words = Mapping[str, str]


@dataclass(frozen=True)
class Unsettled:
    """What the workspace lacks, or else the question as it would be for each document."""

    lack: str = ""
    choices: tuple[str, ...] = ()


def ask_by_frame(desk: Desk, asked: str) -> Finding | Unsettled | None:
    """None where it is no such question. A reading that is answered beats any that are not."""
    policies = desk.library.policies
    asking = _Asking(desk, asked.replace(" ", ""), policies)
    unanswered = []
    for template, words in asking.find_frames() if policies else ():
        outcome = asking.ask(template, words)
        if isinstance(outcome, Finding) and outcome.chance:
            return outcome
        unanswered += [outcome] if outcome else []
    return min(unanswered, key=lambda own: isinstance(own, Unsettled), default=None)


@dataclass(frozen=True)
class _Asking:
    desk: Desk
    text: str
    policies: Sequence[StoredDocument]

    @cached_property
    def domains(self) -> dict[str, tuple[str, str]]:
        return list_domain_names(stored_domains(self.desk.store.read))

    def find_frames(self) -> Iterator[tuple[Template, Words]]:
        masked = mask_names(self.text, self.desk.library.policy_titles, self.domains)
        light = find_light_words(masked)
        for template in self.desk.templates.values():
            for frame in template.frames:
                for reading in dict.fromkeys([masked, pass_over(light, frame, masked)]):
                    if (words := read_frame(frame, self.text, reading)) is not None:
                        yield template, words

    def ask(self, template: Template, words: Words) -> Finding | Unsettled | None:
        place = find_place(words.get("place", ""), self.policies)
        if "place" in words and not place:
            return None
        rank, year = words.get("rank", words["place"] if place == NATION else ""), words.get("year")
        given: Parameters = {
            "year": int(year) if year else None,
            "rank": PATTERNS["rank_ending"].sub("", rank),
            "ranks": [*map(str, find_ranks(rank))],
            "place": " ".join(place[1:]),
        }
        ask = self._ask_of_one if "policy" in words else self._ask_of_all
        return ask(template, words, given)

    def _ask_of_one(
        self, template: Template, words: Words, given: Parameters
    ) -> Finding | Unsettled | None:
        # 深圳落实安全责任有哪些措施 has the shape of a question about two documents.
        if "other" in words and not self._is_name(words["other"]):
            return None
        policy = self._settle(words["policy"], self._find_subject(words["policy"]))
        if not isinstance(policy, StoredDocument):
            return policy
        if policy.kind not in template.documents:
            return None
        if "other" not in words:
            return self._fill(template, policy, words, given)
        others = self._find_other(words["other"], policy)
        if not others and PATTERNS["superior"].fullmatch(words["other"]):
            return Unsettled(f"工作区里没有《{policy.title}》的这类上位文件，无从比对。")
        other = self._settle(words["other"], others)
        if not isinstance(other, StoredDocument):
            return other
        if other.id == policy.id:
            return Unsettled("两个名称指的是同一份文件。")
        return self._fill(template, policy, words, given | {"other": other.id})

    def _ask_of_all(self, template: Template, words: Words, given: Parameters) -> Finding | None:
        domain = self.domains.get(words.get("domain", ""))
        if "domain" in words and not domain:
            return None
        name, narrowing = domain or (None, "")
        fitting = [
            policy
            for policy in self.policies
            if (not name or policy.domain == name) and narrowing in fold_title(policy.title)
        ]
        listed = [p.id for p in fitting if is_of(p, given["ranks"], given["place"])]
        unplaced = sum(not p.metadata.rank and p.id not in listed for p in fitting)
        given |= {"documents": listed, "unplaced": unplaced, "domain": name, "narrowing": narrowing}
        return self._fill(template, self.policies[0], words, given)

    def _find_subject(self, name: str) -> list[StoredDocument] | None:
        found = self._find(name)
        if found is None and PATTERNS["asks_of_policy"].search(self.text):
            return find_by_words(name, self.policies) or None
        return found

    def _is_name(self, words: str) -> bool:
        return bool(PATTERNS["superior"].fullmatch(words)) or self._find(words) is not None

    def _find(self, name: str) -> list[StoredDocument] | None:
        return find_policies(name, self.policies, self.desk.library.shelf)

    def _find_other(self, name: str, policy: StoredDocument) -> list[StoredDocument] | None:
        """国家政策 in …漏了国家政策的哪些任务 is the policy's national parent."""
        if not (superior := PATTERNS["superior"].fullmatch(name)):
            return self._find(name)
        lineage = Lineage(self.desk.store, self.desk.library, policy)
        parents = lineage.relatives(Kinship.PARENT, find_ranks(superior["rank"] or ""))
        return [own for parent in parents for own in self.policies if own.id == parent.id]

    def _settle(
        self, name: str, found: list[StoredDocument] | None
    ) -> StoredDocument | Unsettled | None:
        if found is None:
            return None
        if not found:
            return Unsettled(f"工作区里没有找到所问的“{name}”。")
        if len(found) == 1:
            return found[0]
        titles = [document.title for document in found]
        names = (
            f"《{d.title}（{d.id}）》" if titles.count(d.title) > 1 else f"《{d.title}》"
            for d in found[:MOST_CHOICES]
        )
        return Unsettled(choices=tuple(self.text.replace(name, own, 1) for own in names))

    def _fill(
        self, template: Template, policy: StoredDocument, words: Words, given: Parameters
    ) -> Finding:
        start = self.text.find(name := words.get("policy", ""))
        question = Question(self.text, ((start, start + len(name)),))
        inquiry = self.desk.library.inquire(question, policy)
        return Finding(policy, [self.desk.follow(template, inquiry, given)])
