"""The events about the scans themselves: `scan.failed` and `scan.resumed`."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import field
from datetime import datetime, timedelta

from sqlfresh.alerts.destinations import Destination
from sqlfresh.alerts.messages import HEADLINES, clock_time
from sqlfresh.alerts.paging import resolution
from sqlfresh.checks.scan_schedule import MISSED_SCANS
from sqlfresh.model.alerts import Message
from sqlfresh.model.check_kinds import BLOCKED
from sqlfresh.model.events import Event, system_event
from sqlfresh.model.results import Report
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import printable

_MAX_NAMES = 20  # of each type of problem


def failure_event(report: Report, cause: str, missed: Sequence[Event]) -> Event:
    """Make the `scan.failed` for one sink, which names the problems that it would have got."""
    lines = [cause, "Alerts and recoveries wait until the store is back."]
    failing = {event.source for event in missed if event.type != BLOCKED}
    named = [event for event in missed if event.type != BLOCKED or event.source not in failing]
    for event_type, headline in HEADLINES.items():
        if names := [event.source for event in named if event.type == event_type]:
            more = f" and {len(names) - _MAX_NAMES:,} more" if len(names) > _MAX_NAMES else ""
            lines.append(f"{headline.capitalize()}: {', '.join(names[:_MAX_NAMES])}{more}.")
    sources = tuple(dict.fromkeys(event.source for event in named))
    text = "\n".join(map(printable, lines))
    return system_event("scan.failed", report.run_id, report.started_at, text, affects=sources)


def failure_message(event: Event, key: str | None) -> Message:
    """A `scan.failed` as people get it. `key` is that of a pager's alert."""
    title = "sqlfresh: scans can't be stored"
    return Message(title=title, sections=(event.result.message,), level="failure", key=key)


@frozen
class Resumption:
    """What a stored scan owes the sinks after an outage of the store, or after a silence."""

    event: Event | None = None
    after_silence: bool = False
    # By the sink's key: the keys of the outages that it was told of.
    told: Mapping[str, Set[str]] = field(default_factory=dict)
    # The same for a pager whose marker may have been lost. To resolve no alert is harmless.
    unsure: Mapping[str, str] = field(default_factory=dict)
    notices: tuple[str, ...] = ()

    def event_for(self, to: Destination) -> Event | None:
        is_wanted = to.wants if self.after_silence else to.always_gets
        return self.event if self.told.get(to.key) or is_wanted("scan.resumed") else None

    def resolutions_for(self, to: Destination) -> list[Message]:
        keys = {*self.told.get(to.key, ()), self.unsure.get(to.key, "")} - {""}
        return [resolution(key, "the store") for key in sorted(keys) if to.is_pager]


NO_RESUMPTION = Resumption()


def resumption(
    report: Report,
    previous_scan: datetime | None,
    scan_every: timedelta | None,
    told: Mapping[str, Set[str]],
    unsure: Mapping[str, str],
) -> Resumption:
    """Raise `scan.resumed` if a sink was told that the store is away, or if scans were missed."""
    now, sentences = report.started_at, ["The store works again."] if any(told.values()) else []
    after_silence = False
    if scan_every and previous_scan and now - previous_scan >= MISSED_SCANS * scan_every:
        after_silence = True
        sentences.insert(
            0,
            f"None was stored for {in_words(now - previous_scan)}, "
            f"from {clock_time(previous_scan)} to {clock_time(now)}; "
            f"one is expected every {in_words(scan_every)}.",
        )
    text = " ".join(["Scans have resumed.", *sentences])
    event = system_event("scan.resumed", report.run_id, now, text) if sentences else None
    return Resumption(event, after_silence, told, unsure)
