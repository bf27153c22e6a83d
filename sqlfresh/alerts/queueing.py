"""Raises a run's events, and queues them for the sinks in the transaction that stores the run."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from sqlalchemy import Connection

from sqlfresh.alerts import outbox
from sqlfresh.alerts.events import changes, event_of, problems_after
from sqlfresh.alerts.sinks import keyed, wanted
from sqlfresh.history import events
from sqlfresh.model.events import Event
from sqlfresh.model.results import Report
from sqlfresh.model.settings import EventType, Sink

# By source, the problems it had before this run. A source whose state is newer is left out.
Earlier = Mapping[str, frozenset[EventType]]


def raised_by(report: Report, earlier: Earlier) -> list[Event]:
    blocking = [result for result in report.results if result.name in report.blocked_by]
    return [
        event_of(kind, report.run_id, result)
        for result in report.results
        if result.name in earlier
        for kind in changes(earlier[result.name], result)
    ] + [event_of("source.freshness.blocked", report.run_id, result) for result in blocking]


def queue(
    connection: Connection, sinks: Sequence[Sink], report: Report, earlier: Earlier
) -> dict[str, Sink]:
    """Returns, by key, the sinks that have events waiting, from this run or an earlier one."""
    raised = raised_by(report, earlier)
    events.add(connection, raised)
    by_key = keyed(sinks)
    for key, sink in by_key.items():
        queued = wanted(sink, raised)
        if sink.remind_after:
            queued += wanted(sink, _reminders(connection, key, sink.remind_after, report, earlier))
            outbox.mark_told(connection, key, queued)
        outbox.enqueue(connection, key, queued)
    return {key: by_key[key] for key in outbox.waiting_sinks(connection, by_key)}


def _reminders(
    connection: Connection, key: str, after: timedelta, report: Report, earlier: Earlier
) -> list[Event]:
    told = outbox.last_told(connection, key)
    return [
        event_of(kind, report.run_id, result, reminder=True)
        for result in report.results
        for kind in sorted(
            earlier.get(result.name, frozenset()) & problems_after(frozenset(), result)
        )
        if (last := told.get((result.name, kind))) is None or result.observed_at - last >= after
    ]
