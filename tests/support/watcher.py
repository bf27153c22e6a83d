"""Runs scans against a real store, with readings that a test makes up."""

import uuid
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.rules.gate import blockers
from sqlfresh.rules.verdict import JudgeInput, judge
from sqlfresh.scanning.memory import Memory

HOUR = timedelta(hours=1)
MONDAY = datetime(2025, 1, 6, tzinfo=UTC)


def at(hours):
    """Hours since a Monday's midnight."""
    return MONDAY + hours * HOUR


class Watcher:
    def __init__(self, store, *sources, **settings):
        self.settings = Settings(Path(), sources, store=store, **settings)
        self.memory = Memory(self.settings)

    history = property(lambda self: self.memory.history)
    checks = property(lambda self: self.memory.checks)

    def scan(self, hour, *found, sources=None, complete=True, record=True):
        """`found` has for each source the hour of its last update, or the fields of its Reading."""
        sources = sources or self.settings.sources
        readings = {
            source.name: _reading(hour, one) for source, one in zip(sources, found, strict=True)
        }
        evidence = {one.name: JudgeInput(readings[one.name], one.freshness) for one in sources}
        notices = []
        if self.settings.store:
            evidence, notices = self.memory.recall(sources, readings)
        results = tuple(judge(source, evidence[source.name]) for source in sources)
        blocking = blockers(self.settings.gate, sources, results)
        report = Report(
            run_id=str(uuid.uuid4()),
            started_at=at(hour),
            finished_at=at(hour),
            results=results,
            blocked=bool(blocking),
            blocked_by=frozenset(result.name for result in blocking),
        )
        if record:
            notices += self.memory.record(report, sources, evidence, complete=complete)
        return replace(report, notices=tuple(notices))

    def result(self, hour, found):
        return self.scan(hour, found).results[0]

    def feed(self, updates):
        """A scan right after each update."""
        return [self.result(hour, hour) for hour in updates]

    def events(self):
        return [event.short_type for event in reversed(self.history.events(limit=1000))]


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
        watcher.memory.close()
