"""The API's OpenAPI description, and the page that shows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from apiflask import APIBlueprint, APIFlask
from flask import render_template
from pydantic import TypeAdapter

from yuantu.webui.api import JSON, Reply, returns
from yuantu.webui.guard import Role, find_needs, needs

SETTINGS = {
    "OPENAPI_VERSION": "3.1.0",
    "DESCRIPTION": "All that the pages do. Where there are accounts, send a token from your own.",
    "SECURITY_SCHEMES": {"token": {"type": "http", "scheme": "bearer"}},
    "AUTO_SERVERS": False,
    "AUTO_404_RESPONSE": False,
    "AUTO_VALIDATION_ERROR_RESPONSE": False,
}
VARIABLE = re.compile(r"<(?:[^>]*:)?(\w+)>")


@dataclass(frozen=True)
class Failure:
    error: str


def reference_pages(app: APIFlask) -> APIBlueprint:
    app.config.update(SETTINGS)
    app.spec_processor(lambda spec: _complete(app, spec))
    pages = APIBlueprint("reference", __name__)

    @pages.get("/reference")
    @needs(Role.READER)
    def page() -> str:
        return render_template("reference.html")

    @pages.get("/api/openapi.json")
    @needs(Role.READER)
    @returns(dict[str, Any])
    def description() -> Any:
        """This description."""
        return app.spec

    return pages


def _complete(app: APIFlask, spec: Any) -> Any:
    """APIFlask knows what a route takes. Here it gets its role and its reply."""
    spec["paths"] = {path: own for path, own in spec["paths"].items() if path.startswith("/api/")}
    spec["security"] = [{"token": []}, {}]
    found = list(_list_operations(app, spec))
    spec["tags"] = [{"name": tag} for tag in dict.fromkeys(own["tags"][0] for own, *_ in found)]
    adapters = {reply.shape: reply.adapter for *_, reply in found} | {Failure: TypeAdapter(Failure)}
    schemas, shared = TypeAdapter.json_schemas(
        [(shape, "serialization", adapter) for shape, adapter in adapters.items()],
        ref_template="#/components/schemas/Reply.{model}",
    )
    spec["components"]["schemas"] |= {f"Reply.{name}": own for name, own in shared["$defs"].items()}

    def describe(reply: Reply, description: str) -> dict[str, Any]:
        schema = {"schema": schemas[reply.shape, "serialization"]}
        return {"description": description, "content": dict.fromkeys(reply.types, schema)}

    for operation, role, reply in found:
        operation["description"] = f"{operation.get('description', '')}\n\nRole: {role}.".strip()
        operation["responses"] = {
            str(reply.status): describe(reply, "Done."),
            "default": describe(Reply(Failure, 400, (JSON,)), "Refused, with the cause."),
        }
    return spec


def _list_operations(app: APIFlask, spec: Any) -> Iterator[tuple[Any, Role | None, Reply]]:
    for rule in app.url_map.iter_rules():
        for method, operation in spec["paths"].get(VARIABLE.sub(r"{\1}", rule.rule), {}).items():
            if method.upper() in (rule.methods or ()):
                reply = vars(app.view_functions[rule.endpoint])["reply"]
                yield operation, find_needs(app, rule.endpoint).role, reply
