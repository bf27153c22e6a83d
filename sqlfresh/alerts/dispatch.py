"""All that a scan needs of alerts: queueing, delivery, and the news of the scans themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.alerts import delivery, notification_log, outbox
from sqlfresh.alerts.destinations import Destination, catalogs_of, destinations_of
from sqlfresh.alerts.outage_markers import OutageMarkers
from sqlfresh.alerts.queueing import RunAlerts
from sqlfresh.alerts.scan_events import (
    NO_RESUMPTION,
    Resumption,
    failure_event,
    failure_message,
    resumption,
)
from sqlfresh.alerts.sinks import check_usable, transport_for
from sqlfresh.model.alerts import Message
from sqlfresh.model.events import Event
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.mutes.queries import load_schedule
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.transition import Transition
from sqlfresh.store import events
from sqlfresh.store.store import Store
from sqlfresh.util.instants import utc_now

_REPEAT_FAILURE = timedelta(hours=1)  # for people; a program hears of every scan that fails
_REPLACED = (
    "A sink is new, and one that has left the config had open problems or undelivered alerts, "
    "which will get no end. If only its address changed, close those by hand, and give each sink "
    "a `name`, which outlasts a new address."
)


class Dispatcher:
    """Sends one project's alerts. Queue them in a run's transaction, and deliver after it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._destinations = destinations_of(settings.sinks)
        self._markers = OutageMarkers(settings)

    def check_sinks(self) -> None:
        """Raise ConfigError for a sink that can never work."""
        check_usable(self._settings.sinks)

    def queue(
        self,
        connection: Connection,
        run_id: str,
        transitions: Sequence[Transition],
        states: Mapping[str, SourceState],
        resumed: Resumption = NO_RESUMPTION,
    ) -> None:
        """Put into each sink's queue the difference between the states and what it was told."""
        if not self._destinations:
            return
        now = max((step.result.observed_at for step in transitions), default=utc_now())
        mutes = load_schedule(connection, self._settings, now)
        run = RunAlerts(self._settings, run_id, transitions, states, mutes, now)
        outbox.follow_renames(connection, self._destinations)
        for to in self._destinations:
            before = notification_log.load(connection, to.key)
            contents, after = run.for_sink(to, before, resumed.event_for(to))
            notification_log.save(connection, to.key, before, after)
            outbox.enqueue(connection, to.key, [*resumed.resolutions_for(to), *contents], now)

    def resume(
        self, connection: Connection, report: Report, previous_scan: datetime | None
    ) -> Resumption:
        """Find out whether this scan ends an outage of the store or a silence, and store that."""
        markers = self._markers
        told = {to.key: markers.open_alerts(to.key) for to in self._destinations}
        new_sinks = outbox.register(connection, self._destinations)
        unsure = {
            to.key: markers.alert_key
            for to in self._destinations
            if to.is_pager and to.key not in new_sinks and not markers.is_known_clear(to.key)
        }
        resumed = resumption(report, previous_scan, self._settings.scan_every, told, unsure)
        events.add(connection, [resumed.event] if resumed.event else [])
        is_replaced = new_sinks and outbox.abandoned(connection, self._destinations)
        return replace(resumed, notices=(_REPLACED,)) if is_replaced else resumed

    def deliver(self, store: Store, resumed: Resumption | None = None) -> list[str]:
        """Empty the queues. After a scan, also clear the markers and call the heartbeats."""
        heartbeats = []
        if resumed:
            for to in self._destinations:
                self._markers.clear(to.key, resumed.told[to.key], leave_proof=to.is_pager)
            sinks = self._settings.sinks
            heartbeats = [sink for sink in sinks if transport_for(sink).audience == "watchdog"]
        queues = [*self._destinations, *catalogs_of(self._settings.sinks)]
        failures = delivery.deliver_queued(store, queues, heartbeats)
        return [*(resumed.notices if resumed else ()), *failures]

    def send_without_store(
        self, report: Report, transitions: Sequence[Transition], mutes: MuteSchedule
    ) -> list[str]:
        """With `store: none`, send every problem at once. Returns notices of failures."""
        run = RunAlerts(self._settings, report.run_id, transitions, {}, mutes, report.started_at)
        sends = {to: run.for_sink(_undamped(to), {})[0] for to in self._destinations}
        return list(delivery.deliver_now(sends).values())

    def send_scan_failed(
        self, report: Report, transitions: Sequence[Transition], mutes: MuteSchedule, cause: str
    ) -> list[str]:
        """Say that the scan could not be stored, and what is wrong. Returns notices of failures."""
        run = RunAlerts(self._settings, report.run_id, transitions, {}, mutes, report.started_at)
        sends: dict[Destination, Sequence[Event | Message]] = {}
        for to in self._destinations:
            missed = run.compare(_undamped(to), {})[0]
            if not (missed or to.always_gets("scan.failed")):
                continue
            interval = _REPEAT_FAILURE if to.is_for_people else timedelta(0)
            if self._markers.claim(to.key, report.started_at, interval):
                event = failure_event(report, cause, [alert.event for alert in missed])
                key = self._markers.alert_key if to.is_pager else None
                sends[to] = [failure_message(event, key) if to.is_for_people else event]
        failures = delivery.deliver_now(sends)
        for to in failures:
            self._markers.set_time(to.key, 0)  # so that the next scan tries again
        return list(failures.values())


def _undamped(to: Destination) -> Destination:
    """Without a store, `alert_after` can't be timed."""
    return replace(to, sink=replace(to.sink, alert_after=None))
