"""What an API route gives back, said once for the reply and for the OpenAPI description."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from flask import Response, send_file
from pydantic import TypeAdapter

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
JSON = "application/json"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A file's name has 255 bytes at most, and a Chinese character takes three.
LONGEST_STEM = 80


@dataclass(frozen=True)
class Reply:
    shape: Any
    status: int
    types: tuple[str, ...]

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.shape)


def returns(shape: Any, status: int = 200) -> Decorator:
    """The view gives a value of this type, such as a dataclass or a list of them."""
    reply = Reply(shape, status, (JSON,))

    def decorate(view: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(view)
        def as_json(**arguments: Any) -> Response:
            return Response(reply.adapter.dump_json(view(**arguments)), status, mimetype=JSON)

        vars(as_json)["reply"] = reply
        return as_json

    return decorate


def sends(*types: str) -> Decorator:
    """The view gives a file of one of these media types."""

    def decorate(view: Callable[..., Any]) -> Callable[..., Any]:
        vars(view)["reply"] = Reply(bytes, 200, types)
        return view

    return decorate


def download(content: bytes, name: str, mimetype: str | None = None) -> Response:
    """The name may hold anything that a title can."""
    stem, dot, suffix = "".join(c if c.isprintable() else " " for c in name).rpartition(".")
    name = " ".join(stem.split())[:LONGEST_STEM] + dot + suffix[:LONGEST_STEM]
    return send_file(
        io.BytesIO(content), mimetype, as_attachment=True, download_name=name or "file"
    )
