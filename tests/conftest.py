"""A browser for the tests that need one."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser():
    names = ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"these tests need one of {names} on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def tab(browser):
    """A page that reaches loopback only. A test fails on any other request or script error."""
    faults = []

    def refuse(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        yield page
    assert not faults
