"""A real project on a SQLite warehouse, with a clock and a config that a test moves."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
import yaml

import sqlfresh
from tests.support.watcher import at

LIMIT = {"max_age": "6h"}


@contextmanager
def unreadable(file):
    """Put a folder in the file's place for a while."""
    aside = file.rename(file.with_suffix(".aside"))
    file.mkdir()
    yield
    file.rmdir()
    aside.rename(file)


def kinds(events):
    return [event["type"].rpartition(".")[2] for event in events]


class Shop:
    def __init__(self, folder):
        self.folder = folder
        self.config = {
            "connections": {"w": {"url": "sqlite:///w.db", "threads": 1}},
            "defaults": {"incremental_field": "at", "timezone": "UTC"},
            "governance": {"require_freshness": True},
            "sinks": [{"type": "file", "path": "alerts.jsonl"}],
        }

    def sql(self, script):
        with closing(sqlite3.connect(self.folder / "w.db")) as warehouse:
            warehouse.executescript(f"PRAGMA synchronous = OFF; {script}")

    def load(self, table, hour):
        insert = f"INSERT INTO {table} (at) VALUES ('{at(hour)}')"
        self.sql(f"CREATE TABLE IF NOT EXISTS {table} (at); {insert}")

    def watch(self, *sources, **keys):
        self.config |= {"sources": list(sources), **keys}

    def open(self):
        (self.folder / "sqlfresh.yml").write_text(yaml.safe_dump(self.config))
        return sqlfresh.load(self.folder / "sqlfresh.yml")

    def scan(self, hour, **options):
        with self.open() as project:
            return project.scan(now=at(hour), record=True, **options)

    def statuses(self, hour, **options):
        return {one.name: one.freshness_status for one in self.scan(hour, **options).results}

    def current(self):
        with self.open() as project:
            return {one.name: one.freshness_status for one in project.history.current()}

    def incidents(self, **options):
        with self.open() as project:
            return project.history.incidents(**options)

    def sent(self, file="alerts.jsonl"):
        """What a file sink has received, without the events of blocked runs."""
        path = self.folder / file
        events = map(json.loads, path.read_text().splitlines() if path.is_file() else ())
        return [event for event in events if not event["type"].endswith("blocked")]

    def distinct(self, file="alerts.jsonl"):
        """What is left of `sent` for a receiver that drops repeats by their id."""
        return list({event["id"]: event for event in self.sent(file)}.values())

    def told(self):
        return [(event["source"], event["type"].rpartition(".")[2]) for event in self.sent()]

    def fill_store(self, full=True):
        """Make each write of a run fail, as on a full disk, while reads still work."""
        refuse = "CREATE TRIGGER no_room BEFORE INSERT ON sqlfresh_runs "
        refuse += "BEGIN SELECT RAISE(FAIL, 'disk is full'); END"
        with closing(sqlite3.connect(self.folder / ".sqlfresh" / "history.db")) as store:
            store.execute(refuse if full else "DROP TRIGGER no_room")


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop").mkdir()
    return Shop(tmp_path / "shop")
