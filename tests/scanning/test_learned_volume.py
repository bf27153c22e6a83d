"""The learned volume check, through scans of a SQLite warehouse. Day 0 is Monday 6 January."""

import json
from datetime import timedelta

import pytest

from sqlfresh.dialects import sqlite
from tests.support import clock
from tests.support.shop import short_type

PAST = range(-35, 0)


def source(name="sales", *, max_age="3d", **volume):
    limits = {"freshness": {"max_age": max_age}}
    return {"name": name, "location": name, "volume": {"learn": True, **volume}, **limits}


def add(shop, *loads, table="sales"):
    """Add loads, each of (the hour of its stamp, its rows, the day that the rows are about)."""
    inserts = (
        f"WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows}) "
        f"INSERT INTO {table} SELECT '{clock.at(hour)}', '{clock.at(24 * day).date()}' FROM n;"
        for hour, rows, day in loads
        if rows
    )
    shop.execute(f"CREATE TABLE IF NOT EXISTS {table} (at, day); {''.join(inserts)}")


def nightly(day, rows=200, lag=1):
    """The load at 05:00 on a day, which brings an earlier day's rows."""
    return 24 * day + 5, rows, day - lag


def scan(shop, day, hour=6):
    (result,) = shop.scan(now=24 * day + hour).results
    return result


def volume_events(shop):
    return [event for event in shop.sent_events() if ".volume." in event["type"]]


@pytest.fixture
def counts(monkeypatch):
    """The counting queries that reach the warehouse."""
    sent, query = [], sqlite._Session.query

    def spy(session, sql):
        sent.extend([sql] * ("COUNT(" in sql))
        return query(session, sql)

    monkeypatch.setattr(sqlite._Session, "query", spy)
    return sent


def test_validate_names_a_day_column_that_the_table_lacks(shop, cli, counts):
    add(shop, nightly(0))
    shop.execute("CREATE TABLE other (at)")
    pattern = {"name": "raw", "discover": "other*", "volume": {"learn": True, "by": "day"}}
    shop.configure(
        source(by="DAY") | {"name": "right"}, source(by="dayy") | {"name": "typo"}, pattern
    )
    shop.write_config()

    outcome = cli("validate", "--format", "json", cwd=shop.folder)

    checked = {entry["name"]: entry for entry in json.loads(outcome.stdout)["sources"]}
    assert (outcome.exit_code, counts) == (3, [])
    assert {name: entry["reason"] for name, entry in checked.items()} == {
        "right": None,
        "typo": "missing_column",
        "raw.other": None,  # only some of a pattern's tables need have it
    }
    assert checked["typo"]["message"].startswith("volume.by: ")
    assert checked["typo"]["message"].endswith("has no column dayy. Did you mean day?")


def test_the_first_scan_finds_a_short_day_and_blocks_the_gate(shop):
    shop.configure(source(by="day"), governance={"require_volume": True})
    add(shop, *map(nightly, PAST), nightly(0, 2))
    report = shop.scan(now=6)
    (result,) = report.results
    assert (result.freshness_status, result.volume_status, report.exit_code) == (
        "fresh",
        "failed",
        1,
    )
    assert result.to_dict()["short_days"] == [{"day": "2025-01-05", "rows": 2, "expected": 200}]
    assert result.message.startswith("5 January has 2 rows; a Sunday usually has about 200.")


def test_a_sparse_day_is_found_though_its_last_row_came_early(shop):
    shop.configure(source())
    add(shop, *((24 * day + hour, 50, day) for day in PAST[:-1] for hour in (0, 8, 16, 23.9)))
    add(shop, (-24, 1, -1), (-12, 1, -1))
    assert [short.rows for short in scan(shop, 0).short_days] == [2]


@pytest.mark.parametrize(
    "harm",
    [
        f"UPDATE sales SET at = '{clock.at(29)}'",
        f"INSERT INTO sales SELECT '{clock.at(29)}', '2025-01-06' FROM sales LIMIT 200; "
        "DELETE FROM sales WHERE day = '2025-01-02'",
    ],
    ids=["old rows restamped", "a partition emptied"],
)
def test_a_day_with_no_rows_is_found(shop, harm):
    shop.configure(source(by="day"))
    add(shop, *map(nightly, range(-35, 1)))
    assert scan(shop, 0).volume_status == "passed"
    shop.execute(harm)
    assert [short.rows for short in scan(shop, 1).short_days] == [0]


def test_a_further_short_day_is_another_event_in_the_same_incident(shop):
    shop.configure(source(by="day"))
    add(shop, *map(nightly, PAST))
    for day, rows in enumerate([2, 200, 3]):
        add(shop, nightly(day, rows))
        scan(shop, day)
    first, second = volume_events(shop)
    assert first["incident_id"] == second["incident_id"]
    assert second["result"]["message"].startswith(
        "7 January has 3 rows; a Tuesday usually has about 200. Also short: 5 January."
    )


