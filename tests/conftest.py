"""A real browser for any test that wants one, repeatable examples, and no skipping."""

import pytest
from checkers.chromium import open_browser
from hypothesis import HealthCheck, settings

pytest_plugins = ["sharing", "stores"]

# Every run tries the same examples, and a busy machine fails none of them.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1920, "height": 1080}) as context:
        yield context.new_page()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    """A skipped test has checked nothing, and must not pass for one that has."""
    if report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped. {reason}"
    return report
