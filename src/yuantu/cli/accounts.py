"""`account`: who may sign in to the web app."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from yuantu.cli.output import AsJson, say, say_json, say_table
from yuantu.i18n import _
from yuantu.schema.account import Role

if TYPE_CHECKING:
    from yuantu.accounts import Accounts

app = typer.Typer()
account = typer.Typer(help=_("Manage who may sign in to the web app."), no_args_is_help=True)
app.add_typer(account, name="account")
Name = Annotated[str, typer.Argument(metavar="NAME")]
ROLE = typer.Option(help=_("Each role may do all that those before it may."))
Bodies = Annotated[
    list[str] | None,
    typer.Option("--body", help=_("A body that it acts for on an incident's board. Repeatable.")),
]


@account.command(help=_("Add an account. It asks for the password, or reads it from a pipe."))
def add(name: Name, role: Annotated[Role, ROLE] = Role.READER, bodies: Bodies = None) -> None:
    added = _open().add(name, _ask_password(), role, bodies or ())
    say(_("{name} can now sign in.").format(name=added.name))


@account.command("list", help=_("List the accounts."))
def list_accounts(as_json: AsJson = False) -> None:
    accounts = _open().all()
    if as_json:
        for own in accounts:
            say_json(asdict(own))
    else:
        rows = ([own.name, own.role, "、".join(own.bodies)] for own in accounts)
        say_table([_("Name"), _("Role"), _("Bodies")], rows)


@account.command(help=_("Change an account's role, bodies or password."))
def change(
    name: Name,
    role: Annotated[Role | None, ROLE] = None,
    bodies: Bodies = None,
    password: Annotated[bool, typer.Option("--password", help=_("Ask for a new one."))] = False,
) -> None:
    new = _ask_password() if password else None
    changed = _open().change(name, role=role, bodies=bodies or None, password=new)
    say(f"{changed.name}: {' '.join([changed.role, *changed.bodies])}")


@account.command(help=_("Remove an account, with its sign-ins and its tokens."))
def remove(name: Name) -> None:
    say(_("{name} can no longer sign in.").format(name=_open().remove(name).name))


@account.command(help=_("Print a new API token for an account."))
def token(
    name: Name, label: Annotated[str, typer.Option(help=_("What the token is for"))] = "API"
) -> None:
    say(_open().add_token(name, label))


def _open() -> "Accounts":
    """Not through a `Workspace`, which would open the graph."""
    from yuantu.accounts import Accounts
    from yuantu.workspace import default_home

    return Accounts(default_home().expanduser())


def _ask_password() -> str:
    """Never an option, which other users could read in the list of processes."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    again = _("The same again")
    return str(typer.prompt(_("Password"), hide_input=True, confirmation_prompt=again, err=True))
