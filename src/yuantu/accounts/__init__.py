"""`workspace.accounts`: people, their passwords, their sign-ins and their API tokens."""

import hashlib
import json
import secrets
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from sqlite3 import Connection, Row

from werkzeug.security import check_password_hash, generate_password_hash

from yuantu.accounts import rules
from yuantu.accounts.database import transaction
from yuantu.errors import AccountError
from yuantu.i18n import _
from yuantu.schema.account import Account, Role, Token

# Longer than any shift, so that nobody is signed out in the middle of a night.
SIGN_IN_LASTS = timedelta(days=14)
MOST_TOKENS = 20


class Accounts:
    """Passwords and secrets are only kept as hashes."""

    def __init__(self, home: Path) -> None:
        self._file = home / "accounts.sqlite"

    def exist(self) -> bool:
        return bool(self._read("SELECT 1 FROM accounts LIMIT 1"))

    def all(self) -> list[Account]:
        return [_as_account(row) for row in self._read("SELECT * FROM accounts ORDER BY key")]

    def add(self, name: str, password: str, role: Role, bodies: Iterable[str] = ()) -> Account:
        """The first must be an admin."""
        account = Account(rules.check_account_name(name), Role(role), rules.check_bodies(bodies))
        hashed = generate_password_hash(rules.check_password(password, name))
        row = [rules.fold_name(name), account.name, role, json.dumps(account.bodies), hashed]
        with transaction(self._file) as database:
            query = "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?, ?, ?)"
            if not database.execute(query, row).rowcount:
                raise AccountError(_("There is an account called {name}.").format(name=name))
            _require_admin(database)
        return account

    def change(
        self,
        name: str,
        *,
        role: Role | None = None,
        bodies: Iterable[str] | None = None,
        password: str | None = None,
    ) -> Account:
        """A new password ends the account's sign-ins and tokens, as the old may have leaked."""
        values = [
            role and Role(role),
            None if bodies is None else json.dumps(rules.check_bodies(bodies)),
            None
            if password is None
            else generate_password_hash(rules.check_password(password, name)),
        ]
        with transaction(self._file) as database:
            key = _find(database, name)["key"]
            database.execute(
                "UPDATE accounts SET role = ifnull(?, role), bodies = ifnull(?, bodies), "
                "password = ifnull(?, password) WHERE key = ?",
                [*values, key],
            )
            if password is not None:
                database.execute("DELETE FROM secrets WHERE account = ?", [key])
            _require_admin(database)
            return _as_account(_find(database, name))

    def remove(self, name: str) -> Account:
        with transaction(self._file) as database:
            row = _find(database, name)
            database.execute("DELETE FROM accounts WHERE key = ?", [row["key"]])
            _require_admin(database)
        return _as_account(row)

    def verify(self, name: str, password: str) -> bool:
        rows = self._read("SELECT password FROM accounts WHERE key = ?", rules.fold_name(name))
        # An unknown name takes as long as a wrong password, so the time gives no names away.
        hashed = rows[0]["password"] if rows else _decoy()
        return check_password_hash(hashed, rules.fold_password(password))

    def sign_in(self, name: str, password: str) -> str | None:
        """The secret that stands for this sign-in, if the password is right."""
        if not self.verify(name, password):
            return None
        with transaction(self._file) as database:
            database.execute("DELETE FROM secrets WHERE ends < ?", [time.time()])
            return _issue(database, name, ends=time.time() + SIGN_IN_LASTS.total_seconds())

    def sign_out(self, secret: str) -> None:
        with transaction(self._file) as database:
            query = "DELETE FROM secrets WHERE digest = ? AND label IS NULL"
            database.execute(query, [_digest(secret)])

    def identify(self, secret: str) -> Account | None:
        """By the secret of a sign-in or of a token."""
        rows = self._read(
            "SELECT * FROM secrets JOIN accounts ON key = account "
            "WHERE digest = ? AND (ends IS NULL OR ends > ?)",
            _digest(secret),
            time.time(),
        )
        return _as_account(rows[0]) if rows else None

    def add_token(self, name: str, label: str) -> str:
        """Its secret, which cannot be shown again. A token has its account's role."""
        if len(self.tokens(name)) >= MOST_TOKENS:
            message = _("An account has at most {limit} tokens. Revoke one first.")
            raise AccountError(message.format(limit=MOST_TOKENS))
        with transaction(self._file) as database:
            return _issue(database, name, label=rules.check_name(label))

    def tokens(self, name: str) -> list[Token]:
        query = "SELECT * FROM secrets WHERE account = ? AND label IS NOT NULL ORDER BY id"
        return [
            Token(row["id"], row["label"], datetime.fromtimestamp(int(row["created"]), UTC))
            for row in self._read(query, rules.fold_name(name))
        ]

    def revoke_token(self, name: str, token: int) -> None:
        if token not in (own.id for own in self.tokens(name)):
            raise AccountError(_("This account has no such token."))
        with transaction(self._file) as database:
            database.execute("DELETE FROM secrets WHERE id = ?", [token])

    def _read(self, query: str, *values: object) -> list[Row]:
        if not self._file.exists():
            return []
        with transaction(self._file) as database:
            return database.execute(query, values).fetchall()


def _find(database: Connection, name: str) -> Row:
    query = "SELECT * FROM accounts WHERE key = ?"
    row: Row | None = database.execute(query, [rules.fold_name(name)]).fetchone()
    if not row:
        raise AccountError(_("There is no account called {name}.").format(name=name))
    return row


def _require_admin(database: Connection) -> None:
    roles = {row["role"] for row in database.execute("SELECT role FROM accounts")}
    if roles and Role.ADMIN not in roles:
        raise AccountError(_("One account must be an admin, to manage the others."))


def _issue(
    database: Connection, name: str, *, label: str | None = None, ends: float | None = None
) -> str:
    secret = f"yt_{secrets.token_urlsafe(32)}"
    row = [_digest(secret), label, time.time(), ends, _find(database, name)["key"]]
    database.execute("INSERT INTO secrets VALUES (NULL, ?, ?, ?, ?, ?)", row)
    return secret


def _digest(secret: str) -> str:
    """A secret is random and long, so it needs no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _as_account(row: Row) -> Account:
    return Account(row["name"], Role(row["role"]), tuple(json.loads(row["bodies"])))


@cache
def _decoy() -> str:
    return generate_password_hash(secrets.token_hex())