@pytest.mark.parametrize(
    ("ending", "says"),
    [("fill", "Now filled"), ("mute", "Muted"), ("wait", "Still short, but past the lookback")],
)
def test_the_ending_says_what_became_of_the_day(shop, ending, says):
    shop.configure(source(by="day", lookback="2d"))
    add(shop, *map(nightly, PAST), nightly(0, 2))
    scan(shop, 0)
    if ending == "fill":
        add(shop, (7, 198, -1))
    elif ending == "mute":
        with shop.open() as project:
            project.mute("sales", since=clock.at(-24), duration="1d", reason="Shops were closed")
    else:
        add(shop, nightly(1), nightly(2))
    assert scan(shop, 2 * (ending == "wait"), 8).short_days == ()
    _, recovered = volume_events(shop)
    assert recovered["type"] == "source.volume.recovered"
    assert says in recovered["result"]["message"]
    assert "5 January. Last modified" in recovered["result"]["message"]


@pytest.mark.parametrize("lag", [0, 1, 2])
def test_a_day_is_counted_once_and_judged_when_its_rows_have_usually_come(shop, counts, lag):
    shop.configure(source(by="day"))
    add(shop, *(nightly(day, lag=lag) for day in range(-35, 1)))
    statuses = [scan(shop, 0).volume_status, scan(shop, 1, 1).volume_status]
    add(shop, nightly(1, lag=lag))
    statuses += [scan(shop, 1, hour).volume_status for hour in (6, 12)]
    assert (set(statuses), len(counts)) == ({"passed"}, 2)


@pytest.mark.parametrize("by", [None, "day"])
def test_a_late_load_that_catches_up_is_only_stale(shop, by):
    shop.configure(source(by=by, max_age="26h"))
    add(shop, *map(nightly, range(-35, 1)))
    assert [scan(shop, day, 9).freshness_status for day in (0, 1, 2)] == ["fresh", "stale", "stale"]
    add(shop, *(nightly(3, lag=lag) for lag in (1, 2, 3)))
    scan(shop, 3)
    add(shop, nightly(4))
    assert (scan(shop, 4).volume_status, volume_events(shop)) == ("passed", [])


def test_rows_that_are_restamped_are_not_lost_but_deleted_ones_are(shop):
    shop.configure(source("resynced"), source("emptied"))
    for table in ("resynced", "emptied"):
        add(shop, *map(nightly, range(-35, 1)), table=table)
    shop.scan(now=6)
    for table in ("resynced", "emptied"):
        add(shop, nightly(1), table=table)
    shop.execute(f"UPDATE resynced SET at = '{clock.at(29)}'")
    shop.execute("DELETE FROM emptied WHERE day = '2025-01-02'")
    assert [result.volume_status for result in shop.scan(now=30).results] == ["passed", "failed"]


def test_a_table_that_is_rewritten_whole_is_held_to_its_size(shop):
    shop.configure(source())
    results = []
    for day, rows in enumerate([500, 510, 490, 505, 5, 500]):
        shop.execute("DROP TABLE IF EXISTS sales")
        add(shop, nightly(day, rows))
        results.append(scan(shop, day))
    assert [result.volume_status for result in results[3:]] == ["passed", "failed", "passed"]
    assert "On 10 January the table had 5 rows; it usually has about 500." in results[4].message


def test_a_holiday_and_tables_with_nothing_to_learn_from_are_silent(shop):
    holiday = source(by="day") | {"holidays": ["2025-01-05"]}
    timeless = source("timeless") | {"incremental_field": None}
    shop.configure(holiday, source("tiny"), source("static"), timeless)
    add(shop, *map(nightly, PAST), nightly(0, 2))
    add(shop, *(nightly(day, 3) for day in PAST[:-1]), nightly(0, 3), table="tiny")
    add(shop, nightly(-20), table="static")
    add(shop, table="timeless")
    report = shop.scan(now=6)
    assert not report.failures
    for result in report.results:
        assert result.volume_status != "failed"
        assert "volume" not in result.message
        assert "rows" not in result.message


def test_a_count_that_fails_names_the_cause_and_leaves_the_freshness_verdict(shop):
    shop.configure(source(by="dya"))
    add(shop, nightly(0))
    report = shop.scan(now=6)
    (result,) = report.results
    assert (result.freshness_status, result.volume_status) == ("fresh", "not_asserted")
    assert "could not be counted by day: sales has no column dya" in result.message.replace(
        "main.", ""
    )
    assert report.exit_code == 3


def test_explain_and_sql_show_the_days_and_the_count(shop, cli):
    shop.configure(source(by="day"))
    add(shop, *map(nightly, PAST), nightly(0, 2))
    scan(shop, 0)
    with shop.open() as project:
        last = project.checks.explain("sales").to_dict()["volume_days"][-1]
    assert last == {
        "day": "2025-01-05",
        "rows": 2,
        "expected": 200,
        "lower_bound": 120,
        "short": True,
        "is_size": False,
    }
    shown = " ".join(cli("checks", "explain", "sales", cwd=shop.folder).output.split())
    assert "Sun 2025-01-05 2 200 120 short" in shown
    assert "to count rows */ SELECT day_number, COUNT(*)" in cli("sql", cwd=shop.folder).output


