"""Who may ask for what. Every route says so, and one that does not stops the app from starting.

Without accounts, only this machine is served, and its user may do everything.
"""

import getpass
import ipaddress
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Flask, abort, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user
from flask_wtf.csrf import CSRFError, CSRFProtect

from yuantu.accounts import Accounts
from yuantu.i18n import _
from yuantu.schema.account import Account
from yuantu.schema.account import Role as Role
from yuantu.schema.words import describe_role

View = TypeVar("View", bound=Callable[..., Any])
MAX_REQUEST_BYTES = 32 << 10
READING = ("GET", "HEAD", "OPTIONS")
PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")


@dataclass(frozen=True)
class Needs:
    # None lets a visitor in.
    role: Role | None
    max_bytes: int = MAX_REQUEST_BYTES
    # What to tell somebody who sends more.
    explain_size: Callable[[], str] | None = None


def needs(
    role: Role | None,
    *,
    max_bytes: int = MAX_REQUEST_BYTES,
    explain_size: Callable[[], str] | None = None,
) -> Callable[[View], View]:
    def mark(view: View) -> View:
        vars(view)["needs"] = Needs(role, max_bytes, explain_size)
        return view

    return mark


def find_needs(app: Flask, endpoint: str | None) -> Needs:
    """A visitor does not even learn which addresses exist."""
    if endpoint is None:
        return Needs(Role.READER)
    found: Needs = vars(app.view_functions[endpoint])["needs"]
    return found


def account() -> Account | None:
    """None for a visitor, and where there are no accounts."""
    return current_user.account if g.get("has_accounts") and current_user.is_authenticated else None


def may(role: str) -> bool:
    own = account()
    return own.role.covers(role) if own else g.get("has_accounts") is False


def signer() -> str:
    """Who is acting: the account, or else the user of this machine."""
    if own := account():
        return own.name
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return "localhost"


def guard(
    app: Flask, accounts: Accounts, count_request: Callable[[], None], *, is_exposed: bool
) -> None:
    """Call it once all routes are there. An exposed app stays shut if its accounts are lost."""
    needs(None)(app.view_functions["static"])
    if open_ones := [
        name for name, view in app.view_functions.items() if "needs" not in vars(view)
    ]:
        raise TypeError(f"These routes do not say who may use them: {open_ones}")
    # Only a request that a cookie vouches for is checked, and a board stays open for days.
    app.config.update(WTF_CSRF_CHECK_DEFAULT=False, WTF_CSRF_TIME_LIMIT=None)
    csrf = CSRFProtect(app)

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        g.has_accounts = is_exposed or accounts.exist()
        if not g.has_accounts:
            _require_this_machine()
        _require_own_origin()
        count_request()
        needed = find_needs(current_app, request.endpoint)
        if needed.role and not may(needed.role):
            return _turn_away(needed.role)
        _limit_size(needed)
        if g.has_accounts and request.method not in READING and not g.get("has_token"):
            _require_form_token(csrf)
        return None


def is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(name).is_loopback
    return name == "localhost"


def _require_this_machine() -> None:
    # Another site could point its own name at this machine, and read through a visitor.
    name = ""
    with suppress(ValueError):
        name = urlsplit(f"//{request.host}").hostname or ""
    is_relayed = any(header in request.headers for header in PROXY_HEADERS)
    if is_relayed or not (is_loopback(name) and is_loopback(request.remote_addr or "")):
        abort(403, _("Without accounts, Yuantu only opens on its own machine, as localhost."))


def _require_own_origin() -> None:
    """Any page can make its visitor's browser send a request here. A script sends no `Origin`."""
    if request.origin and request.origin.partition("://")[2] != request.host:
        abort(403, _("Only Yuantu's own pages may post to it."))


def _turn_away(role: Role) -> ResponseReturnValue:
    if account():
        message = _("This needs the role {role}. Ask an admin for it.")
        abort(403, message.format(role=describe_role(role)))
    if request.path.startswith("/api/"):
        abort(401, _("Sign in, or send an API token as `Authorization: Bearer …`."))
    wanted = request.full_path.rstrip("?") if request.method in READING else None
    return redirect(url_for("sessions.page", next=wanted), 303)


def _limit_size(needed: Needs) -> None:
    request.max_content_length = request.max_form_memory_size = needed.max_bytes
    if (request.content_length or 0) > needed.max_bytes:
        plain = _("This request may have {size} KB at most.").format(size=needed.max_bytes >> 10)
        abort(413, needed.explain_size() if needed.explain_size else plain)


def _require_form_token(csrf: Any) -> None:
    try:
        csrf.protect()
    except CSRFError:
        abort(403, _("This page is out of date. Reload it, and try again."))
