"""Chromium for the browser tests: launching, one context per device, and accessibility checks."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.support.pages import wait_for_selector_count
from tests.support.server import Server

HOST = "table.test"
"""Not localhost, so that pages are not a secure context, as on a phone over plain HTTP."""

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LANDSCAPE_PHONE = {**PHONE, "viewport": {"width": 740, "height": 360}}
SHARED_DISPLAY = {"viewport": {"width": 1920, "height": 1080}}

NO_BROWSER_MESSAGE = (
    "The browser tests need Chromium or Chrome, and none could be found or installed. "
    "Install one, or set TABLEKEEP_BROWSER to its path."
)
_BROWSER_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_BROWSER_PATHS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        f"{os.environ.get(variable)}/Google/Chrome/Application/chrome.exe"
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ),
)
# Chromium's address bar is a web page, which doubles the CPU time of each new context. The last
# four are from Playwright's own list, which this one replaces.
_DISABLED_FEATURES = (
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "HttpsUpgrades",
    "MediaRouter",
    "PaintHolding",
    "Translate",
)
_SEEDED_SERVER_PROGRAM = """
import runpy
from tablekeep.table.base_table import BaseTable

def initialize_with_seed(table, database, initialize=BaseTable.__init__):
    initialize(table, database)
    table.seed(1)

BaseTable.__init__ = initialize_with_seed
runpy.run_module("tablekeep", run_name="__main__")
"""
_RUN_AXE_SCRIPT = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return { violations };
}"""
_AXE_OPTIONS_BY_THEME = {
    "dark": {"runOnly": ["color-contrast", "link-in-text-block"]},
    "light": {},
}
"""A theme changes only colours, so the other rules run once."""


def find_browser(playwright):
    if configured := os.environ.get("TABLEKEEP_BROWSER"):
        message = f"TABLEKEEP_BROWSER is {configured!r}, which is not an executable."
        return shutil.which(configured) or pytest.fail(message)
    bundled_path = playwright.chromium.executable_path
    candidates = (*_BROWSER_COMMANDS, *_BROWSER_PATHS, bundled_path)
    if installed_path := next(filter(None, map(shutil.which, candidates)), None):
        return installed_path
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    return (
        bundled_path
        if Path(bundled_path).exists()
        else pytest.fail(NO_BROWSER_MESSAGE, pytrace=False)
    )


def launch_browser(playwright):
    arguments = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
        "--no-proxy-server",
        f"--disable-features={','.join(_DISABLED_FEATURES)}",
    ]
    return playwright.chromium.launch(executable_path=find_browser(playwright), args=arguments)


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def create_seeded_server(data_directory):
    """Return a server at `HOST` on which each table's dice start from the same seed."""
    port, program = find_free_port(), (sys.executable, "-c", _SEEDED_SERVER_PROGRAM)
    url = f"http://{HOST}:{port}/"
    return Server(data_directory, "--url", url, port=port, program=program)


class BrowserSessions:
    """Opens each page in its own browser context, and collects errors in `console_errors`.

    `close` fails on any error that contains none of the strings in `expected_errors`.
    """

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST}:{server.port}/"
        self.contexts, self.console_errors, self.expected_errors = [], [], []

    def open_page(self, url="", device=LAPTOP, init_script="", **options):
        """Open `url`, which is absolute or a fragment such as "#odds=2d6", in a new context."""
        options = {"reduced_motion": "reduce", **device, **options}
        self.contexts.append(context := self.browser.new_context(**options))
        context.set_default_timeout(20_000)
        context.on("console", self._record_console_error)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.on("pageerror", lambda error: self.console_errors.append(str(error)))
        page.goto(url if "://" in url else self.url + url)
        return page

    def open_gm(self, table="", device=LAPTOP, **options):
        """Open the GM's page for the table with id `table`, or the lobby if it is empty."""
        table_parameter = f"&table={table}" if table else ""
        page = self.open_page(f"#host={self.server.host_key}{table_parameter}", device, **options)
        page.locator(".table" if table else "h1").wait_for()
        return page

    def get_link(self, table, link_kind="invite"):
        gm = self.server.connect_gm(table)
        link = gm.send_request("get_links")["links"][0][link_kind]
        gm.close()
        return link

    def open_player(self, table, name, device=PHONE, **options):
        page = self.open_page(self.get_link(table), device, **options)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Take a seat").click()
        page.locator(".table").wait_for()
        return page

    def close(self):
        unexpected_errors = [
            error
            for error in self.console_errors
            if not any(expected in error for expected in self.expected_errors)
        ]
        for context in self.contexts:
            context.close()
        assert not unexpected_errors, unexpected_errors

    def _record_console_error(self, message):
        # A violation of the content security policy is a console error too.
        if message.type == "error":
            self.console_errors.append(f"{message.text} ({message.location['url']})")


def assert_accessible(page):
    """Assert that nothing overflows horizontally, and axe finds no violation in either theme."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    overflowing = page.evaluate(
        """[...document.querySelectorAll("dialog[open], .scrollable")]
            .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)"""
    )
    assert not overflowing
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, options in _AXE_OPTIONS_BY_THEME.items():
        page.emulate_media(color_scheme=scheme)
        wait_for_selector_count(page, f"html[data-theme={scheme}]", 1)
        results = AxeResults(page.evaluate(_RUN_AXE_SCRIPT, options))
        assert not results.violations_count, f"In {scheme}: {results.generate_report()}"
