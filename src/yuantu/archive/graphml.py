"""The graph as GraphML, for Gephi, yEd or NetworkX."""

import hashlib
import json
from typing import Any, BinaryIO

from lxml import etree

from yuantu.archive.manifest import EDGES, NODES
from yuantu.archive.snapshot import Snapshot
from yuantu.kg.store import Row
from yuantu.lexicon.typography import fit_for_xml

NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
TYPES = {bool: "boolean", int: "long", float: "double", str: "string", list: "string"}
MEMBERS = {"node": NODES, "edge": EDGES}
# The id of each declared attribute, by its element, name and type.
Keys = dict[tuple[str, str, str], str]


def write_graphml(file: BinaryIO, snapshot: Snapshot) -> None:
    keys = _find_keys(snapshot)
    with etree.xmlfile(file, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element("graphml", xmlns=NAMESPACE):
            for (tag, name, kind), id in keys.items():
                declared = {"id": id, "for": tag, "attr.name": name, "attr.type": kind}
                xml.write(etree.Element("key", declared), "\n")
            with xml.element("graph", id="yuantu", edgedefault="directed"):
                for tag, member in MEMBERS.items():
                    for row in snapshot.rows(member):
                        xml.write(_element(tag, row, keys), "\n")


def _find_keys(snapshot: Snapshot) -> Keys:
    """GraphML declares every attribute before the graph."""
    found = {
        (tag, name, TYPES[type(value)])
        for tag, member in MEMBERS.items()
        for row in snapshot.rows(member)
        for name, value in _attributes(row).items()
    }
    return {key: f"d{number}" for number, key in enumerate(sorted(found))}


def _attributes(row: Row) -> Row:
    """No property's name has a colon."""
    properties: Row = row["properties"]
    if "type" in row:
        return {":TYPE": row["type"]} | properties
    return {":LABEL": ":".join(row["labels"]), "key": row["key"]} | properties


def _element(tag: str, row: Row, keys: Keys) -> etree._Element:
    if tag == "node":
        element = etree.Element(tag, id=_id(row["key"]))
    else:
        element = etree.Element(tag, source=_id(row["source"]), target=_id(row["target"]))
    for name, value in _attributes(row).items():
        data = etree.SubElement(element, "data", key=keys[tag, name, TYPES[type(value)]])
        data.text = fit_for_xml(_text(value))
    return element


def _id(key: str) -> str:
    """An id must be an XML name token, and a key can hold anything."""
    return "n" + hashlib.blake2s(key.encode(), digest_size=10).hexdigest()


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
