"""Gathers the data for the live pages and renders them. It reads only the store."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from datetime import datetime
from typing import Any, get_args

from sqlalchemy import Connection

from sqlfresh.errors import ConfigError, NotFoundError
from sqlfresh.history import incident_search
from sqlfresh.history.service_levels import Grouping
from sqlfresh.project import Project
from sqlfresh.render.html.alarms import Alarm, ServiceFaults, alarms_of
from sqlfresh.render.html.artifacts import ArtifactRow, artifact_rows
from sqlfresh.render.html.date_ranges import QUARTER
from sqlfresh.render.html.incidents import story_of
from sqlfresh.render.html.levels import LevelTable, level_tables
from sqlfresh.render.html.overview import overview_of
from sqlfresh.render.html.periods import chosen_period, offered_periods
from sqlfresh.render.html.saved_report import report
from sqlfresh.render.html.source import source_pages
from sqlfresh.render.html.templating import render
from sqlfresh.render.html.views import ProjectView
from sqlfresh.util.frozen import frozen

__all__ = [
    "PaneRequest",
    "dashboard",
    "level_table",
    "overview_content",
    "render_pane",
    "report",
    "shell",
]

Content = tuple[str, dict[str, Any]]  # a template, and what it shows


@frozen(kw_only=True)
class PaneRequest:
    """What a viewer asks for."""

    page: str = "overview"
    query: Mapping[str, str] = field(default_factory=dict)
    list_limit: int = 100  # the entries of each long list; "Show more" raises it
    is_operator: bool = False


def dashboard(
    project: Project, view: ProjectView, faults: ServiceFaults, request: PaneRequest
) -> str:
    """Render what a live page holds under its header. Raises NotFoundError."""
    if request.page not in _PAGES:
        raise NotFoundError(f"The dashboard has no page '{request.page}'.")
    content = _PAGES[request.page](project, view, request)
    return render_pane(content, view, alarms_of(view, faults), request)


def render_pane(
    content: Content, view: ProjectView, alarms: Sequence[Alarm], request: PaneRequest
) -> str:
    """Render a page's content under the alarms."""
    template, context = content
    return render(
        "pane.html",
        content=template,
        view=view,
        saved=False,
        is_operator=request.is_operator,
        list_limit=request.list_limit,
        alarms=alarms,
        **context,
    )


def shell(now: datetime, pane: str | None = None, store_error: str | None = None) -> str:
    """Render the live page. Without `pane` it holds no data, and fetches it once it has a key."""
    return render("dashboard.html", now=now, pane=pane, store_error=store_error)


def level_table(connection: Connection, view: ProjectView, query: Mapping[str, str]) -> LevelTable:
    """Return the service levels that a page's URL asks for. Raises ConfigError."""
    by = [by for by in get_args(Grouping) if by == (query.get("by") or "source")]
    if not by:
        raise ConfigError("Service levels are by source, owner or tag.")
    return level_tables(connection, view, chosen_period(connection, query, view.now), by)[0]


def overview_content(view: ProjectView, artifacts: Sequence[ArtifactRow]) -> Content:
    return "overview.html", {"overview": overview_of(view), "artifacts": artifacts}


def _overview(project: Project, view: ProjectView, _: PaneRequest) -> Content:
    return overview_content(view, artifact_rows(project, view))


def _source(project: Project, view: ProjectView, request: PaneRequest) -> Content:
    name, incident_id = request.query.get("name", ""), request.query.get("incident")
    if source := view.source(name):
        checks = project.checks.list(source=source.name) if source.config else ()
        pages = source_pages(
            project, view, [source], checks, QUARTER, request.list_limit, incident_id
        )
        return "source.html", {"page": next(pages)}
    if name not in view.states:
        raise NotFoundError(f"No scanned source is named '{name}'.")
    # It is retired, and links to it live on in old alerts.
    with project.history.store.read() as connection:
        wanted = incident_search.IncidentFilter(source=name)
        found = incident_search.search(connection, wanted, None, request.list_limit)
        story = story_of(connection, view, incident_id, [name])
    return "retired.html", {"name": name, "found": found, "story": story}


def _incident(project: Project, view: ProjectView, request: PaneRequest) -> Content:
    incident_id = request.query.get("name", "")
    with project.history.store.read() as connection:
        if story := story_of(connection, view, incident_id):
            return "incident.html", {"story": story}
    raise NotFoundError(f"No stored incident has the id '{incident_id}'.")


def _incidents(project: Project, view: ProjectView, request: PaneRequest) -> Content:
    def load(connection: Connection) -> dict[str, Any]:
        period = chosen_period(connection, request.query, view.now)
        values = {key: request.query.get(key, "") for key in ("source", "owner", "state")}
        wanted = incident_search.IncidentFilter(text=request.query.get("q", ""), **values)
        within = period.since, period.until
        found = incident_search.search(connection, wanted, within, request.list_limit)
        return {"period": period, "found": found}

    return "incidents.html", _of_period(project, view, load)


def _levels(project: Project, view: ProjectView, request: PaneRequest) -> Content:
    def load(connection: Connection) -> dict[str, Any]:
        return {"table": level_table(connection, view, request.query)}

    return "levels.html", _of_period(project, view, load)


def _of_period(
    project: Project, view: ProjectView, load: Callable[[Connection], dict[str, Any]]
) -> dict[str, Any]:
    """Load a page that has a menu of periods. It keeps that menu if the period can't be used."""
    with project.history.store.read() as connection:
        menu = {"periods": offered_periods(connection, view.now), "refusal": None}
        try:
            return menu | load(connection)
        except ConfigError as error:
            return menu | {"refusal": str(error)}


_PAGES = {
    "overview": _overview,
    "source": _source,
    "incident": _incident,
    "incidents": _incidents,
    "levels": _levels,
}
