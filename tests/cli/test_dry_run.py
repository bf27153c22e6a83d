"""`scan --dry-run` and `validate` leave the store and the sinks alone."""

import json
import uuid

import pytest

from sqlfresh.store.store import Store
from tests.store.kept.restoring import restore
from tests.support import clock
from tests.support.postgres import execute
from tests.support.receiver import receiver  # noqa: F401
from tests.support.scripted_project import store  # noqa: F401
from tests.support.shop import MAX_AGE_6H

ORDERS = {"name": "orders", "location": "orders", "freshness": MAX_AGE_6H}


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def stale_shop(shop, receiver):  # noqa: F811
    """A shop whose orders are stale, with a sink of each kind that a scan would call."""
    sinks = [
        {"type": kind, "url": receiver.url} for kind in ("webhook", "heartbeat", "openlineage")
    ]
    shop.configure(ORDERS, sinks=[*shop.config["sinks"], *sinks])
    shop.load("orders", at=-100_000)
    shop.write_config()
    return shop


def test_a_first_dry_run_blocks_and_leaves_no_trace(stale_shop, cli, receiver):  # noqa: F811
    before = files_in(stale_shop.folder)
    outcome = cli("scan", "--dry-run", cwd=stale_shop.folder)
    assert (outcome.exit_code, "orders is stale" in outcome.output) == (1, True)
    assert files_in(stale_shop.folder) == before
    assert receiver.requests == receiver.pings == []


def test_it_does_not_deliver_what_is_waiting(stale_shop, cli, receiver):  # noqa: F811
    receiver.answer = lambda document: 503
    stale_shop.scan(now=0)
    receiver.answer = lambda document: 200
    before, pings = files_in(stale_shop.folder), len(receiver.pings)
    assert cli("scan", "--dry-run", cwd=stale_shop.folder).exit_code == 1
    assert files_in(stale_shop.folder) == before
    assert (receiver.accepted, len(receiver.pings)) == ([], pings)


def test_a_broken_store_is_not_announced(stale_shop, cli, receiver):  # noqa: F811
    (stale_shop.folder / ".sqlfresh/history.db").mkdir(parents=True)
    before = files_in(stale_shop.folder)
    assert "could not be read" in cli("scan", "--dry-run", cwd=stale_shop.folder).output
    assert files_in(stale_shop.folder) == before
    assert receiver.requests == []


def test_it_judges_by_the_store_through_a_login_that_can_only_read(shop, cli, pg_url):
    shop.configure(ORDERS, store=pg_url)
    shop.load("orders", at=0)
    shop.scan(now=1)
    role = f"reader_{uuid.uuid4().hex[:8]}"
    execute(pg_url, f"CREATE ROLE {role} LOGIN PASSWORD 'pw' IN ROLE pg_read_all_data")
    shop.configure(ORDERS, store=pg_url.replace("postgres@", f"{role}:pw@"))
    shop.write_config()
    shop.execute("DELETE FROM orders")  # only the store knows its last time now
    flags = ["--now", clock.at(9).isoformat(), "--format", "json"]
    report = json.loads(cli("scan", "--dry-run", *flags, cwd=shop.folder).stdout)
    assert (report["summary"]["stale"], report["failures"]) == (1, [])


def test_a_pull_request_never_upgrades_the_store(shop, cli, store):  # noqa: F811
    restore(store, "team")
    shop.configure({**ORDERS, "freshness": {"max_age": "9000d"}}, store=store)
    shop.load("orders", at=0)
    shop.write_config()
    validated = cli("validate", cwd=shop.folder)
    assert (validated.exit_code, "older release's format" in validated.stderr) == (0, True)
    scanned = cli("scan", "--dry-run", cwd=shop.folder)
    assert (scanned.exit_code, "a dry run never upgrades it" in scanned.stderr) == (3, True)
    assert "1 fresh" in scanned.stdout
    database = Store(store)
    assert database.needs_upgrade()
    assert cli("scan", cwd=shop.folder).exit_code == 0
    assert not database.needs_upgrade()
    database.close()


def test_it_cannot_be_recorded(stale_shop, cli):
    outcome = cli("scan", "--dry-run", "--record", cwd=stale_shop.folder)
    assert (outcome.exit_code, "can't go with --record" in outcome.stderr) == (2, True)
