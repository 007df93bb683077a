"""A person's own account: the password and the API tokens."""

from dataclasses import dataclass

from apiflask import APIBlueprint
from flask import abort, g, render_template
from pydantic import BaseModel

from yuantu.accounts import Accounts
from yuantu.i18n import _
from yuantu.schema.account import Account, Token
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, account, needs
from yuantu.webui.rates import Rates
from yuantu.webui.sessions import begin_session


class Passwords(BaseModel):
    old: str
    new: str


class Purpose(BaseModel):
    label: str


@dataclass(frozen=True)
class Secret:
    token: str


def account_pages(accounts: Accounts, rates: Rates) -> APIBlueprint:
    pages = APIBlueprint("account", __name__, tag="Accounts")

    @pages.get("/account")
    @needs(Role.READER)
    def page() -> str:
        return render_template("account.html", tokens=accounts.tokens(_own().name))

    @pages.get("/api/account")
    @needs(Role.READER)
    @returns(Account)
    def own() -> Account:
        """Who you are."""
        return _own()

    @pages.post("/api/account/password")
    @needs(Role.READER)
    @pages.input(Passwords, arg_name="given")
    @returns(Account)
    def change_password(given: Passwords) -> Account:
        """Change your password. That ends your other sign-ins and all of your tokens."""
        rates.count_guess(name := _own().name)
        if not accounts.verify(name, given.old):
            abort(400, _("The old password is wrong."))
        changed = accounts.change(name, password=given.new)
        if not g.get("has_token"):
            begin_session(accounts, name, given.new)
        return changed

    @pages.get("/api/account/tokens")
    @needs(Role.READER)
    @returns(list[Token])
    def tokens() -> list[Token]:
        """Your API tokens."""
        return accounts.tokens(_own().name)

    @pages.post("/api/account/tokens")
    @needs(Role.READER)
    @pages.input(Purpose, arg_name="given")
    @returns(Secret)
    def add_token(given: Purpose) -> Secret:
        """Make a token with your role. It is shown only this once."""
        return Secret(accounts.add_token(_own().name, given.label))

    @pages.delete("/api/account/tokens/<int:token>")
    @needs(Role.READER)
    @returns(list[Token])
    def revoke_token(token: int) -> list[Token]:
        """Revoke a token, and list the others."""
        accounts.revoke_token(name := _own().name, token)
        return accounts.tokens(name)

    return pages


def _own() -> Account:
    return account() or abort(404, _("This workspace has no accounts."))
