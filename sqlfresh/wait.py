"""Waits for sources to be fresh, so that a job can then build on them."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from datetime import time as time_of_day

from sqlfresh.errors import BlockedError
from sqlfresh.model.results import Report, Result
from sqlfresh.model.selection import Selection
from sqlfresh.scan import Scanner
from sqlfresh.scanning.judge import Scan
from sqlfresh.scanning.record import advance_all
from sqlfresh.state.source_state import LearningProgress, ScannedSource, SourceState
from sqlfresh.state.transition import Run
from sqlfresh.util.durations import in_words
from sqlfresh.util.instants import iso, parse_instant, utc_now

Since = datetime | time_of_day
Waiting = Callable[[Sequence[Result]], None]  # is given the sources that are not ready

_MAX_SHOWN = 10


def parse_since(value: str | Since) -> Since:
    """Parse an instant, or a time of day such as 06:00."""
    if isinstance(value, time_of_day):
        return value
    if isinstance(value, str) and ":" in value[:3]:
        with suppress(ValueError):
            return time_of_day.fromisoformat("0" * (value[1] == ":") + value)
    try:
        return parse_instant(value)
    except ValueError as error:
        raise ValueError(f"{error}, or a time of day, such as 06:00") from None


def wait(
    scanner: Scanner,
    selection: Selection,
    *,
    since: Since | None,
    quiet_for: timedelta | None,
    timeout: timedelta,
    every: timedelta,
    waiting: Waiting | None = None,
) -> Report:
    """Scan until every source is ready, and return that scan. Nothing is stored or sent.

    Raises BlockedError, which names the sources that are not ready, once `timeout` has passed.
    """
    began_at, deadline = utc_now(), time.monotonic() + timeout.total_seconds()
    states: dict[str, SourceState] = {}
    writes = _WriteTracker()
    while True:
        next_scan = time.monotonic() + every.total_seconds()
        scan = scanner.dry_run(selection, remembered=states, exact_times=True)
        report = scan.report_or_raise()
        reasons = {}
        for item in scan.sources:
            quiet = writes.time_since_last(item)
            if why := _why_not_loaded(item, since, began_at) or _why_still_waiting(
                item, report, quiet, quiet_for
            ):
                reasons[item.result.name] = why
        if not reasons:
            return report
        if time.monotonic() >= deadline:
            raise _timed_out(timeout, reasons)
        if waiting:
            waiting([result for result in report.results if result.name in reasons])
        states = _states_after(scan)
        time.sleep(max(0, min(next_scan, deadline) - time.monotonic()))


class _WriteTracker:
    """Notices writes from one scan to the next, as a timestamp alone may not show them."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, datetime]] = {}

    def time_since_last(self, item: ScannedSource) -> timedelta:
        reading, now = item.reading, item.reading.observed_at
        contents = reading.modified_at, reading.row_count, reading.version, reading.groups
        # A date says nothing of when its rows were written.
        written_at = min(reading.ages_from or now, now)
        before, last_write = self._last.get(item.name, (contents, written_at))
        self._last[item.name] = contents, last_write if before == contents else now
        return now - self._last[item.name][1]


def _states_after(scan: Scan) -> dict[str, SourceState]:
    """The states that the scan would leave, so that the next one knows what this one saw."""
    steps = advance_all(scan.snapshot.states, scan.sources, Run(scan.report.run_id, utc_now()))
    # No check was stored, so a limit that came from a table's own past must be learned again.
    return {
        step.state.name: replace(step.state, learning=LearningProgress())
        if item.reading.past
        else step.state
        for item, step in zip(scan.sources, steps, strict=True)
    }


def _why_still_waiting(
    item: ScannedSource, report: Report, quiet: timedelta, quiet_for: timedelta | None
) -> str | None:
    """Say why a source that has loaded is still not ready, if it isn't."""
    if item.result.name in report.blocked_by:
        return f"It blocks the gate. {item.result.message}"
    if quiet_for and quiet < quiet_for:
        return f"It has been quiet for {in_words(quiet)}, and not yet for {in_words(quiet_for)}."
    return None


def _timed_out(timeout: timedelta, reasons: Mapping[str, str]) -> BlockedError:
    lines = [f"  {name}: {why}" for name, why in reasons.items()][:_MAX_SHOWN]
    if more := list(reasons)[_MAX_SHOWN:]:
        lines.append(f"  Also: {', '.join(more)}.")
    return BlockedError("\n".join([f"Not ready after {in_words(timeout)}:", *lines]))


def _why_not_loaded(scanned: ScannedSource, since: Since | None, began_at: datetime) -> str | None:
    """Say why the source is not ready, if it isn't. With no check, it is judged by `since`."""
    result = scanned.result
    ready = ("fresh", "unchecked") if since else ("fresh",)
    if result.freshness_status not in ready:
        return result.message
    if result.modified_at is None:  # it may be fresh by its loader, which can't show a change
        return result.message if since else None
    if isinstance(since, time_of_day):
        zone = since.tzinfo or scanned.source.zone
        since = datetime.combine(began_at.astimezone(zone).date(), since, zone)
    if since and result.modified_at < since:
        modified_at = result.modified_at.replace(microsecond=0)
        return f"Last modified at {iso(modified_at)}, before {iso(since)}."
    return None
