"""The system's Chromium, or else the one from `playwright install chromium`."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The headless shell builds no window for each test, which halves the processor time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)


@contextmanager
def open_browser():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, NAMES)), None),
            # Chromium refuses to sandbox itself as root.
            chromium_sandbox=not is_root,
            args=["--disable-background-networking"],
        )
        yield browser
        browser.close()
