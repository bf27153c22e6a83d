"""What scans have stored, and the two calls by which a scan uses it."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlfresh.history import alerts, delivery
from sqlfresh.history.known import unknown_source
from sqlfresh.history.recall import recall
from sqlfresh.history.recording import record
from sqlfresh.model.errors import ConfigError, NotFoundError, StoreError
from sqlfresh.model.events import EVENT_TYPES, Event
from sqlfresh.model.evidence import Evidence
from sqlfresh.model.instants import parse_instant
from sqlfresh.model.memory import RunSummary
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report, Result, Status
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.store import events, runs, states
from sqlfresh.store.database import Database

_MOST_ROWS = 10**9


class History:
    """Cheap to make, and safe to share among threads. Lists are newest first."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._database = Database(settings.store) if settings.store else None

    def latest_run(self) -> Report | None:
        with self.database.read() as connection:
            return runs.report_of(connection, None)

    def run(self, run_id: str) -> Report:
        with self.database.read() as connection:
            if report := runs.report_of(connection, run_id):
                return report
        raise NotFoundError(f"No stored run has the id '{run_id}'.")

    def runs(self, *, limit: int = 50, offset: int = 0) -> list[RunSummary]:
        _check_page(limit, offset)
        with self.database.read() as connection:
            return runs.summaries(connection, limit, offset)

    def current(self) -> list[Result]:
        """The latest result of every source, whichever run gave it."""
        with self.database.read() as connection:
            return runs.current_results(connection)

    def recent_statuses(self) -> dict[str, tuple[Status, ...]]:
        """Every source's last 30 statuses, oldest first."""
        with self.database.read() as connection:
            return states.recent_statuses(connection)

    def results(self, source: str, *, limit: int = 50, offset: int = 0) -> list[Result]:
        """One source's past. It is empty for a configured source that was never scanned."""
        _check_page(limit, offset)
        with self.database.read() as connection:
            if state := states.load(connection, [source]).get(source):
                return runs.results_of(connection, state.id, limit, offset)
            if any(known.name == source and not known.discover for known in self._settings.sources):
                return []
            raise unknown_source(connection, self._settings, source)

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
        if source is not None:
            self.results(source, limit=1)  # a misspelt name must not pass for a quiet source
        since = since and parse_instant(since)
        with self.database.read() as connection:
            return events.find(
                connection, source=source, kind=type, since=since, limit=limit, offset=offset
            )

    def close(self) -> None:
        if self._database:
            self._database.close()

    # What follows is for sqlfresh's own workflows, and is not public.

    @property
    def database(self) -> Database:
        if self._database is None:
            raise ConfigError("History is off (`store: none`). Remove that key, or give it a URL.")
        return self._database

    def recall(
        self, sources: Sequence[Source], readings: Mapping[str, Reading]
    ) -> tuple[dict[str, Evidence], list[str]]:
        """Each source's evidence, and notices. It stores nothing."""
        with self.database.read() as connection:
            return recall(connection, self._settings.templates, sources, readings)

    def record(
        self,
        report: Report,
        sources: Sequence[Source],
        evidence: Mapping[str, Evidence],
        *,
        complete: bool,
    ) -> list[str]:
        """Store the run whole, then deliver its events. Returns notices."""
        blocking = [result for result in report.results if result.name in report.blocked_by]
        if self._database is None:
            return self._alert_without_state(report, blocking)
        try:
            with self._database.write() as connection:
                earlier, notices = record(
                    connection, self._settings, report, sources, evidence, complete=complete
                )
                waiting = alerts.queue(connection, self._settings.sinks, report, earlier, blocking)
        except StoreError as error:
            notices = self._alert_without_state(report, blocking)
            raise StoreError(" ".join([str(error), *notices])) from None
        return notices + delivery.deliver_queued(self._database, waiting)

    def _alert_without_state(self, report: Report, blocking: Sequence[Result]) -> list[str]:
        """With nothing to compare to, every problem is news."""
        no_problems: alerts.Earlier = {result.name: frozenset() for result in report.results}
        raised = alerts.raised_by(report, no_problems, blocking)
        return delivery.deliver_once(self._settings.sinks, raised)


def _check_page(limit: int, offset: int) -> None:
    if not (1 <= limit <= _MOST_ROWS and 0 <= offset <= _MOST_ROWS):
        raise ConfigError(f"limit must be from 1, and offset from 0, up to {_MOST_ROWS:,}.")
