"""Creates the demo: a small SQLite shop, with two weeks of history from backdated scans."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

from sqlfresh.errors import ConfigError
from sqlfresh.model.results import Report
from sqlfresh.project import load
from sqlfresh.util.instants import iso, utc_now

_HOUR = timedelta(hours=1)
_HOURS_OF_HISTORY = 14 * 24
_NEW_YORK = ZoneInfo("America/New_York")
# How many hours ago a connector wrote to its busy, its rare and its static table.
_CONNECTOR = {"charges": range(1, 450, 4), "refunds": (77, 189, 333), "plans": (449,)}
_HEADER = "# Made by `sqlfresh demo`"
_DEMO_FILES = ("sqlfresh.yml", "shop.db", ".sqlfresh/history.db")


def run_demo(folder: Path, progress: Callable[[int, int], None] | None = None) -> Report:
    """Create the demo in `folder`, replay its history, and return a scan of the present."""
    now = utc_now().replace(microsecond=0)
    project = load(_write_config(folder))
    loads = sorted(_loads(now), key=lambda row: row[0], reverse=True)
    hours_ago = range(_HOURS_OF_HISTORY, 0, -4)
    with closing(sqlite3.connect(folder / "shop.db")) as shop, project:
        shop.execute("PRAGMA synchronous = OFF")
        shop.execute("CREATE TABLE countries AS SELECT 'NZ' AS code")
        for table in {table for _, table, *_ in loads}:
            shop.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, updated_at, tenant)")

        def load_until(moment: datetime) -> None:
            with shop:
                while loads and loads[-1][0] <= moment:
                    _, table, *row = loads.pop()
                    shop.execute(f"INSERT INTO {table} (updated_at, tenant) VALUES (?, ?)", row)

        for done, hours in enumerate(hours_ago):
            load_until(now - hours * _HOUR)
            project.scan(now=now - hours * _HOUR, record=True)
            if progress:
                progress(done, len(hours_ago))
        load_until(now)
        project.mute("inventory", since=now - 4 * _HOUR, duration="1d", reason="Moving the ERP")
        project.artifacts.record("daily_revenue")
        return project.scan()


def _write_config(folder: Path) -> Path:
    """Write the demo's config. It replaces an earlier demo, but refuses to touch other files."""
    config = folder / "sqlfresh.yml"
    try:
        is_demo = config.exists() and config.read_bytes().startswith(_HEADER.encode())
        existing = [name for name in (*_DEMO_FILES, "sqlfresh.yaml") if (folder / name).exists()]
        if existing and not is_demo:
            raise ConfigError(f"{folder / existing[0]} is not the demo's. Name another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in _DEMO_FILES:
            (folder / name).unlink(missing_ok=True)
        config.write_bytes(files(__package__).joinpath("demo.yml").read_bytes())
    except OSError as error:
        raise ConfigError(f"The demo can't be made in {folder}: {error.strerror}.") from None
    return config


def _loads(now: datetime) -> Iterator[tuple[datetime, str, object, str | None]]:
    """Yield each row's arrival time, table, `updated_at` in that table's format, and tenant."""
    for hours in range(_HOURS_OF_HISTORY + 120):
        at = now - hours * _HOUR - timedelta(minutes=12 + hours * 7 % 11)
        if not 200 < hours < 216:  # an outage last week
            yield at, "orders", iso(at), None
        paid = at - timedelta(minutes=25)
        yield paid, "payments", int(paid.timestamp()), None
        if hours >= 30 and hours % 6 == 0:
            yield at, "contacts", iso(at), None
        if hours >= 10 and hours % 6 == 4 and not 280 < hours < 292:
            yield at, "inventory", iso(at), None
        if hours % 24 == 7:
            sessions = 2 if hours == 55 else 190 + hours * 13 % 21  # a short day, two days ago
            loaded = now - hours * _HOUR - timedelta(minutes=17)
            yield from [(loaded, "web_sessions", int(loaded.timestamp() * 1000), None)] * sessions
        if hours % 3 == 0:
            yield at, "customer_360", iso(at), None
        for tenant in ("acme", "globex", "initech", "umbrella"):
            if hours % 2 == 0 and (tenant != "initech" or hours >= 9):
                yield at, "events", iso(at), tenant
        for table, hours_ago in _CONNECTOR.items():
            if hours in hours_ago:
                yield at, table, iso(at), None
        local = at.astimezone(_NEW_YORK)
        if local.hour in (3, 4) and local.weekday() < 5:
            yield at, "ledger", f"{local:%Y-%m-%d %H:%M:%S}", None
