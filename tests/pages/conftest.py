"""Headless Chromium, with pages that fail their test on any complaint."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import require

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = require(shutil.which("chromium"), "Chromium is not installed")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[only_loopback])


@pytest.fixture
def page(browser):
    """A script's error, a breach of the page's policy, a dialog or a request to elsewhere fails."""
    context = browser.new_context()
    page, complaints = context.new_page(), []
    refused = "Failed to load resource"  # which is what some tests are about
    page.on("console", lambda said: said.text.startswith(refused) or complaints.append(said.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
    own = ("file:", "data:", "http://127.0.0.1:")
    page.on("request", lambda sent: sent.url.startswith(own) or complaints.append(sent.url))
    yield page
    context.close()
    assert complaints == []
