"""Limits from a source's own past, through the library, on real engines."""

import random
import sqlite3
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

import sqlfresh
from sqlfresh.cli import main
from sqlfresh.model.schedule import DAY, HOUR
from tests.support.engines import mariadb
from tests.support.feeds import FIRST_DAY, SCHEDULES, loads
from tests.support.lakes import FolderLake, lines

START = FIRST_DAY.replace(tzinfo=UTC).timestamp()
SUNDAY = 62.6  # the day of the first scan
WEEKDAYS = {"weekdays": lambda weekday, hour: weekday < 5 and hour == 5}


class Warehouse:
    """SQLite tables whose rows each have a time, and arrive at another."""

    def __init__(self, folder, tables, column="updated_at", spell=int, keys=""):
        self.db = sqlite3.connect(folder / "w.db", isolation_level=None)
        self.db.execute("PRAGMA synchronous = off")
        self.waiting, self.spell = {name: list(rows) for name, rows in tables.items()}, spell
        config = "connections: {db: {url: 'sqlite:///w.db'}}\nsources:\n"
        for name in tables:
            self.db.execute(f'CREATE TABLE "{name}" ({column} UNIQUE)')
            config += (
                f"- {{name: {name}, location: '\"{name}\"', incremental_field: {column}, "
                f"learn: true{keys}}}\n"
            )
        (folder / "sqlfresh.yml").write_text(config)
        self.project = sqlfresh.load(folder / "sqlfresh.yml")

    def scan(self, day):
        now = START + day * DAY
        self.db.execute("BEGIN")
        for name, rows in self.waiting.items():
            new = [(self.spell(time),) for time, arrives in rows if arrives <= now]
            self.db.executemany(f'INSERT OR IGNORE INTO "{name}" VALUES (?)', new)
            rows[:] = [row for row in rows if row[1] > now]
        self.db.execute("COMMIT")
        self.report = self.project.scan(now=datetime.fromtimestamp(now, UTC), record=True)
        return {result.name: result for result in self.report.results}

    def statuses(self, first_day, last_day, hours=5):
        """The statuses that each source has in scans every few hours."""
        seen = {name: set() for name in self.waiting}
        for step in range(int((last_day - first_day) * 24 / hours)):
            for name, result in self.scan(first_day + step * hours / 24).items():
                seen[name].add(result.freshness_status)
        return seen


@pytest.fixture
def warehouse(tmp_path):
    made = []

    def make(tables, **how):
        made.append(Warehouse(tmp_path, tables, **how))
        return made[0]

    yield make
    made[0].project.close()
    made[0].db.close()


def prompt(runs, days=84):
    return [(time, time) for time in loads(runs, days)]


