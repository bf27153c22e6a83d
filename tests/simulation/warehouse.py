"""A PostgreSQL warehouse of 60 tables, and the jobs that fill it hour by hour.

Hours count from a Monday's midnight, as in `clock.py`. Each job returns the SQL of one hour.
"""

import math
import random
from collections import defaultdict

import psycopg

from tests.support.clock import at

DAY = 24
STAMPS = {
    "stripe": "_fivetran_synced timestamptz",
    "hubspot": "_dlt_load_id text",
    "ads": "_airbyte_extracted_at timestamptz",
    "zendesk": "_sdc_batched_at timestamptz",
}
# Rows that change in an hour: in office hours, and at other times. 0 is a static table.
CONNECTOR_TABLES = {
    "stripe.charge": (14, 4),
    "stripe.balance_transaction": (14, 5),
    "stripe.customer": (5, 0.2),
    "stripe.invoice": (3, 0.1),
    "stripe.payout": (0.15, 0),
    "stripe.refund": (0.4, 0.05),
    "stripe.dispute": (0.03, 0),
    "stripe.plan": (0.03, 0),
    "stripe.coupon": (0.01, 0),
    "stripe.product": (0.02, 0),
    "stripe.currency": (0, 0),
    "stripe.tax_rate": (0, 0),
    "hubspot.deals": (3, 0),
    "hubspot.contacts": (12, 0),
    "hubspot.companies": (1, 0),
    "hubspot.engagements": (20, 0),
    "hubspot.tickets": (0.3, 0),
    "hubspot.owners": (0.01, 0),
    "hubspot.pipelines": (0, 0),
    "ads.campaign_stats": (4, 4),
    "ads.keyword_stats": (12, 12),
    "ads.campaigns": (0.02, 0),
    "ads.ad_groups": (0.08, 0),
    "ads.accounts": (0, 0),
    "zendesk.tickets": (6, 0.5),
    "zendesk.comments": (15, 1),
    "zendesk.users": (1, 0.1),
    "zendesk.groups": (0.01, 0),
    "zendesk.brands": (0, 0),
}
# An app's replica, and a stream: rows an hour at the busiest time of day.
APP_TABLES = {
    "orders": 25,
    "order_items": 50,
    "users": 8,
    "sessions": 70,
    "payments": 25,
    "reviews": 3,
}
STREAMS = ("events.clicks", "events.pageviews")
# Hand-made feeds: the hours at which they load, on which days, and how many rows.
FEEDS = {
    "feeds.sales": ((4,), "daily", 200),
    "feeds.returns": ((5,), "daily", 120),
    "feeds.footfall": ((3,), "daily", 150),
    "feeds.weather": ((4,), "daily", 48),
    "feeds.ledger": ((6,), "working days", 300),
    "feeds.fx_rates": ((16,), "working days", 3),
    "feeds.shipments": (range(0, DAY, 3), "daily", 30),
    "feeds.partners": ((7,), "mondays", 80),
    "feeds.payroll": ((8,), "start of month", 90),
}
OTHERS = """
    CREATE TABLE stripe.fivetran_audit (_fivetran_synced timestamptz);
    CREATE TABLE hubspot._dlt_loads (load_id text, inserted_at timestamptz);
    CREATE TABLE hubspot.deals__line_items AS SELECT 'a' AS _dlt_parent_id;
    ALTER TABLE hubspot.deals ADD closedate timestamptz DEFAULT now() + interval '30 days';
    CREATE TABLE app.schema_migrations (version text);
    CREATE TABLE app.countries AS SELECT 'NL' AS code;
    CREATE TABLE feeds.inventory (sku int, _loaded_at timestamptz);
    CREATE TABLE ops.queue_depth (depth int);
    CREATE TABLE ops.price_list (sku int);
    CREATE TABLE ops.regions AS SELECT 'EU' AS region;
    CREATE VIEW marts.orders AS SELECT * FROM app.orders;
    CREATE VIEW marts.ledger AS SELECT * FROM feeds.ledger;
    CREATE VIEW marts.stores AS SELECT DISTINCT store FROM feeds.footfall;
    CREATE VIEW marts.latest_rates AS SELECT * FROM feeds.fx_rates;
    CREATE MATERIALIZED VIEW marts.payments AS SELECT id, created_at FROM app.payments;
    CREATE MATERIALIZED VIEW marts.sales_by_store AS
        SELECT store, count(*) FROM feeds.sales GROUP BY 1;
    CREATE MATERIALIZED VIEW marts.returns AS SELECT * FROM feeds.returns;
    CREATE MATERIALIZED VIEW marts.users AS SELECT count(*) FROM app.users;
"""
MATERIALIZED = ("marts.payments", "marts.sales_by_store", "marts.returns", "marts.users")


