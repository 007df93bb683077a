"""One node for each body and region, whichever documents name them and in whichever order.

A mention's body depends on its own document, and on the short forms that the other plans of its
region agree on, and on people's merges. When those change, the mentions that they touch are moved.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from yuantu.cypher import statement
from yuantu.kg.corrections.changes import write_changes
from yuantu.kg.corrections.log import in_force
from yuantu.kg.corrections.marks import mark_again
from yuantu.kg.store import Row, Run
from yuantu.kg.subgraph import Node, Subgraph
from yuantu.lexicon.bodies import Body, identify, is_shareable
from yuantu.lexicon.regions import Region
from yuantu.schema.correction import Correction, Verdict
from yuantu.schema.document import Kind
from yuantu.schema.item import BODY
from yuantu.schema.ontology import bundled_ontology


def region_key(region: Region) -> str:
    return "/".join(("Region", *region))


def body_key(body: Body, document: str) -> str:
    return "/".join(("Organization", *([document] if body.local else body.region), body.name))


def add_region(subgraph: Subgraph, region: Region) -> Node:
    node = Node("Region", region_key(region))
    if node not in subgraph.nodes:
        subgraph.add(node.label, node.key, name=region[-1], path=list(region))
        if len(region) > 1:
            subgraph.link(node, "PART_OF", add_region(subgraph, region[:-1]))
    return node


def add_body(subgraph: Subgraph, body: Body, document: str) -> Node:
    node = Node("Organization", body_key(body, document))
    if node not in subgraph.nodes:
        scope = {"local_to": document} if body.local else {"region": list(body.region)}
        subgraph.add(node.label, node.key, name=body.name, **scope)
        if body.region and not body.local:
            subgraph.link(node, "IN_REGION", add_region(subgraph, body.region))
        if body.parent:
            subgraph.link(node, "BELONGS_TO", add_body(subgraph, body.parent, document))
    return node


@dataclass
class ShortForms:
    """The short forms that each plan of one region defines."""

    region: Region
    by_document: dict[str, dict[str, str]]

    @classmethod
    def load(cls, run: Run, region: Region) -> "ShortForms":
        by_document: dict[str, dict[str, str]] = defaultdict(dict)
        for row in run(statement("fusion/short_forms"), region=region_key(region)):
            by_document[row["document"]][row["short"]] = row["full"]
        return cls(region, by_document)

    @classmethod
    def for_document(cls, run: Run, kind: Kind, region: Region) -> "ShortForms":
        """Only plans define short forms, or are read by them."""
        return cls.load(run, region) if kind == Kind.PLAN else cls(region, {})

    def of(self, document: str) -> dict[str, str]:
        """Those that hold in one plan."""
        return self.agreed() | self.by_document.get(document, {})

    def agreed(self) -> dict[str, str]:
        meanings: dict[str, dict[Body, str]] = defaultdict(dict)
        for _, forms in sorted(self.by_document.items()):
            for short, full in forms.items():
                if self.region and is_shareable(short, full):
                    meanings[short].setdefault(identify(full, self.region, {}), full)
        return {short: min(fulls.values()) for short, fulls in meanings.items() if len(fulls) == 1}


class Naming:
    """Which body each name means in one document."""

    def __init__(
        self,
        document: str,
        region: Region,
        forms: Mapping[str, str],
        corrections: Iterable[Correction],
    ) -> None:
        self._document, self._region, self._forms = document, region, forms
        self._merges = {
            (renaming.region, renaming.source): (correction.id, renaming.target)
            for correction in corrections
            if correction.verdict is Verdict.MERGE
            and (renaming := correction.renaming)
            and renaming.label == BODY
        }
        # The ids of the merges that have changed a name so far.
        self.used: set[str] = set()

    def read(self, name: str, *, by_forms: bool = True) -> tuple[str, Body]:
        """The name that merges put in its place, if any do, and the body."""
        forms, seen = self._forms if by_forms else {}, set[str]()
        body = identify(name, self._region, forms)
        while (merge := self._find_merge(body)) and merge[0] not in seen:
            seen.add(merge[0])
            name, body = merge[1], identify(merge[1], self._region, forms)
        self.used |= seen
        return name, body

    def link(self, subgraph: Subgraph, relation: str, target: Node, role: Row) -> None:
        """From the body of the role's `mention`, or from the one that a split says is `meant`."""
        # A masthead comes before any definition.
        name, body = self.read(role.get("meant") or role["mention"], by_forms=relation != "ISSUES")
        own = {"document": self._document, "read_as": None if name == role["mention"] else name}
        subgraph.link(add_body(subgraph, body, self._document), relation, target, **role | own)

    def _find_merge(self, body: Body) -> tuple[str, str] | None:
        """A body's office and officers go where it goes."""
        if merge := self._merges.get((None if body.local else body.region, body.name)):
            return merge
        if body.parent and (merge := self._find_merge(body.parent)):
            return merge[0], merge[1] + body.name.removeprefix(body.parent.name)
        return None


def fuse_again(run: Run, forms: ShortForms, agreed_before: Mapping[str, str]) -> None:
    """Move the mentions whose body changed with the region's short forms."""
    region, agreed = forms.region, forms.agreed()
    if changed := {short for short, _ in agreed.items() ^ agreed_before.items()}:
        # Without its rank, since 省防指 also stands for 湖南省防指 and 湖南防指.
        endings = sorted({short[-2:] for short in changed})
        for row in run(statement("fusion/users"), region=region_key(region), shorts=endings):
            document = row["document"]
            move_mentions(run, document, region, agreed | forms.by_document.get(document, {}))


def move_mentions(run: Run, document: str, region: Region, forms: Mapping[str, str]) -> None:
    """Bring a stored document's bodies into line with the short forms and the merges."""
    corrections = in_force(run, document)
    naming = Naming(document, region, forms, corrections)
    before, after = Subgraph(bundled_ontology("plan")), Subgraph(bundled_ontology("plan"))
    for role in run(statement("fusion/roles"), document=document):
        relation, properties = role["relation"], role["properties"]
        target = Node("Document" if relation == "ISSUES" else "Task", role["target"])
        before.link(Node(BODY, role["body"]), relation, target, **properties)
        naming.link(after, relation, target, properties)
    write_changes(run, before, after)
    mark_again(run, document, corrections, naming.used)
