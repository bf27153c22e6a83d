"""Runs the real steps of a scan on a real store, with readings that a test makes up."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from sqlfresh.model.readings import Reading
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Unreadable
from sqlfresh.project import Project

HOUR = timedelta(hours=1)
MONDAY = datetime(2025, 1, 6, tzinfo=UTC)


def at(hours):
    """Hours since a Monday's midnight."""
    return MONDAY + hours * HOUR


class Watcher:
    def __init__(self, store, *sources, **settings):
        self.settings = Settings(Path(), sources, store=store, **settings)
        self.project = Project(self.settings)

    history = property(lambda self: self.project.history)
    checks = property(lambda self: self.project.checks)
    store = property(lambda self: self.history.store)

    def scan(self, hour, *found, sources=None, complete=True, record=True):
        """`found` has for each source the hour of its last update, or the fields of its Reading."""
        sources = [_scanned(source) for source in sources or self.settings.sources]
        readings = {
            source.name: _reading(hour, one) for source, one in zip(sources, found, strict=True)
        }
        scanner, now = self.project.scanner, at(hour)
        report, inputs = scanner.judge(sources, readings, self.settings.gate, now, lambda: now)
        return scanner.record(report, sources, inputs, complete=complete) if record else report

    def result(self, hour, found):
        return self.scan(hour, found).results[0]

    def feed(self, updates):
        """A scan right after each update."""
        return [self.result(hour, hour) for hour in updates]

    def events(self):
        return [event.short_type for event in reversed(self.history.events(limit=1000))]


def _scanned(source):
    if not isinstance(source, DeclaredSource):
        return source
    return source.source(
        Unreadable(source.location, "denied", "No.") if source.is_pattern else None
    )


def _reading(hour, found):
    fields = found if isinstance(found, dict) else {"modified_at": at(found)}
    return Reading(at(hour), **{"signal": "field", **fields})


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    """The URL of a store that doesn't exist yet, on each engine."""
    if request.param == "postgres":
        return request.getfixturevalue("pg_url")
    return f"sqlite:///{tmp_path}/history.db"


@pytest.fixture
def watch(store):
    """Makes Watchers that share one store, as successive edits of a config would."""
    made = []

    def make(*sources, **settings):
        made.append(Watcher(store, *sources, **settings))
        return made[-1]

    yield make
    for watcher in made:
        watcher.project.close()
