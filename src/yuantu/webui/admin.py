"""Everybody's accounts."""

from apiflask import APIBlueprint
from flask import abort, render_template
from pydantic import BaseModel, Field

from yuantu.accounts import Accounts
from yuantu.accounts.rules import fold_name
from yuantu.i18n import _
from yuantu.schema.account import Account
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, account, needs
from yuantu.webui.sessions import begin_session

BODIES = "Those that it acts for on an incident's board. With none, it acts for any."


class NewAccount(BaseModel):
    name: str
    password: str
    role: Role = Role.READER
    bodies: list[str] = Field([], description=BODIES)


class AccountChange(BaseModel):
    role: Role | None = None
    bodies: list[str] | None = Field(None, description=BODIES)
    password: str | None = Field(None, description="This ends its sign-ins and its tokens.")


def admin_pages(accounts: Accounts) -> APIBlueprint:
    pages = APIBlueprint("admin", __name__, tag="Accounts")

    @pages.get("/admin")
    @needs(Role.ADMIN)
    def page() -> str:
        return render_template("admin.html", accounts=accounts.all(), roles=list(Role))

    @pages.get("/api/accounts")
    @needs(Role.ADMIN)
    @returns(list[Account])
    def everybody() -> list[Account]:
        """All accounts."""
        return accounts.all()

    @pages.post("/api/accounts")
    @needs(Role.ADMIN)
    @pages.input(NewAccount, arg_name="given")
    @returns(Account)
    def add(given: NewAccount) -> Account:
        """Add an account. The first must be an admin, and turns signing in on."""
        added = accounts.add(given.name, given.password, given.role, given.bodies)
        if not account():
            begin_session(accounts, given.name, given.password)
        return added

    @pages.patch("/api/accounts/<name>")
    @needs(Role.ADMIN)
    @pages.input(AccountChange, arg_name="given")
    @returns(Account)
    def change(name: str, given: AccountChange) -> Account:
        """Change an account's role, bodies or password."""
        return accounts.change(name, **given.model_dump())

    @pages.delete("/api/accounts/<name>")
    @needs(Role.ADMIN)
    @returns(Account)
    def remove(name: str) -> Account:
        """Remove somebody else's account. What it signed keeps its name."""
        # So the last account never goes from here, which would open the workspace to the machine.
        if (own := account()) and fold_name(own.name) == fold_name(name):
            abort(400, _("Another admin must remove your account."))
        return accounts.remove(name)

    return pages
