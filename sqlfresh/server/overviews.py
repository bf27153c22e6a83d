"""Caches the dashboard's overview for all viewers, as a large one takes a second to render."""

from dataclasses import replace
from datetime import datetime
from threading import Lock
from typing import NamedTuple

from sqlalchemy import func, select

from sqlfresh.mutes import queries
from sqlfresh.mutes.schedule import windows
from sqlfresh.project import Project
from sqlfresh.render.html import site
from sqlfresh.render.html.alarms import Alarm, ServiceFaults, alarms_of
from sqlfresh.render.html.artifacts import ArtifactRow, artifact_rows
from sqlfresh.render.html.views import ProjectView, load_view
from sqlfresh.store import runs, schema, states
from sqlfresh.util.instants import LATEST


class _Entry(NamedTuple):
    html: str
    inputs: object
    expires_at: datetime


class OverviewCache:
    """Keeps the latest overview, in one version with the operators' buttons and one without.

    An entry is reused only while a new rendering would be the same: its inputs are unchanged, and
    no verdict, alarm or mute has started or ended since.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._entries: dict[bool, _Entry] = {}

    def pane(
        self, project: Project, now: datetime, faults: ServiceFaults, *, is_operator: bool
    ) -> str:
        inputs = project, faults, _fingerprint(project, now)
        with self._lock:
            entry = self._entries.get(is_operator)
            if not (entry and entry.inputs == inputs and now < entry.expires_at):
                view = load_view(project.history, now)
                artifacts, alarms = artifact_rows(project, view), alarms_of(view, faults)
                content = site.overview_content(view, artifacts)
                request = site.PaneRequest(is_operator=is_operator)
                html = site.render_pane(content, view, alarms, request)
                expires_at = _next_change(view, artifacts, alarms)
                entry = self._entries[is_operator] = _Entry(html, inputs, expires_at)
            return entry.html


def _fingerprint(project: Project, now: datetime) -> object:
    """Read a few values that change with any scan, retirement, mute, check or artifact."""
    with project.history.store.read() as connection:
        scans = states.version(connection), runs.summaries(connection, 1, 0)
        stored_mutes = queries.find(connection, now)
        checks = connection.scalar(select(func.max(schema.checks.c.updated_at)))
    # An artifact's score falls all the time, and the page doesn't show it.
    artifacts = [
        replace(report, score=0, inputs=()) for report in project.artifacts.reports(read=False)
    ]
    return scans, stored_mutes, checks, artifacts


def _next_change(view: ProjectView, artifacts: list[ArtifactRow], alarms: list[Alarm]) -> datetime:
    """Return when the overview next changes just because time passes."""
    instants = [
        *(source.fresh_until for source in view.sources.values()),
        *(row.fresh_until for row in artifacts),
        *(alarm.starts_at for alarm in alarms),
        *(edge for mute in view.mutes.mutes for edge in (mute.starts_at, mute.ends_at)),
        *(edge for entry in view.mutes.maintenance for edge in next(windows(entry, view.now))),
    ]
    upcoming = (instant for instant in instants if instant and instant >= view.now)
    return min(upcoming, default=LATEST)
