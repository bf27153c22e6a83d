"""What scans have stored. Every method here is public."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from operator import attrgetter
from typing import TypeVar, get_args

from sqlalchemy import Connection

from sqlfresh.errors import ConfigError, NotFoundError
from sqlfresh.history.current import current_results
from sqlfresh.history.periods import SLA_PERIOD, bounds, period
from sqlfresh.history.service_levels import Grouping, service_levels
from sqlfresh.model.check_kinds import EVENT_TYPES
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import Report, Result, RunSummary, Status
from sqlfresh.model.settings import Settings
from sqlfresh.model.timelines import ServiceLevel, Span
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.timeline import Stretch, spans_of
from sqlfresh.store import events, incidents, results, runs, states, timelines
from sqlfresh.store.known_sources import stored_name, unknown_source
from sqlfresh.store.store import Store
from sqlfresh.util.instants import parse_instant

T = TypeVar("T")

_MAX_ROWS = 10**9


class History:
    """Reads a project's store. Lists are newest first, unless a method says otherwise."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store  # for the pages; not public

    def latest_run(self) -> Report | None:
        with self.store.read() as connection:
            return results.report_of(connection, None)

    def run(self, run_id: str) -> Report:
        with self.store.read() as connection:
            if report := results.report_of(connection, run_id):
                return report
        raise NotFoundError(f"No stored run has the id '{run_id}'.")

    def runs(
        self,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int = 50,
        offset: int = 0,
    ) -> list[RunSummary]:
        _check_page(limit, offset)
        with self.store.read() as connection:
            return runs.summaries(connection, limit, offset, *bounds(since, until))

    def current(self) -> list[Result]:
        """The latest result of every source, whichever run gave it."""
        with self.store.read() as connection:
            return current_results(connection)

    def recent_statuses(self) -> dict[str, tuple[Status, ...]]:
        """Every source's last 30 statuses, oldest first."""
        with self.store.read() as connection:
            watched = (state for state in states.load(connection).values() if not state.retired)
            return {state.name: state.recent for state in watched}

    def results(
        self,
        source: str,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int = 50,
        offset: int = 0,
    ) -> list[Result]:
        """One source's past. It is empty for a configured source that was never scanned."""
        _check_page(limit, offset)
        with self.store.read() as connection:
            since, until = bounds(since, until)
            held, found = self._states_of(connection, source), list[Result]()
            for state, start in held:
                first = max(
                    filter(None, (since, start and start + timedelta.resolution)), default=None
                )
                page = (limit, offset) if len(held) == 1 else (limit + offset, 0)
                found += results.of_source(connection, state.id, *page, first, until)
            return found if len(held) == 1 else found[offset : offset + limit]

    def timeline(
        self, source: str, *, since: datetime | None = None, until: datetime | None = None
    ) -> list[Span]:
        """When one source was fresh, in warning, stale or unknown. This list is oldest first.

        By default it runs from the first stored scan until now.
        """
        with self.store.read() as connection:
            held = self._states_of(connection, source)
            since, until = period(connection, since, until)
            whole = since.timestamp(), until.timestamp()
            by_id = timelines.stretches(connection, *whole, [state for state, _ in held])
        stretches: list[Stretch] = []
        cut = math.inf
        for state, start in held:
            first = start.timestamp() if start else -math.inf
            clipped = ((kind, max(a, first), min(b, cut)) for kind, a, b in by_id[state.id])
            stretches[:0], cut = [part for part in clipped if part[1] < part[2]], first
        return spans_of(stretches, *whole)

    def sla(
        self,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        month: str | None = None,
        by: Grouping = "source",
        source: str | None = None,
    ) -> list[ServiceLevel]:
        """How much of a period each source, owner or tag was fresh, the worst first.

        By default it is the last 30 days. A `month` is written as `2026-03`, and is in UTC.
        """
        if by not in get_args(Grouping):
            raise ConfigError(f"Service levels are by source, owner or tag, not by '{by}'.")
        with self.store.read() as connection:
            names = self._names_of(connection, source)
            since, until = period(connection, since, until, month, default=SLA_PERIOD)
            levels = partial(service_levels, connection, self.settings, since, until, by)
            return [level for name in names for level in levels(name)]

    def events(
        self,
        *,
        source: str | None = None,
        type: str | None = None,  # noqa: A002 (the name of the event's own key)
        since: datetime | None = None,
        limit: int = 50,
        offset: int = 0,
    ) -> list[Event]:
        _check_page(limit, offset)
        if type is not None and type not in EVENT_TYPES:
            raise ConfigError(f"'{type}' is not a type of event; use {', '.join(EVENT_TYPES)}.")
        since = since and parse_instant(since)
        with self.store.read() as connection:
            find = partial(events.find, connection, event_type=type, since=since)
            return _page(find, self._names_of(connection, source), "time", limit, offset)

    def incidents(
        self,
        *,
        source: str | None = None,
        open: bool = False,  # noqa: A002 (as the flag --open)
        limit: int = 50,
        offset: int = 0,
    ) -> list[Incident]:
        """The incidents; with `open`, only those that have not ended."""
        _check_page(limit, offset)
        with self.store.read() as connection:
            find = partial(incidents.find, connection, only_open=open)
            return _page(find, self._names_of(connection, source), "started_at", limit, offset)

    def _states_of(
        self, connection: Connection, source: str
    ) -> list[tuple[SourceState, datetime | None]]:
        """The states that hold a name's past, the latest first, each with the time it counts from.

        There are two if the name had a history of its own before it became an alias. An unknown
        name raises NotFoundError, so that a typo can't pass for a quiet source.
        """
        current = stored_name(connection, source)
        stored = states.load(connection, [source, current])
        if len(stored) == 2:
            last = results.of_source(connection, stored[source].id, 1)
            start = last[0].observed_at if last else None
            return [(stored[current], start), (stored[source], None)]
        declared = (known.name for known in self.settings.sources if not known.is_pattern)
        if stored or source in declared:
            return [(state, None) for state in stored.values()]
        raise unknown_source(connection, self.settings, source)

    def _names_of(self, connection: Connection, source: str | None) -> list[str | None]:
        if source is None:
            return [None]
        return [state.name for state, _ in self._states_of(connection, source)] or [source]


def _page(
    find: Callable[..., list[T]], names: Sequence[str | None], time: str, limit: int, offset: int
) -> list[T]:
    """A page of what `find` has under any of the names, newest first by the attribute `time`."""
    if len(names) == 1:
        return find(source=names[0], limit=limit, offset=offset)
    rows = (row for name in names for row in find(source=name, limit=limit + offset))
    return sorted(rows, key=attrgetter(time), reverse=True)[offset : offset + limit]


def _check_page(limit: int, offset: int) -> None:
    if not (1 <= limit <= _MAX_ROWS and 0 <= offset <= _MAX_ROWS):
        raise ConfigError(f"limit must be from 1, and offset from 0, up to {_MAX_ROWS:,}.")