def test_growth_is_asked_only_over_days_with_a_load_due(shop):
    deadline = {"freshness": {"max_age": "8h", "due": "0 6 * * mon-fri"}}
    shop.configure(source() | deadline | {"volume": {"min_change": 1}})
    statuses = []
    for day in range(3, 9):  # from Thursday; the second Tuesday's load is missing
        add(shop, nightly(day, 10 * (day in (3, 4, 7))))
        statuses += [scan(shop, day, hour).volume_status for hour in (5.5, 7)]
    assert statuses[2:] == ["passed"] * 8 + ["failed"] * 2


def test_a_moved_baseline_is_no_recovery_of_the_rows(shop):
    shop.configure(source() | {"volume": {"min_change_percent": -10}})
    add(shop, nightly(0, 1003))
    scan(shop, 0)
    shop.execute("DELETE FROM sales WHERE rowid > 101")
    assert [scan(shop, day).volume_status for day in (1, 2)] == ["failed", "passed"]
    message = volume_events(shop)[-1]["result"]["message"]
    assert "The rows did not come back: it has 101, and had 1,003." in message


def test_time_filter_narrows_the_days_and_written_bounds_say_that_it_does_not_narrow_them(shop):
    kept = {"time_filter": "day <> '2025-01-03'"}
    shop.configure(source(by="day", min_rows=50) | kept)
    add(shop, *map(nightly, range(-35, 1)))
    result = scan(shop, 0)
    assert [short.day for short in result.short_days] == [clock.MONDAY.date() - timedelta(3)]
    assert "bounds count all rows, not only those that time_filter keeps" in result.message


def test_a_load_that_came_just_before_midnight_leaves_no_short_day(shop):
    shop.configure(source())
    add(shop, *((24 * day + (-0.1 if day == -2 else 0.1), 200, day) for day in range(-35, 1)))
    assert scan(shop, 0).volume_status == "passed"


def test_a_failure_ends_when_an_edit_leaves_nothing_to_judge(shop):
    shop.configure(source() | {"volume": {"min_rows": 500}})
    add(shop, nightly(0))
    scan(shop, 0)
    shop.configure(source())
    scan(shop, 0, 7)
    assert [short_type(event) for event in volume_events(shop)] == ["failed", "unchecked"]


def test_people_hear_of_each_short_day_and_of_how_the_failure_ended(shop, receiver):
    chat = {"type": "apprise", "url": receiver.url.replace("http", "json", 1)}
    shop.configure(source(by="day", lookback="2d"), sinks=[chat])
    add(shop, *map(nightly, PAST))
    for day, rows in enumerate([2, 3, 200, 200]):
        add(shop, nightly(day, rows))
        scan(shop, day)
    first, second, ending = (str(request) for request in receiver.requests)
    assert "5 January has 2 rows" in first
    assert "6 January has 3 rows" in second
    assert "past the lookback" in ending


@pytest.mark.parametrize("by", [None, "day"])
def test_a_first_scan_at_midnight_does_not_make_each_verdict_a_day_late(shop, by):
    shop.configure(source(by=by))
    add(shop, *map(nightly, PAST))
    for day, rows in enumerate([200, 200, 2]):
        scan(shop, day, hour=0.5)
        add(shop, nightly(day, rows))
        result = scan(shop, day)
    # By its load time, a day is finished at midnight.
    assert (result if by else scan(shop, 3, hour=0.5)).volume_status == "failed"


def test_people_hear_in_one_message_that_loads_are_back_and_that_a_day_is_missing(shop, receiver):
    chat = {"type": "apprise", "url": receiver.url.replace("http", "json", 1)}
    shop.configure(source(by="day", max_age="26h"), sinks=[chat])
    add(shop, *map(nightly, PAST))
    for hour in (0, 8, 28):
        scan(shop, 0, hour)
    add(shop, nightly(1))
    for hour in (5.5, 6.5, 7.5, 8.5):
        scan(shop, 1, hour)
    stale, back = (message["message"] for message in receiver.accepted)
    assert "sales: stale" in stale
    assert "sales: recovered" in back
    assert "5 January has 0 rows" in back


def test_a_short_day_of_a_view_is_no_second_message(shop, receiver):
    chat = {"type": "apprise", "url": receiver.url.replace("http", "json", 1)}
    add(shop, *map(nightly, PAST), nightly(0, 2))
    shop.execute("CREATE VIEW clean AS SELECT * FROM sales")
    shop.configure(source(by="day"), source("clean", by="day"), sinks=[chat])
    shop.scan(now=6, select=["sales"])
    assert [result.volume_status for result in shop.scan(now=7).results] == ["failed"] * 2
    assert len(receiver.accepted) == 1


def test_a_small_rewrite_is_found_on_its_day_by_hourly_scans(shop):
    shop.configure(source())
    add(shop, (-22, 500, -1))
    for day in range(6):
        scan(shop, day, hour=0.5)
        shop.execute("DELETE FROM sales")
        add(shop, (24 * day + 2.1, 10 if day == 5 else 500, day))
        scan(shop, day, hour=2.5)  # it may be in mid-rewrite
        result = scan(shop, day, hour=3.5)
    assert [short.rows for short in result.short_days] == [10]
