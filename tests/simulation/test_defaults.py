"""A team runs `init`, adds a chat and a holiday, and goes on call for 24 days.

With SQLFRESH_SIMULATION=long the story is told with several seeds; `-s` shows its figures.
"""

import os
from dataclasses import dataclass, field

import pytest

import sqlfresh
from sqlfresh.model.check_kinds import PROBLEM_KINDS
from tests.simulation.warehouse import DAY, Warehouse, time
from tests.support.clock import at
from tests.support.vendors import URLS, vendors  # noqa: F401

SEEDS = range(1, 6) if os.environ.get("SQLFRESH_SIMULATION") == "long" else [1]
FIRST_DAY, DAYS = 63, 24  # a Monday
HOLIDAY = 17  # a Thursday


def on(day, hour=0):
    """The hour of a day of the story, whose day 0 is a Monday."""
    return (FIRST_DAY + day) * DAY + hour


@dataclass
class Incident:
    """Something goes wrong with a table or a schema, and may show in what is made from it."""

    what: str
    where: str
    start: int
    hours: int
    also: tuple = ()
    noticed: bool = False
    messages: list = field(default_factory=list)

    def covers(self, source, hour, days_after):
        is_its = source.startswith((self.where, *self.also))
        return is_its and self.start <= hour <= self.start + self.hours + days_after * DAY


def incidents():
    return [
        Incident("pause", "app.sessions", on(3, 9), 10),
        Incident("pause", "stripe", on(9, 10), 8),
        Incident("1% of the rows", "feeds.sales", on(10), DAY, ("marts.sales_by_store",)),
        Incident("1% of the rows", "events.clicks", on(11), DAY),
        Incident(
            "pause", "feeds.returns", on(12), DAY, ("marts.returns",)
        ),  # and that day never comes
        Incident("restamps old rows", "feeds.footfall", on(13), DAY),
        Incident("loses a partition", "events.pageviews", on(14, 12), 1),
        Incident("slips", "feeds.weather", on(10), 14 * DAY),
        Incident("renames its column", "feeds.shipments", on(15, 11), 20),
        Incident("pause", "marts.payments", on(15), 2 * DAY),
        Incident("pause", "hubspot", on(16, 10), 6),
        Incident("pause", "stripe.balance_transaction", on(18, 8), 12),
        Incident("pause", "ads", on(19), DAY),
        Incident("pause", "ops.queue_depth", on(19, 6), 8),
        Incident("1% of the rows", "feeds.inventory", on(20), DAY),
        Incident("pause", "app", on(21, 10), 6, ("marts.orders", "marts.payments")),
        Incident("pause", "feeds.ledger", on(22), DAY, ("marts.ledger",)),
    ]


def stage(warehouse, incident, hour):
    """Make an incident happen, in one of its hours or in the one after it."""
    table, is_first = incident.where, hour == incident.start
    is_over = hour == incident.start + incident.hours
    if incident.what in ("pause", "restamps old rows"):
        (warehouse.paused.discard if is_over else warehouse.paused.add)(table)
    if incident.what == "1% of the rows":
        warehouse.share[table] = 1 if is_over else 0.01
    elif incident.what == "slips":
        warehouse.late[table] = (hour - incident.start) // DAY * 40 / 60
    elif incident.what == "loses a partition" and is_first:
        warehouse.execute(f"TRUNCATE {table}_{hour // DAY - 4}")
    elif incident.what == "restamps old rows" and hour % DAY == 3:
        newest = f"business_date = (SELECT max(business_date) FROM {table})"
        warehouse.execute(f"UPDATE {table} SET _loaded_at = {time(hour + 0.1)} WHERE {newest}")
    elif incident.what == "renames its column" and (is_first or is_over):
        names = ("_loaded_at", "load_time")[:: 1 if is_first else -1]
        warehouse.execute(f"ALTER TABLE {table} RENAME {' TO '.join(names)}")


def harmless_events(warehouse, hour):
    if hour == on(5, 15):  # a backfill of an old month
        old = f"SELECT store, business_date - 90, {time(hour + 0.2)} FROM feeds.returns LIMIT 3000"
        warehouse.execute(f"INSERT INTO feeds.returns {old}")
    if hour == on(8, 12):  # a resync stamps every row anew
        tables = ("tickets", "comments", "users", "groups", "brands")
        stamp = f"_sdc_batched_at = {time(hour + 0.1)}"
        warehouse.execute(*(f"UPDATE zendesk.{table} SET {stamp}" for table in tables))
    if hour in (on(12, 3), on(12, 4)):  # a connector skips a run at night, and catches up
        (warehouse.paused.add if hour == on(12, 3) else warehouse.paused.discard)("stripe.customer")
    warehouse.late["feeds.ledger"] = 1 if hour // DAY == FIRST_DAY + 8 else 0  # an hour late


@pytest.mark.timeout(900)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_month_on_what_init_writes(seed, pg_url, tmp_path, cli, vendors):  # noqa: F811
    warehouse = Warehouse(pg_url, seed, FIRST_DAY + DAYS + 1, holiday=FIRST_DAY + HOLIDAY)
    for day in range(FIRST_DAY):
        warehouse.run(range(day * DAY, (day + 1) * DAY))

    assert "60 tables in 9 schemas" in cli("init", pg_url, cwd=tmp_path).stdout
    config = tmp_path / "sqlfresh.yml"
    holiday = f"defaults:\n  holidays: [{at(on(HOLIDAY)).date()}]"
    chat = f"sinks: [{{type: apprise, url: '{URLS['slack']}'}}]\n"
    config.write_text(config.read_text().replace("defaults:", holiday) + chat)

    staged = incidents()
    with sqlfresh.load(config) as project, warehouse.connection:
        for hour in range(on(0), on(DAYS)):
            for incident in staged:
                if incident.start <= hour <= incident.start + incident.hours:
                    stage(warehouse, incident, hour)
            harmless_events(warehouse, hour)
            warehouse.run([hour])
            heard = len(vendors.chat)
            project.scan(now=at(hour + 0.5), record=True)
            for message in vendors.chat[heard:]:
                subjects = [line.partition(":")[0] for line in message.splitlines()]
                for incident in staged:
                    if any(incident.covers(subject, hour, days_after=9) for subject in subjects):
                        incident.messages.append((hour, message))
        events = project.history.events(limit=1000)

    false_alarms = set()
    for event in (event for event in events if event.type in PROBLEM_KINDS):
        hour = (event.time - at(0)).total_seconds() // 3600
        causes = [i for i in staged if i.covers(event.source, hour, days_after=2)]
        for incident in causes:
            incident.noticed = True
        if not causes:
            false_alarms.add((event.source, hour / DAY - FIRST_DAY, event.result.message))
    missed = [incident.where for incident in staged if not incident.noticed]
    messages = {incident.where: len(incident.messages) for incident in staged}
    print(f"missed {missed}; false alarms {sorted(false_alarms)}; {len(vendors.chat)} messages")
    print(f"messages for each incident: {messages}")
    assert len(missed) <= 1
    assert len(false_alarms) <= 3
    assert len(vendors.chat) <= 3 * (len(staged) - len(missed))
