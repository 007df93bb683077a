"""A document's statements as entities and relations of the policy ontology."""

from collections.abc import Iterator

from yuantu.extract.policies.clauses import Statement, read_sentence
from yuantu.extract.policies.objects import find_type
from yuantu.extract.policies.paragraphs import find_paragraphs, split_responsible
from yuantu.extract.policies.phrases import Phrase
from yuantu.extract.policies.vocabulary import groups
from yuantu.schema.document import Document
from yuantu.schema.extraction import Entity, Extraction, Relation

INITIATIVE = "举措"
ACTOR = "实施主体"
ACTS_ON = "作用于"


def find_triples(document: Document) -> Extraction:
    """Each verb is an entity, related to its objects and to the bodies that the text names."""
    relations = tuple(_find_relations(document))
    entities = {entity for relation in relations for entity in (relation.head, relation.tail)}
    in_order = sorted(entities, key=lambda e: (e.span.start, e.span.end, e.type))
    return Extraction(tuple(in_order), relations)


def _find_relations(document: Document) -> Iterator[Relation]:
    for paragraph in find_paragraphs(document):
        body, responsible = split_responsible(paragraph)
        for sentence in Phrase.read(body).split("sentence_end"):
            for statement in read_sentence(sentence):
                yield from _relate(statement, responsible)


def _relate(statement: Statement, responsible: list[Phrase]) -> Iterator[Relation]:
    initiative = _make_initiative(statement)
    for thing in statement.predicate.objects:
        if kind := find_type(thing):
            yield Relation(ACTS_ON, initiative, Entity(kind, thing.span, "rule"))
    roles = [("承担", statement.actor), ("促使", statement.prompter)]
    for role, body in roles + [("负责", body) for body in responsible]:
        if body:
            yield Relation(role, Entity(ACTOR, body.span, "rule"), initiative)


def _make_initiative(statement: Statement) -> Entity:
    verb = statement.predicate.verb
    attributes = {"kind": groups("verbs")[verb.text]}
    if statement.prompted_by:
        attributes["prompted_by"] = statement.prompted_by
    return Entity(INITIATIVE, verb.span, "rule", attributes=attributes)
