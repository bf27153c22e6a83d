"""Headless Chromium, and the services and reports that all tests of the pages share."""

import itertools
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pages import estate
from tests.pages.live import KEYS, ORDERS, Shop
from tests.pages.proxy import proxy_to
from tests.support.servers import require
from tests.support.service import serving

expect.set_options(timeout=30_000)

MAINTENANCE = {"select": ["ledger"], "cron": "0 22 * * sat", "for": "6h", "timezone": "Asia/Tokyo"}
_numbers = itertools.count()


@pytest.fixture(scope="module")
def browser():
    """A Chromium that can resolve no host but 127.0.0.1."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = require(installed, "Chromium is not installed")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[only_loopback])


@pytest.fixture
def page(browser):
    """A page that fails the test on a script error, CSP violation, dialog or outside request."""
    context = browser.new_context()
    page, errors = context.new_page(), []

    def on_console(message):
        # Some tests make a request fail on purpose.
        if not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def on_dialog(dialog):
        errors.append(dialog.message)
        dialog.dismiss()

    def on_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            errors.append(request.url)

    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("dialog", on_dialog)
    page.on("request", on_request)
    yield page
    context.close()
    assert errors == []


# The estate, which no test changes


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The estate's folder, and the time of its last scan."""
    folder = tmp_path_factory.mktemp("estate")
    return folder, estate.build(folder, maintenance=[MAINTENANCE])


@pytest.fixture(scope="session")
def report(built):
    return estate.report_of(built[0])


@pytest.fixture(scope="session")
def dashboard(built):
    with serving(built[0]) as served:
        yield served.url


@pytest.fixture(scope="session")
def proxied(tmp_path_factory, postgres):
    """The same estate with a PostgreSQL store, behind a proxy."""
    folder = tmp_path_factory.mktemp("proxied")
    estate.build(folder, postgres.new_database(), maintenance=[MAINTENANCE])
    with serving(folder) as served, proxy_to(served.url) as proxy:
        yield proxy.url


@pytest.fixture(params=["dashboard", "proxied", "report"])
def url(request):
    return request.getfixturevalue(request.param)


# A service that tests change


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    estate.create(folder, "orders")
    estate.configure(folder, sources=[ORDERS], server={"api_keys": KEYS})
    with serving(folder) as served, proxy_to(served.url) as proxy:
        yield Shop(folder, served, proxy)


@pytest.fixture
def shop(service, request):
    """A new store, with one scan of a table that is 58 minutes old and may be an hour."""
    service.store = f"sqlite:///{service.folder}/{next(_numbers)}.db"
    if getattr(request, "param", None) == "postgres":
        service.store = request.getfixturevalue("pg_url")
    service.proxy.is_cut_off = False
    service.configure(ORDERS)
    estate.execute(service.folder, "DELETE FROM orders")
    service.load(58)
    assert service.api("POST", "/v1/batch-runs").status_code == 201
    return service
