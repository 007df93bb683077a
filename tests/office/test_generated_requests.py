"""Requests made up from the OpenAPI description, valid or not, cause no server error."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from yuantu.webui import rates
from yuantu.webui.app import create_app

NAMES = (
    "云岭省防汛应急预案",
    "云岭省防汛条例",
    "云岭省人工智能产业发展实施方案",
    "青川市冷库液氨泄漏事故调查报告",
)


@pytest.fixture(scope="module")
def served(embedded_workspaces):
    with embedded_workspaces.open_samples() as workspace:
        workspace.accounts.add("admin", "only for tests", "admin")
        workspace.accounts.add("other", "only for tests", "reader")
        workspace.incidents.open("洪水", plan=NAMES[0], name="王", id="flood-1", drill=True)
        yield workspace, create_app(workspace)


def list_operations(workspace, app):
    headers = {"Authorization": f"Bearer {workspace.accounts.add_token('admin', 'tests')}"}
    schema = schemathesis.openapi.from_wsgi("/api/openapi.json", app, headers=headers)
    schema.validate()
    operations = [found.ok() for found in schema.get_all_operations()]
    # What removes documents goes last, so that the others have some to work on.
    return headers, sorted(operations, key=lambda own: own.method.upper() in ("PUT", "DELETE"))


def test_no_generated_request_causes_a_server_error(served, monkeypatch):
    for name in ("REQUESTS", "UPLOADS"):
        monkeypatch.setattr(rates, name, rates.parse("100000/minute"))
    headers, operations = list_operations(*served)
    ids = [served[0].document(name).id for name in NAMES]
    # A made-up id gets no further than 404.
    real = {"document": ids, "other": ids, "old": ids, "new": ids, "incident": ["flood-1"]}
    real |= {"form": ["csv", "xes"], "number": [0], "key": ids, "source": ids, "target": ids}
    done = set()
    for operation in operations:
        modes = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))

        @given(modes, st.randoms(use_true_random=False))
        @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        def send(case, chance):
            for values in (case.path_parameters or {}, case.query or {}):
                for name in sorted(real.keys() & {*values}):
                    if chance.randrange(5) < 4:
                        values[name] = chance.choice(real[name])
            case.headers.pop("Authorization", None)
            reply = case.call(headers=headers)
            assert reply.status_code != 401
            case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])
            if reply.status_code < 300:
                done.add(case.operation.label)

        send()
    assert len(done) > len(operations) / 2 > 30
