"""A scan from start to end. Each step is a method or a function that can be called alone."""

import threading
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from sqlfresh.dialects.core.pool import Pools
from sqlfresh.errors import StoreError
from sqlfresh.model.checks import Gate
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.rules.gate import blockers, explain, tightened
from sqlfresh.rules.selection import Selection
from sqlfresh.rules.verdict import JudgeInput, judge
from sqlfresh.scanning.read import Progress, read_sources
from sqlfresh.scanning.resolve import resolve_sources
from sqlfresh.util.instants import Clock, utc_now
from sqlfresh.util.threads import StoppedError

if TYPE_CHECKING:
    from sqlfresh.store.store import Store


class Scanner:
    """Runs a project's scans. Without a store or sinks it imports neither, so `check` is quick."""

    def __init__(self, settings: Settings, store: "Store | None") -> None:
        self._settings, self._store = settings, store
        self._stopped = threading.Event()
        self._running: set[Pools] = set()

    def scan(
        self,
        selection: Selection,
        *,
        now: datetime | None = None,
        record: bool | None = None,
        fail_on: Sequence[str] = (),
        progress: Progress | None = None,
    ) -> Report:
        """A scan as of `now` is a what-if: it stores and sends nothing, unless `record` says to."""
        clock: Clock = utc_now if now is None else lambda: now
        record = now is None if record is None else record
        gate = tightened(self._settings.gate, fail_on)
        self._check_usable(sinks=record)
        started_at = clock()
        with self._pools() as pools:
            sources = resolve_sources(self._settings.sources, selection, pools)
            readings = read_sources(sources, clock, progress=progress, pools=pools)
        report, inputs = self.judge(sources, readings, gate, started_at, clock)
        return self.record(report, sources, inputs, complete=not selection) if record else report

    def try_sources(
        self, selection: Selection, progress: Progress | None
    ) -> list[tuple[Source, Reading]]:
        """Do all that a scan needs to work, and read no rows."""
        self._check_usable(sinks=True)
        if self._store:
            with self._store.read():  # raises if it is out of reach, or too new
                pass
        with self._pools() as pools:
            sources = resolve_sources(self._settings.sources, selection, pools)
            readings = read_sources(sources, dry=True, progress=progress, pools=pools)
        return [(source, readings[source.name]) for source in sources]

    def judge(
        self,
        sources: Sequence[Source],
        readings: Mapping[str, Reading],
        gate: Gate,
        started_at: datetime,
        clock: Clock,
    ) -> tuple[Report, dict[str, JudgeInput]]:
        """Give each reading its verdict. If the store fails, the file's checks still apply."""
        inputs = {s.name: JudgeInput(readings[s.name], s.policy.freshness) for s in sources}
        notices: list[str] = []
        failures = [
            f"The rows of {name} could not be counted."
            for name, reading in readings.items()
            if reading.count_failure
        ]
        if self._store:
            from sqlfresh.scanning.context import load_context

            try:
                with self._store.read() as connection:
                    templates = self._settings.templates
                    inputs, notices = load_context(connection, templates, sources, readings)
            except StoreError as error:
                failures.append(str(error))
        elif any(source.policy.learn and not source.policy.freshness for source in sources):
            notices.append("Nothing is learned while history is off (`store: none`).")
        results = tuple(judge(source, inputs[source.name]) for source in sources)
        blocking = blockers(gate, sources, results)
        report = Report(
            run_id=str(uuid.uuid4()),
            started_at=started_at,
            finished_at=clock(),
            results=results,
            blocked=bool(blocking),
            blocked_by=frozenset(result.name for result in blocking),
            message=explain(gate, blocking, results),
            notices=tuple(notices),
            failures=tuple(failures),
        )
        return report, inputs

    def record(
        self,
        report: Report,
        sources: Sequence[Source],
        inputs: Mapping[str, JudgeInput],
        *,
        complete: bool,
    ) -> Report:
        """Store the run in one transaction, then deliver its events."""
        sinks, failures = self._settings.sinks, report.failures
        if not (self._store or sinks):
            return report
        from sqlfresh.alerts import delivery, queueing
        from sqlfresh.scanning.record import record

        notices = None
        if self._store:
            try:
                with self._store.write() as connection:
                    earlier, recorded = record(
                        connection, self._settings, report, sources, inputs, complete=complete
                    )
                    waiting = queueing.queue(connection, sinks, report, earlier)
                notices = recorded + delivery.deliver_queued(self._store, waiting)
            except StoreError as error:
                failures = tuple(dict.fromkeys((*failures, str(error))))
        if notices is None:  # with nothing to compare to, every problem is news
            earlier = {result.name: frozenset() for result in report.results}
            notices = delivery.deliver_once(sinks, queueing.raised_by(report, earlier))
        return replace(report, notices=(*report.notices, *notices), failures=failures)

    def stop(self) -> None:
        """Cancel the scans that are running, from another thread, and start no other."""
        self._stopped.set()
        for pools in list(self._running):
            pools.stop.set()

    @contextmanager
    def _pools(self) -> Iterator[Pools]:
        with Pools() as pools:
            self._running.add(pools)
            try:
                if self._stopped.is_set():
                    raise StoppedError
                yield pools
            finally:
                self._running.discard(pools)

    def _check_usable(self, *, sinks: bool) -> None:
        self._settings.require_store()
        if sinks and self._settings.sinks:
            from sqlfresh.alerts.sinks import check_usable

            check_usable(self._settings.sinks)
