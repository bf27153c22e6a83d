"""A small warehouse with one of every kind of trouble, and a month of real scans of it.

Nothing was scanned or loaded from 25 to 15 days ago. Stripe's loader died 8 days ago.
"""

import sqlite3
from contextlib import closing
from datetime import timedelta

import yaml

import sqlfresh
from sqlfresh.render.html import site
from sqlfresh.util.instants import iso, utc_now

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
SCRIPT = "<script>alert(1)</script>"
ODD = "</article> 100% \"ü\" & a/b#c?'d'+"
STRIPE = ("charges", "invoices", "payouts", "refunds", "disputes")
LOADED = ("orders", "leads", "ledger", "revenue", "stock", "tenants", "retired", "vanishing")
LIMIT = {"max_age": "13h"}
SOURCES = [
    {
        "name": "stripe",
        "discover": [f"main.{table}" for table in STRIPE],
        "owner": "finance",
        "tags": ["pii"],
        "runbook": "https://wiki.example/stripe",
    },
    {"name": "revenue", "depends_on": ["stripe.charges"], "owner": "finance"},
    {"name": "sales.orders", "location": "main.orders", "owner": "sales", "tags": ["pii"]},
    {"name": "presales.leads", "location": "leads", "owner": "sales", "runbook": "javascript:1"},
    {
        "name": "ledger",
        "timezone": "America/New_York",
        "holidays": ["US"],
        "freshness": {"max_age": "14h", "due": "0 6 * * mon-fri"},
    },
    {"name": "stock", "volume": {"min_rows": 10, "min_change": 100}},
    {"name": "tenants", "group_by": "tenant"},
    {"name": "retired", "freshness": None},
    {"name": "vanishing"},
    {"name": "counter", "incremental_field": "id", "incremental_strategy": "batch_value"},
    {"name": "hollow"},
    {"name": SCRIPT, "location": '"<img src=x onerror=alert(2)>"'},
    {"name": ODD, "location": "orders"},
]


def configure(folder, store=None, sources=SOURCES, **more):
    def with_defaults(source):
        place = {} if "discover" in source else {"location": source["name"]}
        return {k: v for k, v in ({"freshness": LIMIT} | place | source).items() if v is not None}

    config = {
        "connections": {"shop": {"url": "sqlite:///shop.db"}},
        "defaults": {"incremental_field": "at", "timezone": "UTC"},
        "sources": [with_defaults(source) for source in sources],
        **({"store": store} if store else {}),
        **more,
    }
    (folder / "sqlfresh.yml").write_text(yaml.safe_dump(config))


def execute(folder, *statements):
    with closing(sqlite3.connect(folder / "shop.db")) as shop, shop:
        shop.execute("PRAGMA synchronous = OFF")
        for statement in statements:
            shop.execute(statement)


def create(folder, *tables):
    columns = "id INTEGER PRIMARY KEY, at TEXT, tenant TEXT"
    execute(folder, *(f"CREATE TABLE {table} ({columns})" for table in tables))


def load(folder, at, *tables, tenant="acme"):
    values = f"(at, tenant) VALUES ('{iso(at)}', '{tenant}')"
    execute(folder, *(f"INSERT INTO {table} {values}" for table in tables))


def report_of(folder):
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        (folder / "report.html").write_text(site.report(project, utc_now()), encoding="utf-8")
    return (folder / "report.html").as_uri()


def build(folder, store=None, **more):
    """Returns the time of the last scan. Each load comes ten minutes before a scan."""
    now = utc_now().replace(microsecond=0)
    create(folder, *STRIPE, *LOADED, "counter", "hollow")
    load(folder, now, "counter")
    artifacts = [{"name": "daily_revenue", "sources": ["sales.orders"]}]
    artifacts.append({"name": "forecast", "sources": ["revenue"]})
    configure(folder, store, artifacts=artifacts, **more)
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        check = project.checks.add("retired", max_age="13h")
        for half_days in (*range(58, 49, -1), *range(30, -1, -1)):
            at = now - half_days * 12 * HOUR
            if half_days == 1:
                project.checks.edit(check.id, state="archived")
                execute(folder, "DROP TABLE vanishing")
            tables = [table for table in LOADED if half_days > 1 or table != "vanishing"]
            load(folder, at - HOUR / 6, *tables, *STRIPE * (half_days >= 16))
            if half_days >= 4:
                load(folder, at - HOUR / 6, "tenants", tenant="<b>globex")
            project.scan(now=at, record=True)
        for artifact in artifacts:
            project.artifacts.record(artifact["name"])
        project.mute("stripe", reason="Upgrade", since=now - 5 * DAY, until=now - 4 * DAY)
        project.mute("hollow", reason="It starts next week", duration="3d")
    return now
