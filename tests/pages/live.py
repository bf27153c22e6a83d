"""A running dashboard that tests change. It has keys, and stands behind a proxy."""

import re
import time
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sqlfresh
from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.support.servers import wait_until
from tests.support.service import Served

KEYS = [{"key": "öpen sesame", "role": "reader"}, {"key": "on call", "role": "operator"}]
ORDERS = {"name": "orders", "freshness": {"max_age": "1h"}}
MINUTE = timedelta(minutes=1)
LATE = {"freshness": {"max_age": "10m"}}  # for a source on the table `orders`


@dataclass
class Shop:
    folder: Path
    served: Served
    proxy: object
    store: str = ""

    def configure(self, *sources, **more):
        """Returns once the service has read it."""
        seen = self.served.log.count("\nThe config")
        server = {"api_keys": KEYS, "url": self.proxy.url}
        estate.configure(self.folder, self.store, sources, server=server, **more)
        wait_until(lambda: self.served.log.count("\nThe config") > seen)

    def project(self):
        return sqlfresh.load(self.folder / "sqlfresh.yml")

    def scan(self, **options):
        with self.project() as project:
            project.scan(**options)

    def load(self, minutes_ago, table="orders", **options):
        estate.load(self.folder, utc_now() - minutes_ago * MINUTE, table, **options)

    def api(self, verb, path, **options):
        with self.served.client("on call") as client:
            return client.request(verb, path, **options)


on_both_stores = pytest.mark.parametrize("shop", ["sqlite", "postgres"], indirect=True)


def on_orders(name, **keys):
    """Declare a source of any name on the table `orders`."""
    return {"name": name, "location": "orders", **keys}


def sign_in(page, shop, key="on call", place="", clock_ahead=0):
    page.clock.install(time=time.time() + clock_ahead)
    page.goto(shop.proxy.url + place)
    page.get_by_label("API key").fill(key)
    page.keyboard.press("Enter")
    expect(page.locator("main h1")).to_be_visible()


def refresh(page):
    with page.expect_response(re.compile("/pages/")):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_alarm(page, title, text):
    alarm = page.locator(".alarm:visible", has_text=title)
    expect(alarm).to_contain_text(text)
    expect(page).to_have_title(re.compile(f"⚠ {title}"))
    page.evaluate("scrollTo(0, 1e6)")
    expect(alarm).to_be_in_viewport()
