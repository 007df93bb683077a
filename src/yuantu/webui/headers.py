"""What every reply tells the browser that it may do."""

import secrets

from flask import Response, g, request

POLICY = (
    # Diagrams are laid out by style attributes, which can load nothing from elsewhere.
    "default-src 'self'; style-src 'self' 'nonce-{nonce}'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # Under no-referrer, our own forms would come with `Origin: null`.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def nonce() -> str:
    """For the style elements that a library writes."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(16)))


def protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers["Content-Security-Policy"] = POLICY.format(nonce=nonce())
    if request.endpoint != "static":
        response.vary.add("Accept-Language")
        # After signing out, the Back button must not show what was read.
        response.cache_control.no_store |= bool(g.get("has_accounts"))
    return response
