"""The web app, put together. Its routes are thin, over Workspace."""

from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Request, abort, request
from flask.json.provider import DefaultJSONProvider
from pydantic_core import from_json
from werkzeug.exceptions import HTTPException

from yuantu.errors import YuantuError
from yuantu.i18n import LANGUAGES, _, chosen_language, current_language
from yuantu.schema import words
from yuantu.version import __version__
from yuantu.webui import guard, headers
from yuantu.webui.account import account_pages
from yuantu.webui.admin import admin_pages
from yuantu.webui.advice import advice_pages
from yuantu.webui.audits import audit_pages
from yuantu.webui.backup import backup_pages
from yuantu.webui.chat import chat_pages
from yuantu.webui.console import console_pages
from yuantu.webui.editions import edition_pages
from yuantu.webui.explorer import explorer_pages
from yuantu.webui.failures import explain
from yuantu.webui.forecasts import forecast_pages
from yuantu.webui.incidents import incident_pages
from yuantu.webui.library import library_pages
from yuantu.webui.marking import mark_code
from yuantu.webui.policies import policy_pages
from yuantu.webui.processes import duty_pages, process_pages
from yuantu.webui.rates import Rates
from yuantu.webui.reader import reader_pages
from yuantu.webui.reference import reference_pages
from yuantu.webui.related import related_routes
from yuantu.webui.review import review_pages
from yuantu.webui.sessions import keep_sessions, session_pages
from yuantu.workspace import Workspace

PAGES = (
    chat_pages,
    advice_pages,
    incident_pages,
    library_pages,
    reader_pages,
    process_pages,
    duty_pages,
    audit_pages,
    edition_pages,
    policy_pages,
    related_routes,
    explorer_pages,
    console_pages,
    review_pages,
    backup_pages,
)


class StrictJson(DefaultJSONProvider):
    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        """Refuses deep nesting, NaN and half of a surrogate pair, which no store takes."""
        return from_json(s, allow_inf_nan=False)


class StrictRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """APIFlask would read any body as JSON, even the plain text that another site can post."""
        return super().get_json(False, silent, cache) if self.is_json else abort(400)


def create_app(workspace: Workspace, *, is_exposed: bool = False) -> APIFlask:
    """`is_exposed` says that other machines can reach it, so that it must have accounts."""
    app = APIFlask(__name__, "Yuantu", __version__, spec_path=None, docs_path=None)
    app.json, app.request_class = StrictJson(app), StrictRequest
    app.jinja_env.globals.update(
        _=_,
        language=current_language,
        nonce=headers.nonce,
        account=guard.account,
        may=guard.may,
        words=words,
    )
    app.add_template_filter(mark_code)
    app.before_request(_choose_language)
    app.after_request(headers.protect)
    for failure in (YuantuError, HTTPError, HTTPException):
        app.register_error_handler(failure, explain)

    rates = Rates(app)
    keep_sessions(app, workspace.accounts, workspace.home)
    for pages in (
        *(make(workspace) for make in PAGES),
        forecast_pages(),
        session_pages(workspace.accounts, rates),
        account_pages(workspace.accounts, rates),
        admin_pages(workspace.accounts),
        reference_pages(app),
    ):
        app.register_blueprint(pages)
    guard.guard(app, workspace.accounts, rates.count_request, is_exposed=is_exposed)
    return app


def _choose_language() -> None:
    asked = (tag.lower().split("-")[0] for tag in request.accept_languages.values())
    chosen_language.set(next((own for own in asked if own in LANGUAGES), LANGUAGES[0]))
