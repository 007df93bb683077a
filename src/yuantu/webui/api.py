"""What an API route gives back, said once for the reply and for the OpenAPI description."""

import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from flask import Response, send_file
from pydantic import BaseModel, TypeAdapter, model_validator

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
JSON = "application/json"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# In bytes, of which a Chinese character takes three.
LONGEST_NAME = 250
FORBIDDEN = '/\\:*?"<>|' if os.name == "nt" else "/"


class Form(BaseModel):
    """A browser also sends the fields that were left empty."""

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if value != ""}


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
    name = clean_name(name)
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


def clean_name(name: str) -> str:
    """Anything that a title or an upload can hold, as the name of one file."""
    name = "".join(c if c.isprintable() and c not in FORBIDDEN else " " for c in name)
    # Only the end is sure to have the suffix.
    whole = " ".join(name.split()).rstrip(".").encode()
    kept = whole if len(whole) <= LONGEST_NAME else whole[: LONGEST_NAME - 12] + whole[-12:]
    return kept.decode(errors="ignore") or "file"
