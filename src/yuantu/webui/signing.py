"""With accounts, an entry's name, signer and body are the account's, whatever the request says."""

from typing import Any

from flask import abort

from yuantu.i18n import _
from yuantu.lexicon.bodies import may_mean
from yuantu.respond.board.view import list_bodies
from yuantu.schema.incident import Board
from yuantu.webui.guard import account


def list_own_bodies(board: Board | None) -> list[str]:
    """As the board spells them: an account of 省应急厅 acts for the plan's 省应急管理厅."""
    own, named = account(), list_bodies(board) if board else []
    found: list[str] = []
    for body in own.bodies if own else ():
        meant = [body] if body in named else [name for name in named if may_mean(body, name)]
        found += meant or [body]
    return list(dict.fromkeys(found))


def sign(fields: dict[str, Any], board: Board | None = None) -> dict[str, Any]:
    if not (own := account()):
        return fields
    signed = fields | {"name": own.name}
    if fields.get("level") is not None or fields.get("signer"):
        signed["signer"] = own.name
    if bodies := list_own_bodies(board):
        signed["body"] = fields.get("body") or bodies[0]
        if signed["body"] not in bodies:
            abort(403, _("Your account acts only for {bodies}.").format(bodies="、".join(bodies)))
    return signed
