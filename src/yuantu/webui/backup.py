"""The whole workspace as a download."""

import datetime
from contextlib import ExitStack
from tempfile import TemporaryFile

from apiflask import APIBlueprint
from flask import Response, send_file

from yuantu.webui.api import sends
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace

ZIP = "application/zip"


def backup_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("backup", __name__)

    @pages.get("/api/export")
    @needs(Role.ADMIN)
    @sends(ZIP)
    def export() -> Response:
        """Download the workspace as an archive, without its accounts."""
        with ExitStack() as on_failure:
            # Written whole before it is sent, so a failure is an error and not a short file.
            file = on_failure.enter_context(TemporaryFile(dir=workspace.home))
            workspace.export(file)
            size, name = file.tell(), f"yuantu-{datetime.date.today()}.zip"
            file.seek(0)
            response = send_file(file, ZIP, as_attachment=True, download_name=name)
            response.content_length = size
            on_failure.pop_all()
        return response

    return pages
