"""`serve` and `demo`."""

from typing import TYPE_CHECKING, Annotated

import typer

from yuantu.cli.output import report, say
from yuantu.i18n import _

if TYPE_CHECKING:
    from yuantu.workspace import Workspace

app = typer.Typer()
Host = Annotated[
    str, typer.Option(help=_("The address to listen on. Any but loopback needs accounts."))
]
Port = Annotated[int, typer.Option(min=0, max=65535, help=_("The port; 0 takes any free one."))]
LOOPBACK, PORT = "127.0.0.1", 8765


@app.command(help=_("Load the fictional samples into a workspace of their own, and serve it."))
def demo(host: Host = LOOPBACK, port: Port = PORT) -> None:
    from yuantu.workspace import SAMPLES, Workspace, default_home

    with Workspace(default_home() / "demo") as workspace:
        report(_("Loading the samples, which are fictional…"))
        for outcome in workspace.ingest(SAMPLES, replace=True):
            if outcome.error:
                report(f"{outcome.file}: {outcome.error}")
        _serve(workspace, host, port)


@app.command(help=_("Serve the web app and its API."))
def serve(
    host: Host = LOOPBACK,
    port: Port = PORT,
    proxy: Annotated[
        str | None, typer.Option(help=_("The IP address of a reverse proxy in front of it."))
    ] = None,
) -> None:
    from yuantu.workspace import Workspace

    with Workspace() as workspace:
        _serve(workspace, host, port, proxy)


def _serve(workspace: "Workspace", host: str, port: int, proxy: str | None = None) -> None:
    from yuantu.webui.server import run_server

    message = _("Yuantu is at {url} (Ctrl+C stops it)")
    run_server(
        workspace, host, port, proxy=proxy, on_ready=lambda url: say(message.format(url=url))
    )
