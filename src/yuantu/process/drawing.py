"""Write the half of a BPMN file that says where everything is drawn, and in what colour."""

from itertools import cycle

from lxml.etree import SubElement
from lxml.etree import _Element as Element

from yuantu.process.markup import BPMNDI, COLOR, DC, DI
from yuantu.process.shapes import Band, Box, Kind, Node, Plane, Point
from yuantu.schema.task import Modality

OWN_TASK = "#e3effb"
TIMED_TASK = "#fff0c7"
FORBIDDEN_TASK = "#fbd5d5"
INHERITED_TASK = "#e8e8e8"
LANES = ("#ffffff", "#d5dce4")
PARTY = "#dff2e1"
MESSAGE = "#2f7d4f"

FILL = COLOR + "background-color"
STROKE = COLOR + "border-color"


def write_drawing(root: Element, subject: str, plane: Plane) -> None:
    """One diagram for the plane, and one more for each fold in it."""
    diagram = SubElement(root, BPMNDI + "BPMNDiagram", id=f"{subject}_diagram")
    sheet = SubElement(diagram, BPMNDI + "BPMNPlane", id=f"{subject}_plane", bpmnElement=subject)
    if plane.pool:
        _draw_bands(sheet, plane, plane.pool)
    for node in plane.nodes:
        _add_label(_add_shape(sheet, node.id, node.box, _style(node)), node.label)
        if node.inside:
            write_drawing(root, node.id, node.inside)
    for flow in plane.flows:
        _add_label(_add_edge(sheet, flow.id, flow.points), flow.label)
    for message in plane.messages:
        points = message.points[::-1] if message.is_received else message.points
        _add_edge(sheet, message.id, points).set(STROKE, MESSAGE)


def _draw_bands(sheet: Element, plane: Plane, pool: Band) -> None:
    lanes = zip(plane.lanes.values(), cycle(LANES))
    parties = ((party, PARTY) for party in plane.parties)
    for band, fill in ((pool, LANES[0]), *lanes, *parties):
        _add_shape(sheet, band.id, band.box, {"isHorizontal": "true", FILL: fill})


def _style(node: Node) -> dict[str, str]:
    if node.kind == Kind.CHOICE:
        return {"isMarkerVisible": "true"}
    if node.kind == Kind.FOLD:
        return {"isExpanded": "false", FILL: _fill(node)}
    return {FILL: _fill(node)} if node.steps else {}


def _fill(node: Node) -> str:
    if all(step.modality == Modality.MUST_NOT for step in node.steps):
        return FORBIDDEN_TASK
    if any(step.is_timed for step in node.steps):
        return TIMED_TASK
    return INHERITED_TASK if all(step.inherited_from for step in node.steps) else OWN_TASK


def _add_shape(sheet: Element, id: str, box: Box, style: dict[str, str]) -> Element:
    shape = SubElement(sheet, BPMNDI + "BPMNShape", style, id=f"{id}_di", bpmnElement=id)
    _add_bounds(shape, box)
    return shape


def _add_edge(sheet: Element, id: str, points: list[Point]) -> Element:
    edge = SubElement(sheet, BPMNDI + "BPMNEdge", id=f"{id}_di", bpmnElement=id)
    for x, y in points:
        SubElement(edge, DI + "waypoint", x=str(x), y=str(y))
    return edge


def _add_label(owner: Element, box: Box | None) -> None:
    if box:
        _add_bounds(SubElement(owner, BPMNDI + "BPMNLabel"), box)


def _add_bounds(owner: Element, box: Box) -> None:
    size = {"width": str(box.width), "height": str(box.height)}
    SubElement(owner, DC + "Bounds", {"x": str(box.x), "y": str(box.y), **size})
