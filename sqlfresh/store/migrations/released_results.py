"""Revision 0003's one pass over the results of format 0002.

It packs them, and works out the timelines and incidents that they tell of, with the functions that
scans use. A revision that changes what those store must leave this one a copy of the old ones.
"""

from collections import defaultdict, namedtuple
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime, timedelta
from itertools import count
from typing import Any, cast

from sqlalchemy import Connection, Table, text

from sqlfresh.model.events import EventType
from sqlfresh.model.incidents import PROBLEMS, Incident, IncidentState
from sqlfresh.model.readings import SourceVersion
from sqlfresh.model.results import Result, Status
from sqlfresh.rules.incidents import stable_id
from sqlfresh.rules.timeline import Tip, advance
from sqlfresh.store.bulk import insert_rows
from sqlfresh.store.packing import pack
from sqlfresh.util.batches import batches
from sqlfresh.util.instants import EPOCH

_Held = defaultdict[str, list[tuple[Any, ...]]]  # rows yet to be written, by table

# It has a Result's fields, and is much quicker to make. There may be millions.
_DEFAULTS = {field.name: field.default for field in fields(Result)}
_QuickResult = cast(Any, namedtuple("Result", _DEFAULTS, defaults=_DEFAULTS.values()))
_MICROSECOND = timedelta(microseconds=1)
_ROWS_HELD = 10_000
_RUNS = "SELECT id, started_at FROM sqlfresh_runs ORDER BY ranked_at, id"
_RESULTS = (
    "SELECT source, position, location, freshness_status, reason, message, age_seconds, "
    "judged_age_seconds, max_age_seconds, warn_after_seconds, check_origin, modified_at, "
    "observed_at, signal, caveats, anomaly, row_count, volume_status, source_version "
    "FROM sqlfresh_old_results WHERE run = :run ORDER BY source"
)


@dataclass(slots=True)
class _Details:
    id: int
    first_run: int
    last_run: int
    document: str


@dataclass(slots=True)
class Past:
    """What one source's results have told so far."""

    id: int
    name: str
    current_run: int
    current: Result | None = None  # None if it has outlived `retention`
    incidents: list[Incident] = field(default_factory=list)
    moved_at: datetime | None = None  # when it last came to stand for another location
    location: str | None = None
    details: _Details | None = None
    tip: Tip | None = None

    @property
    def open_incident(self) -> Incident | None:
        return self.incidents[-1] if self.incidents and not self.incidents[-1].ended_at else None

    def note(self, result: Result) -> None:
        status, volume, incident = result.freshness_status, result.volume_status, self.open_incident
        # A count that could not be taken doesn't end a failure.
        uncounted = volume == "not_asserted" or (volume is None and status == "error")
        failed_before = incident is not None and incident.states[-1].volume_failed
        failed = volume == "failed" or (uncounted and failed_before)
        if incident or failed or status in PROBLEMS:
            self._stand(IncidentState(result.observed_at, status, failed))
        if status != "error" and result.location != self.location:
            self.moved_at = result.observed_at if self.location else None
            self.location = result.location

    def settle(self, problems: Sequence[str], as_of: datetime, *, retired: bool) -> None:
        """Leave exactly those problems open that were announced and not yet over."""
        if retired:
            self._close(as_of, "source.retired")
            return
        status: Status = next((s for s, kind in PROBLEMS.items() if kind in problems), "fresh")
        self._stand(IncidentState(as_of, status, "source.volume.failed" in problems))

    def _stand(self, state: IncidentState) -> None:
        incident = self.open_incident
        if incident is None:
            if state.problems:
                new_id = stable_id(self.name, "upgraded", len(self.incidents), str(state.since))
                self.incidents.append(
                    Incident(id=new_id, source=self.name, started_at=state.since, states=(state,))
                )
        elif not state.problems:
            self._close(state.since, _ending(incident.states[-1], state))
        elif state.problems != incident.states[-1].problems:
            self.incidents[-1] = replace(incident, states=(*incident.states, state))

    def _close(self, at: datetime, kind: EventType) -> None:
        if incident := self.open_incident:
            ended_at = max(at, incident.started_at)
            self.incidents[-1] = replace(incident, ended_at=ended_at, closed_by=kind)


def replay(
    connection: Connection, tables: Mapping[str, Table], pasts: Mapping[int, Past], now: int
) -> None:
    """Fill the tables of results and timelines, and tell each of `pasts` of its results."""
    held: _Held = defaultdict(list)
    ids = count(1)
    for run, started in rows_of(connection, _RUNS):
        started_at = instant(started)
        for source, position, *columns in rows_of(connection, _RESULTS, run=run):
            if (past := pasts.get(source)) is None:
                continue
            result = _result(past.name, *columns)
            numbers, document = pack(result, started_at)
            details = _details_id(past, run, document, ids, held)
            held["results"].append((run, source, position, details, *numbers))
            if run == past.current_run:
                past.current = result
            if started <= now:
                past.note(result)
                past.tip, closed = advance(past.tip, result)
                held["spans"] += [(source, until, since, state) for state, since, until in closed]
        if len(held["results"]) >= _ROWS_HELD:
            _write(connection, tables, held)
    held["details"] += [_details_row(p.id, p.details, None) for p in pasts.values() if p.details]
    held["tips"] += [(past.id, *past.tip) for past in pasts.values() if past.tip]
    _write(connection, tables, held)


def rows_of(connection: Connection, sql: str, **values: object) -> Sequence[Any]:
    return connection.execute(text(sql), values).all()


def instant(stored: int) -> datetime:
    return EPOCH + stored * _MICROSECOND


def microseconds(at: datetime) -> int:
    return (at - EPOCH) // _MICROSECOND


def _write(connection: Connection, tables: Mapping[str, Table], held: _Held) -> None:
    for name in list(held):
        for batch in batches(held.pop(name)):
            insert_rows(connection, tables[name], batch)


def _details_id(past: Past, run: int, document: str, ids: Iterator[int], held: _Held) -> int:
    """Runs come in the order of their times, which need not be that of their ids."""
    details = past.details
    if details and details.document == document:
        details.first_run, details.last_run = (
            min(details.first_run, run),
            max(details.last_run, run),
        )
        return details.id
    if details:
        held["details"].append(_details_row(past.id, details, details.last_run))
    past.details = _Details(next(ids), run, run, document)
    return past.details.id


def _details_row(source: int, details: _Details, last_run: int | None) -> tuple[Any, ...]:
    return details.id, source, details.first_run, last_run, details.document


def _ending(before: IncidentState, after: IncidentState) -> EventType:
    if before.freshness_status not in PROBLEMS:
        return "source.volume.recovered"
    if after.freshness_status == "unchecked":
        return "source.freshness.unchecked"
    return "source.freshness.recovered"


def _result(name: str, *columns: Any) -> Result:
    location, status, reason, message, age, judged_age, max_age, warn_after, origin = columns[:9]
    modified, observed, signal, caveats, anomaly, rows, volume, version = columns[9:]
    result: Result = _QuickResult(
        name=name,
        location=location,
        freshness_status=status,
        reason=reason,
        message=message,
        age_seconds=age,
        judged_age_seconds=judged_age,
        max_age_seconds=max_age,
        warn_after_seconds=warn_after,
        check_origin=origin,
        modified_at=None if modified is None else instant(modified),
        observed_at=instant(observed),
        signal=signal,
        caveats=tuple(caveats.split()),
        anomaly=anomaly,
        row_count=rows,
        volume_status=volume,
        source_version=version and SourceVersion(*version.split(" ", 2)),
    )
    return result
