"""BPMN's namespaces, and elements whose text is safe whatever a document holds."""

from lxml import etree
from lxml.etree import _Element as Element

from yuantu.lexicon.typography import fit_for_xml

NAMESPACES = {
    "bpmn": "http://www.omg.org/spec/BPMN/20100524/MODEL",
    "bpmndi": "http://www.omg.org/spec/BPMN/20100524/DI",
    "dc": "http://www.omg.org/spec/DD/20100524/DC",
    "di": "http://www.omg.org/spec/DD/20100524/DI",
    "color": "http://www.omg.org/spec/BPMN/non-normative/color/1.0",
}
BPMN, BPMNDI, DC, DI, COLOR = (f"{{{uri}}}" for uri in NAMESPACES.values())


def add_element(parent: Element, tag: str, id: str, name: str = "", **others: str) -> Element:
    named = {"name": fit_for_xml(name)} if name else {}
    return etree.SubElement(parent, BPMN + tag, {"id": id, **named, **others})


def add_text(parent: Element, tag: str, text: str) -> None:
    if text:
        etree.SubElement(parent, BPMN + tag).text = fit_for_xml(text)
