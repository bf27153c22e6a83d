"""What the learner does with dead feeds, slipping jobs, and sources that have shown no load yet."""

from datetime import timedelta
from itertools import pairwise

import pytest

from sqlfresh.model.checks import Check
from tests.support.clock import at
from tests.support.scripted_project import make_reading
from tests.support.sources import declare_source

DAY = 24
LEARNS = {"name": "orders", "location": "orders", "learn": True}


def insert(shop, hours):
    rows = ", ".join(f"('{at(hour)}')" for hour in hours)
    shop.execute(f"CREATE TABLE IF NOT EXISTS orders (at); INSERT INTO orders VALUES {rows}")


@pytest.mark.parametrize(("every", "dead_for"), [(1, 84), (1, 400), (7, 70)])
def test_a_feed_that_died_long_before_the_first_scan_is_flagged_like_any_other(
    shop, every, dead_for
):
    insert(shop, [DAY * day + 4.1 for day in range(0, 92, every)])
    shop.configure(LEARNS)
    days = range(91 + dead_for, 100 + dead_for)
    seen = [shop.scan_statuses(now=DAY * day + 12)["orders"] for day in days]
    assert seen == ["warning"] * 8 + ["stale"]


def test_a_value_in_every_minute_gets_a_limit_of_hours_within_a_day(shop):
    insert(shop, [minute / 60 for minute in range(0, 14 * DAY * 60, 5)])
    shop.configure(LEARNS)
    limits = []
    for hour in range(14 * DAY, 15 * DAY):
        insert(shop, [hour + minute / 60 for minute in range(1, 61)])
        (result,) = shop.scan(now=hour + 1.005).results
        limits.append(timedelta(seconds=result.max_age_seconds))
    assert limits[0] > timedelta(days=2)
    assert limits[-1] < timedelta(hours=3)
    assert shop.sent_events() == []


def scan_around_loads(project, loads):
    """Scan just before each load, and just after it. Return the results from before."""
    before = []
    for last, load in pairwise(loads):
        before.append(project.scan_result(now=load - 0.1, loaded=last))
        project.scan(now=load + 0.1, loaded=load)
    return before


def test_a_daily_load_that_slips_warns_three_hours_past_its_usual_time(make_project):
    project = make_project(declare_source("orders", learn=True))
    slips = [0] * 25 + [day * 40 / 60 for day in range(1, 7)]
    results = scan_around_loads(project, [DAY * day + 4 + slip for day, slip in enumerate(slips)])
    assert [result.freshness_status for result in results[-4:]] == ["fresh"] * 2 + ["warning"] * 2
    assert results[-1].message.endswith("it usually loads at 04:00, and is over 3 hours late.")
    assert project.event_types() == ["warning"]
    result = project.scan_result(now=DAY * 30 + 12, loaded=DAY * 30 + 8)
    assert result.message.endswith("It usually loads at 04:00, and came 4 hours later.")
    assert project.scan_result(now=DAY * 31 + 5, loaded=DAY * 31 + 4).freshness_status == "fresh"


def test_a_lasting_new_time_is_followed(make_project):
    project = make_project(declare_source("orders", learn=True))
    results = scan_around_loads(project, [DAY * day + (4 if day < 25 else 9) for day in range(42)])
    statuses = [result.freshness_status for result in results[24:]]
    assert statuses[:2] == ["stale", "warning"]
    assert set(statuses[12:]) == {"fresh"}
    assert project.event_types() == ["stale", "recovered", "warning", "recovered"]


@pytest.mark.parametrize(
    "reading",
    [
        make_reading(signal="changes", reason="no_change_seen", detail="No write yet."),
        make_reading(signal="none", reason="no_time_source"),
        make_reading(reason="empty"),
        make_reading(loaded=-900),
    ],
)
def test_waiting_for_a_first_load_is_silent_and_after_eight_days_is_said_once(
    make_project, reading
):
    project = make_project(declare_source("orders", learn=True))
    for day in range(8):
        result = project.scan_result(now=DAY * day, readings=reading)
    assert result.freshness_status == ("unchecked" if reading.modified_at else "not_asserted")
    assert (project.event_types(), list(project.history.incidents())) == ([], [])
    for day in (8, 9):
        result = project.scan_result(now=DAY * day, readings=reading)
    assert (result.freshness_status, result.reason) == ("unchecked", "no_load_seen")
    assert "o load has been seen in 8 days" in result.message
    assert project.scan_result(now=DAY * 10, loaded=DAY * 10).reason == "learning"
    assert project.scan_result(now=DAY * 19, loaded=DAY * 10).reason == "no_load_seen"
    assert (project.event_types(), list(project.history.incidents())) == (["unchecked"], [])


def test_an_outage_of_a_table_dated_by_changes_is_announced_as_stale_and_as_nothing_else(
    make_project,
):
    def written_before(hour):
        return make_reading(loaded=hour - 1, signal="changes", modified_before=at(hour))

    project = make_project(declare_source("orders", freshness=Check(timedelta(hours=6))))
    results = [project.scan_result(now=hour, readings=written_before(1)) for hour in range(1, 10)]
    assert results[6].reason == "scans_too_far_apart"
    assert project.event_types() == ["stale"]


def test_scans_that_are_far_too_rare_for_a_limit_are_announced(make_project):
    project = make_project(declare_source("orders", freshness=Check(timedelta(hours=6))))
    project.scan(now=24, readings=make_reading(loaded=0, signal="changes", modified_before=at(24)))
    assert project.event_types() == ["not_asserted"]


def test_a_monthly_job_keeps_its_limit_when_scans_see_its_next_run(shop):
    days = [day for day in range(125) if at(DAY * day).day <= 5]
    insert(shop, [DAY * day + 8.1 for day in days if day < 62])
    shop.configure(LEARNS)
    for day in range(62, 95):
        if day in days:
            insert(shop, [DAY * day + 8.1])
        assert shop.scan_statuses(now=DAY * day + 12) == {"orders": "fresh"}


def test_the_times_of_events_do_not_say_when_a_table_usually_loads(shop):
    insert(shop, [minute / 60 for minute in range(0, (30 * DAY + 9) * 60, 7)])
    shop.configure(LEARNS)
    for day in range(31, 41):
        shop.scan(now=DAY * day + 8)
        insert(shop, [DAY * day + 9 - minute / 60 for minute in range(0, DAY * 60, 7)])
        shop.scan(now=DAY * day + 10)
    assert shop.sent_events() == []


def test_stamps_that_are_copied_hours_later_raise_nothing_on_the_first_night(shop):
    insert(shop, [DAY * day + 4.1 for day in range(31)])
    shop.execute("ALTER TABLE orders RENAME at TO _loaded_at; CREATE TABLE mart (_loaded_at)")
    shop.execute(f"INSERT INTO mart SELECT * FROM orders WHERE _loaded_at < '{at(DAY * 30)}'")
    shop.config["defaults"] = {"incremental_field": "_loaded_at", "learn": True}
    mart = {"name": "mart", "location": "mart", "depends_on": "orders"}
    shop.configure({"name": "orders", "location": "orders"}, mart)
    assert shop.scan_statuses(now=DAY * 30 + 8) == {"orders": "fresh", "mart": "fresh"}
