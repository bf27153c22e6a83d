"""A scan from start to end: load, read, judge, advance and save, deliver."""

import threading
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlfresh.alerts.catalogs import Catalogs
from sqlfresh.alerts.dispatch import Dispatcher
from sqlfresh.checks.gate import tightened
from sqlfresh.errors import StoreError
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import Progress, read_sources
from sqlfresh.scanning.assertions import checked_sources
from sqlfresh.scanning.judge import Scan, judge_scan
from sqlfresh.scanning.read import read_with_state, with_day_counts, with_load_history
from sqlfresh.scanning.record import advance_all, record_forgetting, record_scan
from sqlfresh.scanning.resolve import plan_scan
from sqlfresh.scanning.snapshot import load_snapshot
from sqlfresh.scanning.views import with_views
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.transition import Run, Transition
from sqlfresh.store.store import Store
from sqlfresh.util.instants import Clock, utc_now
from sqlfresh.util.threads import StoppedError

_NOT_UPGRADED = (
    "The store has an older release's format, so it was left out. The next stored scan upgrades it."
)


class Scanner:
    """Runs a project's scans. It may be shared among threads."""

    def __init__(self, settings: Settings, store: Store | None) -> None:
        self._settings, self._store = settings, store
        self._alerts, self._catalogs = Dispatcher(settings), Catalogs(settings)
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
        """Scan the selected sources. A scan as of `now` is a dry run, unless `record` is true.

        If `record` is false, a store of an older format is not upgraded either.
        """
        self._settings.require_store()
        clock: Clock = utc_now if now is None else lambda: now
        if record is False and self._store:
            with self._store.without_upgrades() as store:
                return self.dry_run(selection, clock, fail_on, progress, store=store).report
        record = now is None if record is None else record
        if record:
            self._alerts.check_sinks()
        scan = self.dry_run(selection, clock, fail_on, progress)
        return self.record(scan) if record else scan.report

    def dry_run(
        self,
        selection: Selection,
        clock: Clock = utc_now,
        fail_on: Sequence[str] = (),
        progress: Progress | None = None,
        *,
        remembered: Mapping[str, SourceState] | None = None,
        exact_times: bool = False,
        store: Store | None = None,
    ) -> Scan:
        """Load, read and judge. `remembered` states, of earlier dry runs, outrank stored ones."""
        settings = replace(self._settings, gate=tightened(self._settings.gate, fail_on))
        settings.require_store()
        started_at, store = clock(), store or self._store
        snapshot = load_snapshot(store, settings)
        if remembered is not None:
            snapshot = replace(snapshot, states={**snapshot.states, **remembered}, is_kept=True)
        with self._pools() as pools:
            plan = plan_scan(settings, selection, snapshot, started_at, pools)
            allow_lag = not (exact_times or settings.exact_times)
            readings = read_with_state(
                plan.sources, snapshot, clock, pools, progress, allow_lag=allow_lag
            )
            plan = with_views(settings, plan, readings, snapshot, pools)
            readings = with_load_history(plan, readings, snapshot, pools, progress)
            readings = with_day_counts(plan, readings, snapshot, pools)
            judge = partial(judge_scan, settings, store, snapshot, plan)
            scan = judge(readings, started_at, clock)
            # A cached time that may lag stands only while it gives `fresh`.
            if unsure := [item.source for item in scan.sources if item.may_be_newer]:
                for name, reading in read_with_state(unsure, snapshot, clock, pools).items():
                    first = readings[name]
                    readings[name] = replace(reading, day_counts=first.day_counts, past=first.past)
                scan = judge(readings, started_at, clock)
        return scan

    def record(self, scan: Scan) -> Report:
        """Advance the states, save them and queue alerts in one transaction, and then deliver."""
        report, store, alerts, mutes = scan.report, self._store, self._alerts, scan.snapshot.mutes
        checked = checked_sources(self._settings, scan) if self._catalogs else []
        try:
            if store is None:
                notices = alerts.send_without_store(report, _from_scratch(scan), mutes)
                notices += self._catalogs.send_without_store(report, checked)
            elif scan.snapshot.failure:
                raise StoreError(scan.snapshot.failure)
            else:
                with store.write() as connection:
                    saved = record_scan(connection, self._settings, scan)
                    resumed = alerts.resume(connection, report, saved.previous_scan)
                    alerts.queue(
                        connection, report.run_id, saved.transitions, saved.states, resumed
                    )
                    self._catalogs.queue(connection, report, checked, saved.transitions)
                notices = [*saved.notices, *alerts.deliver(store, resumed)]
        except StoreError as error:
            report = replace(report, failures=tuple(dict.fromkeys((*report.failures, str(error)))))
            notices = alerts.send_scan_failed(report, _from_scratch(scan), mutes, str(error))
        return replace(report, notices=(*report.notices, *notices))

    def forget(self, store: Store, selection: Selection) -> tuple[list[str], list[str]]:
        """Retire the selected sources now. Returns their names, and notices about delivery."""
        self._alerts.check_sinks()
        run_id = str(uuid.uuid4())
        with store.write() as connection:
            saved = record_forgetting(connection, selection, run_id)
            self._alerts.queue(connection, run_id, saved.transitions, saved.states)
        names = [step.state.name for step in saved.transitions]
        return names, self._alerts.deliver(store)

    def try_sources(
        self, selection: Selection, progress: Progress | None
    ) -> tuple[list[tuple[Source, Reading]], list[str]]:
        """Find out whether a scan would work, without reading any rows or changing the store.

        Returns each source with its reading, and notices.
        """
        self._settings.require_store()
        self._alerts.check_sinks()
        is_outdated = self._store is not None and self._store.needs_upgrade()
        snapshot = load_snapshot(None if is_outdated else self._store, self._settings)
        if snapshot.failure:
            raise StoreError(snapshot.failure)
        with self._pools() as pools:
            sources = plan_scan(self._settings, selection, snapshot, utc_now(), pools).sources
            readings = read_sources(sources, dry=True, progress=progress, pools=pools)
        tried = [(source, readings[source.name]) for source in sources]
        return tried, [_NOT_UPGRADED] if is_outdated else []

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


def _from_scratch(scan: Scan) -> list[Transition]:
    """Advance every source as if it were new, so that each of its problems raises an event."""
    run = Run(scan.report.run_id, utc_now(), blocked_by=scan.report.blocked_by)
    return advance_all({}, scan.sources, run)
