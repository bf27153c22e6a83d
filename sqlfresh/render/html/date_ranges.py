"""Loads a source's chart and service level for each date range that its page offers."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter

from sqlalchemy import Connection

from sqlfresh.history.periods import period
from sqlfresh.history.service_levels import incident_times, service_level
from sqlfresh.model.results import Result
from sqlfresh.model.timelines import ServiceLevel
from sqlfresh.mutes.schedule import MutedPeriod
from sqlfresh.render.html.plot import Plot, plot_of
from sqlfresh.render.html.views import ProjectView, SourceView
from sqlfresh.state.timeline import Stretch, spans_of
from sqlfresh.store import results as stored_results
from sqlfresh.store import runs, timelines
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen

MONTH, QUARTER = timedelta(days=30), timedelta(days=90)
_RANGES = {"24h": timedelta(days=1), "7d": timedelta(days=7), "30d": MONTH, "90d": QUARTER}


@frozen
class DateRange:
    """A source's plot and service level over a period, such as the last 7 days."""

    key: str  # as in the page's URL
    label: str
    plot: Plot
    level: ServiceLevel | None
    is_default: bool


def date_ranges(
    connection: Connection, view: ProjectView, source: SourceView, longest: timedelta
) -> list[DateRange]:
    """Return the ranges, shortest first, up to the first that holds the source's whole history."""
    # The wait for the next scan is not shown as unknown time, until that scan is overdue.
    end, scanned_at = view.now, source.result.observed_at
    end = min(end, scanned_at) if end - scanned_at <= view.longest_silence else end
    since, source_id = end - longest, source.state.id
    # Fetch one extra result, to tell whether the history goes back further than the range.
    scans = runs.scans_since(connection, since) + 1
    results = sorted(
        stored_results.of_source(connection, source_id, scans), key=attrgetter("observed_at")
    )
    # A service level covers what `sqlfresh sla` does: the time from the first scan until now.
    first_scan, now = period(connection, None, None, now=view.now)
    loaded = timelines.stretches(connection, since.timestamp(), now.timestamp(), [source.state])
    stretches = loaded[source_id]
    history_start = _history_start(results, stretches)
    incidents = incident_times(connection, since, now, source.name)[source.name]
    is_pattern = source.name in view.mutes.patterns

    def muted(start: datetime, end: datetime) -> list[MutedPeriod]:
        name = source.state.source_name
        return view.mutes.muted_periods(name, source.result, source.pattern, start, end)

    def level_since(start: datetime) -> ServiceLevel:
        seconds = [(first.timestamp(), last.timestamp()) for first, last in muted(start, now)]
        within = start.timestamp(), now.timestamp()
        return service_level(source.name, within, stretches, seconds, incidents)

    ranges: list[DateRange] = []
    for key, length in _RANGES.items():
        start = max(end - length, history_start)
        if length > longest or end - start < timedelta(seconds=1):
            break
        spans = spans_of(stretches, start.timestamp(), end.timestamp())
        level = None if is_pattern else level_since(max(now - length, first_scan, history_start))
        is_last = start == history_start
        is_default = length == MONTH or (is_last and length < MONTH)
        # The last range may be cut short, and then its label says how long it really is.
        label = in_words(end - start).partition(" and ")[0]
        if end - start < length:
            label = "All" if ranges and ranges[-1].label == label else f"All {label}"
        plot = plot_of(results, spans, muted(start, end))
        ranges.append(DateRange(key, label, plot, level, is_default))
        if is_last:
            break
    return ranges


def _history_start(results: Sequence[Result], stretches: Sequence[Stretch]) -> datetime:
    """Return when a source's history starts: when the data of its first reading arrived."""
    first = results[0].observed_at
    timeline_start = min((start for _, start, _ in stretches), default=first.timestamp())
    return first - timedelta(seconds=max(0, first.timestamp() - timeline_start))
