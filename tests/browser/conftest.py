"""Shares a server and a browser between tests. Each test creates its own table."""

import sqlite3  # noqa: F401 - before Playwright, whose C++ library is too old for some builds of it

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import BrowserSessions, create_seeded_server, launch_browser

expect.set_options(timeout=20_000)


# Playwright runs an event loop in this thread, so it must stop before other packages' tests start.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with create_seeded_server(tmp_path_factory.mktemp("tables")) as server:
        yield server


@pytest.fixture
def sessions(browser, server):
    """Browser sessions. The test fails if a page or the server logs an unexpected error."""
    previous_errors = server.stderr_text
    sessions = BrowserSessions(browser, server)
    yield sessions
    sessions.close()
    assert server.stderr_text == previous_errors
