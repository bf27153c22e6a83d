"""Renders all pages as one file that works offline. Budgets keep it quick to write and to open."""

from datetime import datetime
from typing import Any, get_args

from sqlalchemy import Connection

from sqlfresh.history import incident_search
from sqlfresh.history.service_levels import Grouping
from sqlfresh.project import Project
from sqlfresh.render.html.alarms import ServiceFaults, alarms_of
from sqlfresh.render.html.artifacts import artifact_rows
from sqlfresh.render.html.date_ranges import MONTH
from sqlfresh.render.html.incidents import stories
from sqlfresh.render.html.levels import level_tables
from sqlfresh.render.html.overview import overview_of
from sqlfresh.render.html.periods import DEFAULT_PERIOD, offered_periods
from sqlfresh.render.html.plot import bar_of
from sqlfresh.render.html.source import source_pages
from sqlfresh.render.html.templating import render
from sqlfresh.render.html.views import ProjectView, load_view
from sqlfresh.store import runs, timelines

_MIN_FULL_PAGES, _MAX_FULL_PAGES = 20, 200  # only the most urgent sources get a full page
_MAX_RESULTS = 100_000  # plotted in one report
_MAX_SOURCES_TIMES_PAGES = 100_000
_MIN_LIST_LIMIT, _MAX_LIST_LIMIT = 100, 1000  # the entries of each long list on a full page
_MAX_SOURCES_TIMES_ENTRIES = 50_000
_MAX_INCIDENTS = 500
_MAX_LEVELS = 14_000  # sources times periods


def report(project: Project, now: datetime) -> str:
    """Render the overview, the incidents, the service levels and every source's page."""
    view = load_view(project.history, now)
    sources = list(view.sources.values())
    with project.history.store.read() as connection:
        scans = runs.scans_since(connection, now - MONTH)
        budget = min(_MAX_RESULTS // (scans + 1), _MAX_SOURCES_TIMES_PAGES // (len(sources) + 1))
        full = max(_MIN_FULL_PAGES, min(budget, _MAX_FULL_PAGES))
        month = (now - MONTH).timestamp(), now.timestamp()
        stretches = timelines.stretches(connection, *month, [src.state for src in sources[full:]])
        past = _incidents_and_levels(connection, view)
    budget = _MAX_SOURCES_TIMES_ENTRIES // (len(sources) + 1)
    list_limit = max(_MIN_LIST_LIMIT, min(budget, _MAX_LIST_LIMIT))
    return render(
        "report.html",
        view=view,
        saved=True,
        is_operator=False,
        list_limit=list_limit,
        alarms=[alarm for alarm in alarms_of(view, ServiceFaults()) if alarm.is_on(now)],
        overview=overview_of(view),
        artifacts=artifact_rows(project, view),
        pages=source_pages(project, view, sources[:full], project.checks.list(), MONTH, list_limit),
        full=full,
        brief=[
            (source, bar_of([*stretches[source.state.id], *source.untimed_stretch], *month))
            for source in sources[full:]
        ],
        **past,
    )


def _incidents_and_levels(connection: Connection, view: ProjectView) -> dict[str, Any]:
    periods = offered_periods(connection, view.now)
    found = incident_search.search(
        connection, incident_search.IncidentFilter(), None, _MAX_INCIDENTS
    )
    # With many sources, the default period and the last whole month are the ones to keep.
    months = [period for period in periods if period.is_month]
    default = next(period for period in periods if period.key == DEFAULT_PERIOD)
    by_need = dict.fromkeys([default, *months[1:2], *months, *periods])
    # A loader's table takes more room in the rest of the file.
    size = len(view.states) + sum(bool(source.loader) for source in view.sources.values()) // 2
    kept = list(by_need)[: max(1, _MAX_LEVELS // max(1, size))]
    return {
        "incident_periods": periods,
        "found": found,
        "incidents_with_page": {incident.id for incident in found.incidents},
        "stories": stories(connection, view, found.incidents),
        "refusal": None,
        "level_periods": [period for period in periods if period in kept],
        "tables": [
            table
            for period in kept
            for table in level_tables(connection, view, period, get_args(Grouping))
        ],
    }
