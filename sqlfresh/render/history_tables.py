"""Prints the stored history in a terminal: timelines, runs, events and incidents."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil

import click

from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import Result, RunSummary, other_failures
from sqlfresh.model.timelines import Span, SpanState
from sqlfresh.render.table import aligned, column_widths, echo_table
from sqlfresh.render.terminal import COLOURS, echo, echo_wrapped, screen_width
from sqlfresh.render.words import brief, incident_summary, label, minute, tally_text
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import counted, printable

# The marks differ without colour too. Where one covers several states, the last listed here wins.
_MARKS: dict[SpanState, str] = {"fresh": ".", "warning": "w", "unknown": "?", "stale": "S"}
_STRIP_LENGTH = 60


def show_overview(results: Sequence[Result], timelines: Mapping[str, Sequence[Span]]) -> None:
    """Print a row for each source, with its timeline. All timelines cover the same period."""
    rows = [("SOURCE", "STATUS", "SCANNED (UTC)")] + [
        (printable(result.name), label(result.freshness_status), minute(result.observed_at))
        for result in results
    ]
    widths = column_widths(rows)
    header, *lines = (aligned(row, widths) for row in rows)
    length = min(max(10, (screen_width() or 999) - len(header)), 42)
    echo(click.style(f"{header}TIMELINE", bold=True))
    for line, result in zip(lines, results, strict=True):
        echo(line + _strip(_marks(timelines.get(result.name, ()), length)))
    if spans := next(iter(timelines.values()), ()):
        echo()
        _legend(spans, length)


def show_source(name: str, spans: Sequence[Span], results: Sequence[Result]) -> None:
    """Print a row for each span, newest first, with the scans that fell in it."""
    seconds: defaultdict[SpanState, float] = defaultdict(float)
    for span in spans:
        seconds[span.state] += span.seconds
    shares = ", ".join(f"{state} for {brief(seconds[state])}" for state in _MARKS if seconds[state])
    echo(click.style(printable(name), bold=True))
    echo_wrapped(f"{counted(len(results), 'scan')} since {minute(spans[0].start)} UTC: {shares}.")
    length = min(_STRIP_LENGTH, screen_width() or _STRIP_LENGTH)
    echo(f"\n{_strip(_marks(spans, length))}")
    _legend(spans, length)
    echo()
    rows = []
    for span, scans in zip(spans, _scans_in(spans, results), strict=True):
        no_scan = "No scan covers this time." if span.state == "unknown" else ""
        tally = tally_text(Counter(scan.freshness_status for scan in scans))
        failures = Counter(kind for scan in scans for kind in other_failures(scan))
        tally += "".join(f"; {count:,} {kind} failed" for kind, count in failures.items())
        message = scans[-1].message if scans else no_scan
        rows.append([minute(span.start), span.state, brief(span.seconds), tally or None, message])
    echo_table(["From (UTC)", "State", "For", "Scans", "Last message"], rows[::-1])


def show_runs(runs: Sequence[RunSummary]) -> None:
    rows = []
    for run in runs:
        flags = ("; blocked" if run.blocked else "") + ("" if run.complete else "; a selection")
        rows.append([minute(run.started_at), run.run_id, tally_text(run.summary) + flags])
    echo_table(["Started (UTC)", "Run", "Outcome"], rows)


def show_events(events: Sequence[Event]) -> None:
    rows = [
        [minute(event.time), _source_label(event), event.short_type, event.result.message]
        for event in events
    ]
    echo_table(["Time (UTC)", "Source", "Event", "Message"], rows)


def show_incidents(incidents: Sequence[Incident]) -> None:
    """Print newest first, and by name within a minute, so that one outage's tables are adjacent."""
    now = utc_now()
    incidents = sorted(incidents, key=lambda incident: incident.source)
    incidents.sort(key=lambda incident: minute(incident.started_at), reverse=True)
    rows = [
        [
            minute(incident.started_at),
            _source_label(incident),
            brief(max(0, ((incident.ended_at or now) - incident.started_at).total_seconds())),
            incident.closed_by.rpartition(".")[2] if incident.closed_by else "open",
            ", ".join(incident.owners) or None,
            incident_summary(incident),
        ]
        for incident in incidents
    ]
    echo_table(["Started (UTC)", "Source", "For", "Outcome", "Owner", "What happened"], rows)


def _source_label(item: Event | Incident) -> str:
    """Return the source's name, with its dbt target if it has one."""
    name = item.source.removesuffix(f"@{item.target}") or "-"
    return f"{name} ({item.target})" if item.target else name


def _scans_in(spans: Sequence[Span], results: Iterable[Result]) -> list[list[Result]]:
    """Group results by span, oldest first. A result on a boundary goes where its status matches."""
    ends = [span.end for span in spans]
    scans: list[list[Result]] = [[] for _ in spans]
    for result in sorted(results, key=lambda result: result.observed_at):
        index = bisect_left(ends, result.observed_at)
        if index < len(spans):
            on_border = ends[index] == result.observed_at and index + 1 < len(spans)
            if on_border and spans[index].state != result.freshness_status:
                index += 1
            scans[index].append(result)
    return scans


def _marks(spans: Sequence[Span], length: int) -> list[SpanState]:
    """Cut the timeline into equal parts. Each shows its worst state, so short outages show too."""
    if not spans:
        return []
    marks: list[SpanState] = ["fresh"] * length
    start, duration = spans[0].start, spans[-1].end - spans[0].start
    for span in spans:
        first, last = ((edge - start) * length / duration for edge in (span.start, span.end))
        for index in range(int(first), ceil(last)):
            marks[index] = max(marks[index], span.state, key=list(_MARKS).index)
    return marks


def _strip(marks: Iterable[SpanState]) -> str:
    runs = ((state, _MARKS[state] * len(list(run))) for state, run in groupby(marks))
    return "".join(click.style(text, fg=COLOURS.get(state)) for state, text in runs)


def _legend(spans: Sequence[Span], length: int) -> None:
    start, end = spans[0].start, spans[-1].end
    each = brief((end - start).total_seconds() / length)
    echo_wrapped(f"From {minute(start)} to {minute(end)} UTC; each mark is {each}.")
    echo("   ".join(f"{_strip([state])} {state}" for state in _MARKS))
