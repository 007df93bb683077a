"""Signing in and out, and knowing a request by its cookie or its token."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from apiflask import APIBlueprint
from flask import Flask, Request, g, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, current_user, login_user

from yuantu.accounts import SIGN_IN_LASTS, Accounts
from yuantu.i18n import _
from yuantu.schema.account import Account
from yuantu.webui.guard import Role, account, needs
from yuantu.webui.rates import Rates

# A browser takes `//host` and `/\host` to be other sites, even with a tab in between.
OWN_ADDRESS = re.compile(r"/(?![/\\])[^\x00-\x1f\x7f]*")


@dataclass(eq=False)
class User(UserMixin):  # type: ignore[misc]
    account: Account
    # The secret of the sign-in, so that signing out also ends any copy of the cookie.
    id: str


class Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def keep_sessions(app: Flask, accounts: Accounts, home: Path) -> None:
    app.secret_key, app.session_interface = _read_key(home / "cookies.key"), Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="yuantu",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=SIGN_IN_LASTS,
        # It would sign out a phone that moves to another network.
        SESSION_PROTECTION=None,
    )

    def by_secret(secret: str) -> User | None:
        return User(found, secret) if (found := accounts.identify(secret)) else None

    def by_token(sent: Request) -> User | None:
        user = by_secret(sent.authorization.token or "") if sent.authorization else None
        g.has_token = user is not None
        return user

    manager = LoginManager(app, add_context_processor=False)
    manager.user_loader(by_secret)
    manager.request_loader(by_token)


def session_pages(accounts: Accounts, rates: Rates) -> APIBlueprint:
    pages = APIBlueprint("sessions", __name__)

    @pages.get("/sign-in")
    @needs(None)
    def page() -> ResponseReturnValue:
        return _go_on() if account() or not g.has_accounts else render_template("sign_in.html")

    @pages.post("/sign-in")
    @needs(None)
    def sign_in() -> ResponseReturnValue:
        name, password = (request.form.get(field, "") for field in ("name", "password"))
        rates.count_guess(name)
        if not begin_session(accounts, name, password):
            failure = _("The name or the password is wrong.")
            return render_template("sign_in.html", name=name, failure=failure), 401
        return _go_on()

    @pages.post("/sign-out")
    @needs(Role.READER)
    def sign_out() -> ResponseReturnValue:
        accounts.sign_out(current_user.get_id() or "")
        session.clear()
        return redirect(url_for(".page"), 303)

    return pages


def begin_session(accounts: Accounts, name: str, password: str) -> bool:
    secret = accounts.sign_in(name, password)
    if not secret or not (found := accounts.identify(secret)):
        return False
    session.clear()
    session.permanent = True
    return bool(login_user(User(found, secret)))


def _go_on() -> ResponseReturnValue:
    wanted = request.args.get("next", "")
    return redirect(wanted if OWN_ADDRESS.fullmatch(wanted) else "/", 303)


def _read_key(file: Path) -> str:
    """Kept, so that a restart signs nobody out."""
    file.touch(0o600)
    if not (key := file.read_text("ascii")):
        file.write_text(key := secrets.token_hex(32), "ascii")
    return key