def nightly(times, hour=6):
    """Each day's rows are loaded on the next morning."""
    return [(time, (time // DAY + 1) * DAY + hour * HOUR) for time in times]


def test_regular_tables_have_a_limit_in_the_first_scan_and_raise_nothing(warehouse):
    house = warehouse({name: prompt(runs) for name, runs in (SCHEDULES | WEEKDAYS).items()})
    first = house.scan(SUNDAY)
    assert {(r.freshness_status, r.check_origin) for r in first.values()} == {("fresh", "learned")}
    assert all("provisional_limit" in result.caveats for result in first.values())
    assert first["daily"].max_age_seconds == pytest.approx(26.4 * HOUR, rel=0.01)
    assert f"{first['office hours'].expected_by:%a %H}" == "Mon 10"
    assert "provisional limit from the past of hourly" in house.report.notices[0]
    assert house.project.checks.explain("office hours").in_words == (
        "Loads hourly, 09:00 to 17:00, Monday to Friday. Next expected by Monday 10:20."
    )

    assert house.statuses(SUNDAY + 0.1, SUNDAY + 15, hours=6) == {n: {"fresh"} for n in first}
    assert not any(check.provisional for check in house.project.checks.list())


def test_a_table_that_died_last_week_warns_and_is_stale_after_eight_days_of_scans(warehouse):
    dead = {name: prompt(runs, 56) for name, runs in (SCHEDULES | WEEKDAYS).items()}
    house = warehouse(dead | {"events": nightly(range(int(START), int(START + 56 * DAY), 600))})
    days = [{r.freshness_status for r in house.scan(SUNDAY + n).values()} for n in range(10)]
    assert days == [{"warning"}] * 8 + [{"stale"}] * 2


def test_event_times_that_are_loaded_nightly_raise_no_alarm(warehouse):
    everything, chance = range(int(START + 30 * DAY), int(START + 84 * DAY), 300), random.Random(1)
    office = [t for t in everything if (t - START) // DAY % 7 < 5 and 9 <= t // HOUR % 24 < 17]
    tables = {
        "all day": nightly(everything),
        "at noon": nightly(everything, hour=12),
        "office": nightly(office),
        "sparse": nightly(t + chance.randrange(300) for t in everything if chance.random() < 0.15),
        "rollup": nightly(t for t in everything if t % HOUR == 0),
    }
    house = warehouse(tables, column="created_at")
    assert house.statuses(SUNDAY, SUNDAY + 16, hours=5) == {name: {"fresh"} for name in tables}
    # The day's allowance has given way to the delay that scans measured.
    assert house.scan(SUNDAY + 16)["all day"].max_age_seconds < 36 * HOUR


def test_a_past_that_scans_contradict_never_makes_a_table_stale(warehouse):
    """Its events come all week, and are loaded on Wednesdays."""
    times = range(int(START), int(START + 91 * DAY), 1800)
    weekly = [
        (t, START + ((t - START - 2 * DAY) // (7 * DAY) + 1) * 7 * DAY + 2 * DAY) for t in times
    ]
    house = warehouse({"t": weekly})
    assert house.statuses(58.5, 74, hours=12) == {"t": {"fresh", "warning"}}
    assert house.statuses(74, 90, hours=12) == {"t": {"fresh"}}


def iso(time):
    return datetime.fromtimestamp(time, UTC).isoformat()


@pytest.mark.parametrize(
    ("spell", "keys", "hours"),
    [
        (float, "", 26.4),
        (lambda time: int(time * 1000), "", 26.4),
        (lambda time: str(int(time)), "", 26.4),
        (iso, "", 26.4),
        (lambda time: iso(time)[:19].replace("T", " "), "", 26.4),
        (lambda time: iso(time)[:10], "", 50.4),
        (lambda time: int(iso(time)[:10].replace("-", "")), "", 50.4),
        (lambda time: iso(time)[:10].replace("-", "/"), ", time_format: '%Y/%m/%d'", None),
    ],
)
def test_each_way_of_writing_a_time(warehouse, spell, keys, hours):
    house = warehouse({"t": prompt(SCHEDULES["daily"])}, spell=spell, keys=keys)
    result = house.scan(SUNDAY)["t"]
    assert result.max_age_seconds == (hours and pytest.approx(hours * HOUR, rel=0.01))


def test_the_past_is_read_once_even_if_it_taught_nothing(warehouse):
    daily = prompt(SCHEDULES["daily"])
    house = warehouse({"t": daily[60:]})
    assert house.scan(SUNDAY)["t"].reason == "learning"
    house.waiting["t"] += daily[:60]
    assert house.scan(SUNDAY + 1)["t"].reason == "learning"


def scan_once(folder, connection, source, now):
    (folder / "sqlfresh.yml").write_text(
        f"connections: {{db: {connection}}}\nsources: [{{name: t, learn: true, {source}}}]\n"
    )
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        return project.scan(now=now, record=True).results[0]


@pytest.mark.parametrize("engine", ["postgres", "duckdb"])
@pytest.mark.parametrize(
    ("value", "hours"),
    [
        ("moment", 6.6),
        ("CAST(moment AS TIMESTAMP)", 6.6),
        ("CAST(EXTRACT(EPOCH FROM moment) AS BIGINT)", 6.6),
        ("CAST(moment AS DATE)", 50.4),
    ],
)
def test_typed_columns(request, tmp_path, engine, value, hours):
    create = (
        f"SET TimeZone = 'UTC'; CREATE TABLE t AS SELECT {value} AS loaded_at FROM generate_series("
        "TIMESTAMPTZ '2025-02-03 00:00:00Z', TIMESTAMPTZ '2025-04-06 12:00:00Z', INTERVAL '6 hours'"
        ") AS series(moment)"
    )
    if engine == "postgres":
        import psycopg

        url = request.getfixturevalue("pg_url")
        with psycopg.connect(url) as db:
            db.execute(create)
    else:
        import duckdb

        url = "duckdb:///w.duckdb"
        with duckdb.connect(tmp_path / "w.duckdb") as db:
            db.execute(create)
    now = datetime(2025, 4, 6, 13, tzinfo=UTC)
    result = scan_once(
        tmp_path, f"{{url: '{url}'}}", "location: t, incremental_field: loaded_at", now
    )
    assert (result.freshness_status, result.max_age_seconds) == ("fresh", round(hours * HOUR))


def test_if_the_past_cannot_be_read_the_verdict_stands_and_learning_waits(tmp_path):
    with sqlite3.connect(tmp_path / "w.db") as db:
        db.execute("CREATE TABLE t (at)")
        times = [iso(time) for time in loads(SCHEDULES["daily"], 63)]
        db.executemany("INSERT INTO t VALUES (?)", [(t,) for t in [*times, "2025-03-01 unknown"]])
    db.close()
    now = datetime.fromisoformat(times[-1]) + timedelta(hours=1)
    result = scan_once(
        tmp_path, "{url: 'sqlite:///w.db'}", "location: t, incremental_field: at", now
    )
    assert (result.freshness_status, result.reason) == ("unchecked", "learning")


def test_a_delta_tables_commits_are_its_past(tmp_path):
    for version, time in enumerate(loads(SCHEDULES["daily"], 12, late=1)):
        actions = [
            {"commitInfo": {"timestamp": int(time * 1000)}},
            {"metaData": {"id": "t"}},
            {"add": {"path": f"{version}.parquet", "dataChange": True}},
        ]
        FolderLake(tmp_path).put(f"t/_delta_log/{version:020}.json", lines(*actions))
    now = datetime.fromtimestamp(time + 2 * DAY, UTC)
    result = scan_once(tmp_path, "{type: files}", "path: t", now)
    assert (result.freshness_status, result.max_age_seconds) == ("warning", round(26.4 * HOUR))


@pytest.mark.engines
def test_mariadb(request, tmp_path):
    server = mariadb(request.config)
    database = server.new_database()
    server.execute(
        "CREATE TABLE t AS SELECT TIMESTAMP '2025-02-03 00:00:00' + INTERVAL 6 * seq HOUR "
        "AS loaded_at FROM seq_0_to_250",
        database,
    )
    connection, now = f"{{url: '{server.url(database)}'}}", datetime(2025, 4, 6, 13, tzinfo=UTC)
    result = scan_once(tmp_path, connection, "location: t, incremental_field: loaded_at", now)
    assert (result.freshness_status, result.max_age_seconds) == ("fresh", round(6.6 * HOUR))


def test_a_muted_outage_teaches_nothing(warehouse):
    times = [
        t
        for t in loads(SCHEDULES["daily"], 63, late=1)
        if (t - START) // DAY not in (50, 54, 57, 60)
    ]
    house = warehouse({"t": [(time, time) for time in times]}, column="loaded_at")
    assert house.scan(SUNDAY)["t"].max_age_seconds > 48 * HOUR
    since, until = (datetime.fromtimestamp(START + day * DAY, UTC) for day in (49.3, 61.1))
    house.project.mute(["t"], since=since, until=until, reason="The source was being moved.")
    house.scan(SUNDAY + 0.6)
    assert house.scan(SUNDAY + 0.7)["t"].max_age_seconds == round(26.4 * HOUR)


def test_init_learns_and_sql_shows_the_query_of_the_past(warehouse, tmp_path, monkeypatch):
    house = warehouse({name: prompt(SCHEDULES["daily"]) for name in ("t", "t__dbt_tmp")}, spell=iso)
    house.scan(SUNDAY)
    (tmp_path / "new").mkdir()
    monkeypatch.chdir(tmp_path / "new")
    assert CliRunner().invoke(main, ["init", "sqlite:///../w.db"]).exit_code == 0
    assert "/* once, to learn from */ SELECT MIN(" in CliRunner().invoke(main, ["sql"]).output
    with sqlfresh.load("sqlfresh.yml") as project:
        [result] = project.scan(now=house.report.started_at).results
    assert (result.name, result.freshness_status) == ("main.t", "fresh")
