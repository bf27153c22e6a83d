"""A real project with a real store, whose readings a test makes up. It needs no warehouse.

    project = make_project(ORDERS, REFUNDS)
    project.scan(now=10, loaded=0)  # at hour 10, both were last loaded at hour 0
    project.scan(now=11, loaded={"orders": 0, "refunds": 11})
    project.scan(now=12, loaded={"orders": 12}, readings={"refunds": failure("timeout")})

All times are hours, as in `clock.py`.
"""

import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource
from sqlfresh.project import Project
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import read_sources
from sqlfresh.scanning.judge import judge_scan
from sqlfresh.scanning.listings import Listing
from sqlfresh.scanning.resolve import resolve
from sqlfresh.scanning.snapshot import load_snapshot
from sqlfresh.scanning.views import with_graph
from tests.support import clock


def make_reading(*, loaded=None, signal="field", **fields):
    """Return a Reading of a source that was last loaded at the hour `loaded`.

    `fields` are any others of Reading's. The scan that is given it sets `observed_at`.
    """
    modified_at = None if loaded is None else clock.at(loaded)
    return Reading(clock.MONDAY, signal, modified_at, **fields)


def failure(reason, *, detail="No.", **fields):
    """Return the Reading of a read that failed."""
    return make_reading(reason=reason, detail=detail, **fields)


class ScriptedProject(Project):
    """A Project whose `scan` is given its readings. Every other step of the scan is real.

    `store` is a URL, or None for no history. `settings` are further fields of Settings.
    """

    def __init__(self, *sources, store, folder=None, **settings):
        self._temporary_folder = tempfile.TemporaryDirectory()
        folder = folder or Path(self._temporary_folder.name)
        super().__init__(Settings(folder, sources, store=store, **settings))

    @property
    def store(self):
        return self.history.store

    def scan(self, *, now, loaded=None, readings=None, sources=None, select=None, record=True):
        """Scan at the hour `now`, and return the report.

        loaded: the hour of every source's last load, or a dict of hours by source name. In the
            dict, "*" stands for each source that is not named.
        readings: for what an hour can't say, a `failure()` or a `make_reading()`. Give one for
            every source, or a dict of them by source name.
        sources: the sources that exist in this scan, if not those that the project was made with.
            List the tables that `discover` finds. Listing the pattern itself makes it fail.
        select: scan only these sources, as `--select` does.
        """
        sources = select or sources or self.settings.sources
        scan_time = clock.at(now)
        readings = {
            name: replace(reading, observed_at=scan_time)
            for name, reading in _readings_by_name(sources, loaded, readings).items()
        }
        settings, listings = self._settings_and_listings(sources, partial=bool(select))
        selection = Selection([source.name for source in select] if select else ())
        store = self.store if settings.store else None
        snapshot = load_snapshot(store, settings)
        plan = resolve(settings, selection, listings, snapshot, scan_time)
        plan = with_graph(self.settings, plan, snapshot)
        # The plan adds the tables that have vanished. The real reader gives each its error.
        vanished = [source for source in plan.sources if source.name not in readings]
        with Pools() as pools:
            readings |= read_sources(vanished, lambda: scan_time, pools=pools)
        scan = judge_scan(
            self.settings, store, snapshot, plan, readings, scan_time, lambda: scan_time
        )
        return self.scanner.record(scan) if record else scan.report

    def scan_result(self, **arguments):
        """Scan a project that has a single source, and return that source's result."""
        (result,) = self.scan(**arguments).results
        return result

    def scan_after_each_load(self, *, at):
        """Load the only source at each of these hours and scan at once. Return the results."""
        return [self.scan_result(now=hour, loaded=hour) for hour in at]

    def event_types(self):
        """Return the short type of each stored event, oldest first."""
        return [event.short_type for event in reversed(self.history.events(limit=1000))]

    def _settings_and_listings(self, sources, *, partial):
        """Return the config in which these sources exist, and what each of its patterns finds."""
        given = {source.name: source for source in sources if isinstance(source, DeclaredSource)}
        declared = given | {
            source.name: source
            for source in self.settings.sources
            if source.name not in given and (source.is_pattern or partial)
        }
        tables = [source for source in sources if source.name not in given]
        listings = {
            name: Listing(error=ReadError("denied", "No."))
            if name in given
            else Listing([table for table in tables if table.discovered_by == name])
            for name, source in declared.items()
            if source.is_pattern
        }
        return replace(self.settings, sources=tuple(declared.values())), listings


def _readings_by_name(sources, loaded, readings):
    """Merge a scan's `loaded` and `readings`, and check that they cover exactly its sources."""
    hours, readings = _as_dict(loaded), _as_dict(readings)
    assert hours.keys().isdisjoint(readings), "a source is in both `loaded` and `readings`"
    given = {name: make_reading(loaded=hour) for name, hour in hours.items()} | readings
    names = [source.name for source in sources]
    if default := given.pop("*", None):
        given = dict.fromkeys(names, default) | given
    assert given.keys() == set(names), f"the scan needs a reading for each of {names}, and no more"
    return {name: given[name] for name in names}


def _as_dict(value):
    if value is None:
        return {}
    return value if isinstance(value, dict) else {"*": value}


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    """The URL of a store that doesn't exist yet, on each engine in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("pg_url")
    return f"sqlite:///{tmp_path}/history.db"


@pytest.fixture
def make_project(store):
    """Makes ScriptedProjects that share one store, as successive edits of a config would."""
    with ExitStack() as projects:

        def make(*sources, **settings):
            return projects.enter_context(ScriptedProject(*sources, store=store, **settings))

        yield make
