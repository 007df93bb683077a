"""How often one client may ask."""

import math
import time

from flask import Flask, g, request
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from yuantu.accounts.rules import fold_name
from yuantu.i18n import _
from yuantu.webui.guard import account, find_needs

# An open board asks 120 times a minute. Without accounts, every client is this machine.
REQUESTS, LOCAL_REQUESTS = parse("1200/minute"), parse("20000/minute")
UPLOADS, LARGE = parse("120/minute"), 1 << 20
# Counted by address, so that nobody can lock a duty officer out from elsewhere.
GUESSES_AT_NAME, GUESSES = parse("10 per 5 minutes"), parse("60 per 5 minutes")


class Rates:
    def __init__(self, app: Flask) -> None:
        self._app, self._limiter = app, FixedWindowRateLimiter(MemoryStorage())

    def count_request(self) -> None:
        if request.endpoint == "static":
            return
        own = account()
        client = f"account {own.name}" if own else f"address {request.remote_addr}"
        self._count(REQUESTS if g.has_accounts else LOCAL_REQUESTS, client)
        if own and find_needs(self._app, request.endpoint).max_bytes > LARGE:
            self._count(UPLOADS, client)

    def count_guess(self, name: str) -> None:
        """Before the password is tried, so that guesses sent all at once count too."""
        address = f"password {request.remote_addr}"
        self._count(GUESSES, address)
        self._count(GUESSES_AT_NAME, f"{address} {fold_name(name)}")

    def _count(self, limit: RateLimitItem, client: str) -> None:
        if not self._limiter.hit(limit, client):
            wait = math.ceil(self._limiter.get_window_stats(limit, client).reset_time - time.time())
            message = _("Too many requests. Try again in {count} seconds.")
            raise TooManyRequests(message.format(count=wait), retry_after=wait)
