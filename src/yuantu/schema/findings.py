"""Everything found in one document."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from yuantu.schema.document import Document
from yuantu.schema.extraction import Extraction
from yuantu.schema.policy import Profile
from yuantu.schema.span import Span
from yuantu.schema.supplement import Supplement
from yuantu.schema.task import Task


@dataclass(frozen=True)
class Findings:
    document: Document
    # The version of the rules and the model that read it.
    extractor: str
    tasks: tuple[Task, ...] = ()
    short_forms: Mapping[str, str] = field(default_factory=dict)
    # Under the ontology of its kind, where that is not a plan's.
    extraction: Extraction = field(default_factory=Extraction)
    supplement: Supplement | None = None
    # Of a policy or a regulation.
    profile: Profile | None = None
    # What people's merges and splits read the mentions of bodies as, by where each starts.
    names: Mapping[int, str] | None = None

    def name(self, mention: Span) -> str:
        return (self.names or {}).get(mention.start, mention.text)

    @property
    def digest(self) -> str:
        """Changes when the same document is read in another way, so that caches can tell."""
        reading = "\n".join([self.extractor, self.document.kind, self.document.text])
        reading += self.supplement.stamp if self.supplement else ""
        return hashlib.sha256(reading.encode()).hexdigest()[:16]
