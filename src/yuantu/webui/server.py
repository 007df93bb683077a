"""The web app on waitress, until Ctrl+C or SIGTERM."""

import gc
import logging
import signal
import socket
from collections.abc import Callable
from typing import Any

from waitress.server import create_server

from yuantu.errors import YuantuError
from yuantu.i18n import _
from yuantu.webui.app import create_app
from yuantu.webui.guard import find_needs, is_loopback
from yuantu.workspace import Workspace

# Each browser on a board keeps up to six connections. Windows can watch 512. A write holds its
# thread while it waits for an import or a slow query, and reading must go on meanwhile.
# The embedded store keeps hundreds of files open, and `select` fails past descriptor 1,023.
ROOM: dict[str, Any] = {"connection_limit": 480, "threads": 64, "asyncore_use_poll": True}


def run_server(
    workspace: Workspace,
    host: str,
    port: int,
    *,
    proxy: str | None = None,
    on_ready: Callable[[str], object],
) -> None:
    """`proxy` is the address of a reverse proxy, whose word on its clients is believed."""
    is_exposed = bool(proxy) or not is_loopback(host)
    if is_exposed and not workspace.accounts.exist():
        message = _(
            "Other machines could reach this address, so it needs accounts. "
            "Make the first with `yuantu account add NAME --role admin`."
        )
        raise YuantuError(message)
    is_ipv6 = ":" in host
    try:
        family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        message = _("Cannot listen on {host}:{port}: {cause}. Choose another --port or --host.")
        cause = error.strerror.partition(" (")[0] if error.strerror else error
        raise YuantuError(message.format(host=host, port=port, cause=cause)) from error
    port = listener.getsockname()[1]

    # Waitress warns of every request that has to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = create_app(workspace, is_exposed=is_exposed)
    # Waitress takes in a whole request before the app, which has a limit for each route, sees it.
    largest = max(find_needs(app, endpoint).max_bytes for endpoint in app.view_functions)
    # Without a proxy its headers stay, so that the app can refuse one that it was not told of.
    trust = _trust(proxy) if proxy else {"clear_untrusted_proxy_headers": False}
    server = create_server(app, sockets=[listener], max_request_body_size=largest, **ROOM, **trust)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workspace.warm_up()
    # What is loaded by now stays, and going through it again would stall a request each time.
    gc.freeze()
    on_ready(f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}")
    server.run()


def _trust(proxy: str) -> dict[str, Any]:
    headers = "x-forwarded-for x-forwarded-host x-forwarded-proto"
    return {"trusted_proxy": proxy, "trusted_proxy_headers": headers}
