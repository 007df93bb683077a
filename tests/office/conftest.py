"""An office: the samples, an account of each role, and a server in this process."""

from contextlib import contextmanager
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from watching import watch
from werkzeug.serving import make_server

from yuantu.schema.account import Role
from yuantu.webui.app import create_app

PASSWORD = "only for 测试"


@pytest.fixture(scope="session")
def serving():
    @contextmanager
    def serve(workspace):
        server = make_server("127.0.0.1", 0, create_app(workspace), threaded=True)
        Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.port}", workspace=workspace)
        finally:
            server.shutdown()
            server.server_close()

    return serve


@pytest.fixture(scope="session")
def office(embedded_workspaces, serving):
    """Each account is named after its role."""
    with embedded_workspaces.open_samples() as workspace, serving(workspace) as served:
        served.password, served.bearers = PASSWORD, {}
        for role in reversed(Role):
            workspace.accounts.add(role, PASSWORD, role)
            token = workspace.accounts.add_token(role, "tests")
            served.bearers[role] = {"Authorization": f"Bearer {token}"}
        yield served


@pytest.fixture
def client(office):
    """Of an app of its own, so that no other test's requests count against it."""
    return create_app(office.workspace).test_client()


@pytest.fixture
def visit(browser, office):
    """A person's own browser, signed in on the way to a page. It must stay quiet."""
    contexts, watches = [], []

    def open_page(name, path="/", **options):
        contexts.append(context := browser.new_context(base_url=office.url, **options))
        watches.append(watch(context.new_page(), office, path))
        page = next(watches[-1])
        page.locator("[name=name]").fill(name)
        page.locator("[name=password]").fill(PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        return page

    expect.set_options(timeout=30_000)
    yield open_page
    for watched, context in zip(watches, contexts, strict=True):
        next(watched, None)
        context.close()
