"""The titles that the regulation ontology gives its entity types and relations."""

from yuantu.schema.extraction import Entity
from yuantu.schema.span import Span

OBLIGATION = "义务"
PARTY = "义务主体"
MATTER = "规范事项"
CIRCUMSTANCE = "适用条件"
VIOLATION = "违法行为"
PENALTY = "处罚"
AUTHORITY = "处罚机关"
TERM = "术语"
DEFINITION = "释义"

BINDS = "约束"
GOVERNS = "规范"
APPLIES_WHEN = "适用于"
ENFORCED_BY = "罚则"
BREACHES = "违反"
PUNISHED_BY = "处以"
IMPOSED_BY = "决定机关"
MEANS = "是指"


def entity(title: str, span: Span, **attributes: str) -> Entity:
    """Empty attributes are left out."""
    given = {name: value for name, value in attributes.items() if value}
    return Entity(title, span, "rule", attributes=given)
