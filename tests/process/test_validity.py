"""Independent checkers pass the diagrams of random task lists, and fail broken ones."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import chain

import pytest
from checkers import geometry, order, validity
from lxml import etree

from yuantu.process.bpmn import draw
from yuantu.schema.response import Response, Step
from yuantu.schema.task import Link, Modality

SIZES = (0, 1, 2, 3, 5, 8, 15, 25, 40, 100)
PROCEDURE = ("决定启动一级响应", "提出建议", "决定终止响应")
SMALL = (
    Step("会商", ("指挥部",)),
    Step("抢险", ("市委", "市政府"), link=Link.SEQUENCE),
    Step("求援", ("指挥部",), link=Link.SEQUENCE, condition="必要时"),
)
CROWDED = tuple(Step(f"巡查{n}号堤", (f"第{n % 3}局",)) for n in range(90))
GATEWAYS = ("parallelGateway", "exclusiveGateway")


@pytest.fixture(scope="module")
def checks(browser):
    return {
        "schema": validity.by_schema,
        "bpmnlint": validity.by_bpmnlint,
        "bpmn-js": partial(validity.by_bpmn_js, browser=browser),
        "soundness": validity.by_pm4py,
        "overlaps": geometry.overlaps,
        "crossed": geometry.crossed_shapes,
    }


def with_procedure(response, seed):
    """Some steps start or end the response, and some are allowed or forbidden."""
    dice = random.Random(seed)

    def vary(step):
        action = dice.choice(PROCEDURE) if dice.random() < 0.2 else step.action
        (modality,) = dice.choices(list(Modality), (10, 1, 1))
        return replace(step, action=action, modality=modality)

    return replace(response, steps=tuple(map(vary, response.steps)))


@pytest.fixture(scope="module")
def random_responses(make_response):
    responses = (make_response(seed, SIZES[seed % len(SIZES)]) for seed in range(100, 160))
    return [with_procedure(response, seed) for seed, response in enumerate(responses)]


@pytest.fixture(scope="module")
def random_diagrams(random_responses):
    return list(map(draw, random_responses))


def parse(steps):
    return etree.fromstring(draw(Response("预案", "", 1, "", steps)).encode())


def as_text(root):
    return etree.tostring(root, encoding="unicode")


def bounds(root, id):
    return root.find(f".//{{*}}BPMNShape[@bpmnElement='{id}']/{{*}}Bounds")


def swap_kind(gateway):
    name = etree.QName(gateway)
    gateway.tag = etree.QName(name.namespace, GATEWAYS[name.localname == GATEWAYS[0]]).text
    gateway.attrib.pop("default", None)


def swap_join(tag, root, within="process"):
    gateways = root.iterfind(f".//{{*}}{within}/{{*}}{tag}")
    swap_kind(next(each for each in gateways if len(each.findall("{*}incoming")) > 1))


def misspell_a_tag(root):
    root.find(".//{*}task").tag += "s"


def cut_off_a_task(root):
    task = root.find(".//*[@id='Task_2_1']")
    id = task.findtext("{*}incoming")
    for each in root.xpath("//*[@id=$id or @bpmnElement=$id or text()=$id]", id=id):
        each.getparent().remove(each)


def start_twice(root):
    start = root.find(".//{*}startEvent")
    start.addnext(etree.Element(start.tag, id="Again"))


def draw_a_ghost(root):
    bounds(root, "Task_1_1").getparent().set("bpmnElement", "Ghost")


def stack_tasks(root):
    bounds(root, "Task_2_1").attrib.update(bounds(root, "Task_2_2").attrib)


def route_through_a_task(root):
    box = {key: float(value) for key, value in bounds(root, "Task_2_2").attrib.items()}
    first, second, *_ = root.find(".//{*}BPMNEdge").iterfind("{*}waypoint")
    for point, x in ((first, box["x"] - 5), (second, box["x"] + box["width"] + 5)):
        point.attrib.update({"x": str(x), "y": str(box["y"] + 5)})


BREAKAGES = {
    "an unknown element": ("schema", SMALL, misspell_a_tag),
    "two starts": ("bpmnlint", SMALL, start_twice),
    "a loose task": ("bpmnlint", SMALL, cut_off_a_task),
    "a shape of nothing": ("bpmn-js", SMALL, draw_a_ghost),
    "a deadlock": ("soundness", SMALL, partial(swap_join, "exclusiveGateway")),
    "an end that does not wait": ("soundness", SMALL, partial(swap_join, "parallelGateway")),
    "a dead task": ("soundness", SMALL, cut_off_a_task),
    "an unsound sub-process": (
        "soundness",
        (*SMALL, *CROWDED),
        partial(swap_join, "parallelGateway", within="subProcess"),
    ),
    "one task on another": ("overlaps", SMALL, stack_tasks),
    "a line through a task": ("crossed", SMALL, route_through_a_task),
}


@pytest.mark.parametrize("check", dict.fromkeys(check for check, *_ in BREAKAGES.values()))
def test_random_task_lists_pass(checks, check, random_diagrams):
    found = checks[check](random_diagrams)
    assert len(found) == len(random_diagrams)
    assert {seed: faults for seed, faults in enumerate(found) if faults} == {}


@pytest.fixture(scope="module")
def faults(checks):
    """By breakage, and whether it is made. A checker is slow to start, so each is asked once."""
    asked = defaultdict(dict)
    for name, (check, steps, spoil) in BREAKAGES.items():
        spoil(broken := parse(steps))
        asked[check] |= {(name, False): as_text(parse(steps)), (name, True): as_text(broken)}
    answers = (zip(own, checks[c]([*own.values()]), strict=True) for c, own in asked.items())
    return dict(chain.from_iterable(answers))


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_diagram_fails(faults, breakage):
    assert (bool(faults[breakage, False]), bool(faults[breakage, True])) == (False, True)


def test_folding_keeps_the_order_of_any_two_tasks(random_responses, random_diagrams):
    assert not any(order.misordered(random_responses, random_diagrams))


def test_a_lost_order_is_noticed():
    root = parse(SMALL)
    for flow in root.findall(".//{*}sequenceFlow[@sourceRef='Task_1_1']"):
        flow.getparent().remove(flow)
    found = order.misordered([Response("预案", "", 1, "", SMALL)], [as_text(root)])
    assert found == [["step 1 before 2", "step 1 before 3"]]


def test_shrinking_a_net_does_not_change_its_verdict(make_response):
    """Small enough for Woflan to take whole, with each gateway in turn made of the other kind."""
    diagrams = []
    for seed in range(12):
        steps = tuple(replace(s, actors=s.actors[:2]) for s in make_response(seed, 3).steps)
        diagrams.append(as_text(parse(steps)))
        for at in range(len(list(parse(steps).iter(*(f"{{*}}{tag}" for tag in GATEWAYS))))):
            root = parse(steps)
            swap_kind(list(root.iter(*(f"{{*}}{tag}" for tag in GATEWAYS)))[at])
            diagrams.append(as_text(root))
    verdicts = validity.by_pm4py(diagrams)
    assert verdicts == validity.by_pm4py(diagrams, "--whole")
    assert sum(not faults for faults in verdicts) == 12 < len(verdicts)
