"""A failure as a page, or under /api/ as `{"error": …}`."""

from apiflask import HTTPError
from flask import render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from yuantu.errors import (
    ConflictError,
    StaleItemError,
    StoreError,
    UnknownDocumentError,
    UnknownIncidentError,
)
from yuantu.i18n import _

STATUSES: dict[type, int] = {
    UnknownDocumentError: 404,
    UnknownIncidentError: 404,
    ConflictError: 409,
    StaleItemError: 409,
    StoreError: 503,
}


def explain(error: Exception) -> ResponseReturnValue:
    headers = []
    if isinstance(error, HTTPError):
        message, status = _describe_fields(error), 400
    elif isinstance(error, HTTPException):
        message, status = _describe_refusal(error), error.code or 500
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    else:
        statuses = (STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES)
        message, status = str(error), next(statuses, 400)
    if request.path.startswith("/api/"):
        return {"error": message}, status, headers
    return render_template("failure.html", message=message), status, headers


def _describe_fields(error: HTTPError) -> str:
    (faults,) = dict(error.detail).values()
    if "_schema" in faults:
        return f"{_('Send a JSON object, as application/json.')} ({faults['_schema'][0]})"
    message = _("`{field}` is missing or wrong ({cause}).")
    return " ".join(message.format(field=name, cause=causes[0]) for name, causes in faults.items())


def _describe_refusal(error: HTTPException) -> str:
    """The framework's own descriptions are only in English."""
    if error.description != type(error).description:
        return str(error.description)
    return {
        400: _("Send a JSON object, as application/json."),
        404: _("There is nothing at this address."),
        405: _("This address does not take this kind of request."),
        413: _("This request is too large."),
        500: _("This failed unexpectedly. The server's output has the cause."),
    }.get(error.code or 500, error.name)
