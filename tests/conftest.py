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
        loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[loopback_only])


@pytest.fixture(scope="session")
def profile(browser):
    """One profile for all tabs, so that its cache holds the scripts and fonts."""
    options = {"viewport": {"width": 1280, "height": 850}, "reduced_motion": "reduce"}
    with browser.new_context(has_touch=True, **options) as context:
        yield context


@pytest.fixture
def tab(profile):
    """A test fails on a script error, or on a request to any host but this one."""
    faults = []

    def check(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            faults.append(f"outside request: {request.url}")

    with profile.new_page() as page:
        page.set_default_timeout(60_000)
        page.on("request", check)
        page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        yield page
    assert not faults