def time(hour):
    return f"timestamptz '{at(hour)}'"


def series(count):
    return f"FROM generate_series(1, {count}) n"


class Warehouse:
    """Set `paused`, `share` and `late` to make things go wrong. They take tables or schemas."""

    def __init__(self, url, seed, days, holiday):
        self.connection = psycopg.connect(url, autocommit=True)
        self.random, self.holiday = random.Random(seed), holiday
        self.paused = set()  # nothing is written; connectors and the replica catch up later
        self.share = {}  # of the rows that arrive
        self.late = {}  # hours, for a feed
        self.backlog = defaultdict(int)
        self.level = {}
        self.execute(*self._tables(days), OTHERS)

    def execute(self, *statements):
        # The server publishes its counts of writes a second late, and no hour here lasts that long.
        self.connection.execute(";".join([*statements, "SELECT pg_stat_force_next_flush()"]))

    def run(self, hours):
        """Run the jobs of these hours."""
        jobs = self._connectors, self._replica, self._streams, self._feeds, self._undated
        self.execute(*(sql for hour in hours for job in jobs for sql in job(hour)))
        if any(hour % DAY == 9 for hour in hours):
            due = (view for view in MATERIALIZED if self._runs(view))
            self.execute(*(f"REFRESH MATERIALIZED VIEW {view}" for view in due))

    def _tables(self, days):
        for schema in (*STAMPS, "app", "events", "feeds", "ops", "marts"):
            yield f"CREATE SCHEMA {schema}"
        for table in CONNECTOR_TABLES:
            yield f"CREATE TABLE {table} (id serial PRIMARY KEY, {STAMPS[table.partition('.')[0]]})"
            yield f"INSERT INTO {table} SELECT -n, {self._stamp(table, 0)} {series(9)}"
        for table in APP_TABLES:
            columns = "id serial PRIMARY KEY, created_at timestamptz, updated_at timestamptz"
            yield f"CREATE TABLE app.{table} ({columns}); CREATE INDEX ON app.{table} (updated_at)"
        for table in STREAMS:
            yield f"CREATE TABLE {table} (event_at timestamptz) PARTITION BY RANGE (event_at)"
            for day in range(days):
                bounds = f"FROM ({time(day * DAY)}) TO ({time((day + 1) * DAY)})"
                yield f"CREATE TABLE {table}_{day} PARTITION OF {table} FOR VALUES {bounds}"
            yield f"CREATE INDEX ON {table} (event_at)"
        for table in FEEDS:
            yield f"CREATE TABLE {table} (store int, business_date date, _loaded_at timestamptz)"

    def _connectors(self, hour):
        runs = {"stripe": True, "hubspot": True, "ads": hour % DAY == 3, "zendesk": hour % 6 == 0}
        in_office = self._is_working_day(hour) and 9 <= hour % DAY <= 17
        for position, (table, (busy, quiet)) in enumerate(CONNECTOR_TABLES.items()):
            self.backlog[table] += self._rows(table, hour, busy if in_office else quiet)
            if runs[table.partition(".")[0]] and self._runs(table) and self.backlog[table]:
                stamp = self._stamp(table, hour + 0.05 + position / 600 + self.random.random() / 30)
                column, rows = STAMPS[table.partition(".")[0]].split()[0], self.backlog.pop(table)
                new = f"SELECT {stamp} {series(rows - rows // 4)}"
                yield f"INSERT INTO {table} ({column}) {new}"
                changed = self._recent(table, rows // 4)
                yield f"UPDATE {table} SET {column} = {stamp} WHERE {changed}"

    def _replica(self, hour):
        """Rows of the half hours around this one, since scans run at half past."""
        for name, peak in APP_TABLES.items():
            table = f"app.{name}"
            self.backlog[table] += self._rows(table, hour, peak * self._traffic(hour))
            if self._runs(table) and (rows := self.backlog.pop(table)):
                times = f"SELECT {time(hour + 0.5)} - n * interval '1h' / {rows + 1} AS t"
                new = f"SELECT t, t FROM ({times} {series(rows)}) AS new"
                yield f"INSERT INTO {table} (created_at, updated_at) {new}"
                changed = self._recent(table, rows // 3)
                yield f"UPDATE {table} SET updated_at = {time(hour + 0.2)} WHERE {changed}"

    def _streams(self, hour):
        for table in filter(self._runs, STREAMS) if hour else ():
            rows = max(1, self._rows(table, hour, 60 * self._traffic(hour)))
            times = f"{time(hour + 0.495)} - n * interval '1h' / {rows}"
            yield f"INSERT INTO {table} SELECT {times} FROM generate_series(0, {rows - 1}) n"

    def _feeds(self, hour):
        is_due = {
            "daily": True,
            "working days": self._is_working_day(hour),
            "mondays": hour // DAY % 7 == 0,
            "start of month": at(hour).day <= 5,
        }
        for table, (hours, days, rows) in FEEDS.items():
            late = self.late.get(table, 0)
            if (hour - round(late)) % DAY in hours and is_due[days] and self._runs(table):
                weekend = 0.7 if hour // DAY % 7 >= 5 else 1
                count = max(1, self._rows(table, hour, rows * weekend))
                day = at(hour - DAY if days == "daily" and len(hours) == 1 else hour).date()
                loaded_at = time(hour + 0.08 + self.random.random() / 10)
                yield f"INSERT INTO {table} SELECT n % 9, '{day}', {loaded_at} {series(count)}"
        if hour % DAY == 2:  # rewritten whole
            count = round(500 * self.share.get("feeds.inventory", 1)) + self.random.randrange(20)
            yield "DELETE FROM feeds.inventory"
            yield f"INSERT INTO feeds.inventory SELECT n, {time(hour + 0.1)} {series(count)}"

    def _undated(self, hour):
        if self._runs("ops.queue_depth"):
            yield f"INSERT INTO ops.queue_depth VALUES ({hour})"
        if hour % DAY == 1:
            yield f"TRUNCATE ops.price_list; INSERT INTO ops.price_list SELECT n {series(50)}"

    def _runs(self, table):
        return self.paused.isdisjoint((table, table.partition(".")[0]))

    def _is_working_day(self, hour):
        return hour // DAY % 7 < 5 and hour // DAY != self.holiday

    def _traffic(self, hour):
        """The share of the peak: low at night, lower at weekends, and lowest on the holiday."""
        by_day = 0.3 if hour // DAY == self.holiday else 1 if self._is_working_day(hour) else 0.6
        return by_day * (0.55 - 0.45 * math.cos((hour % DAY - 3) * math.tau / DAY))

    def _rows(self, table, hour, usual):
        """Draw a count of rows. Each day has a level of its own, about 10% off the usual one."""
        level = self.level.setdefault((table, hour // DAY), self.random.lognormvariate(0, 0.1))
        mean, rows = usual * level * self.share.get(table, 1), 0
        while (mean := mean - self.random.expovariate(1)) > 0:
            rows += 1
        return rows

    def _recent(self, table, count):
        """A condition for so many of a table's latest 500 rows."""
        offsets = [self.random.randrange(500) for _ in range(count)]
        return f"id IN (SELECT (SELECT max(id) FROM {table}) - unnest(ARRAY{offsets}::int[]))"

    def _stamp(self, table, hour):
        return f"'{at(hour).timestamp():.6f}'" if table.startswith("hubspot") else time(hour)
