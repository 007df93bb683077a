"""What a policy sets out to do, as verbs with their objects. Rules and word lists, no model."""

from yuantu.extract.policies.triples import find_triples

__all__ = ["find_triples"]
