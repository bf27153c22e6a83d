"""Queues a run's events for the sinks, in the transaction that stores the run."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import Connection

from sqlfresh.alerts import outbox
from sqlfresh.alerts.sinks import keyed, wanted
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import SourceUpdate
from sqlfresh.model.settings import Settings
from sqlfresh.rules.incidents import events_of, stable_id


def queue(
    connection: Connection, settings: Settings, run_id: str, updates: Sequence[SourceUpdate]
) -> dict[str, Sink]:
    """Returns, by key, the sinks that have events waiting, from this run or an earlier one."""
    raised = events_of(updates)
    by_key = keyed(settings.sinks)
    for key, sink in by_key.items():
        queued = wanted(sink, raised)
        if sink.remind_after:
            queued += wanted(sink, _reminders(connection, key, sink.remind_after, run_id, updates))
            outbox.mark_told(connection, key, queued)
        outbox.enqueue(connection, key, queued)
    return {key: by_key[key] for key in outbox.waiting_sinks(connection, by_key)}


def _reminders(
    connection: Connection, key: str, after: timedelta, run_id: str, updates: Sequence[SourceUpdate]
) -> list[Event]:
    told = outbox.last_told(connection, key)
    return [
        Event(
            id=stable_id(run_id, update.name, kind),
            type=kind,
            time=result.observed_at,
            run_id=run_id,
            source=result.name,
            result=result,
            reminder=True,
            incident_id=incident.id,
            target=update.target,
        )
        for update in updates
        for result, incident in [(update.result, update.incident)]
        if incident and not incident.ended_at
        for kind in incident.states[-1].problems
        if all(event.type != kind for event in update.events)
        if (last := told.get((result.name, kind))) is None or result.observed_at - last >= after
    ]
