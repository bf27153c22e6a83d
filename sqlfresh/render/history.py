"""The past, at a glance, in a terminal."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import click

from sqlfresh.model.events import Event
from sqlfresh.model.results import WORST_FIRST, Result, RunSummary, Status
from sqlfresh.render.terminal import (
    COLOURS,
    aligned,
    column_widths,
    echo,
    echo_table,
    say,
    screen_width,
)
from sqlfresh.render.words import brief, label, minute
from sqlfresh.util.text import counted, printable

# Each tells its status without colour too.
_MARKS: dict[Status, str] = {
    "fresh": ".",
    "warning": "w",
    "stale": "S",
    "error": "E",
    "not_asserted": "?",
    "unchecked": "-",
}
_STRIP_LENGTH = 60


def show_overview(results: Sequence[Result], recent: Mapping[str, Sequence[Status]]) -> None:
    """A row for each source, with a mark for each of its last scans."""
    rows = [("SOURCE", "STATUS", "SCANNED (UTC)")] + [
        (printable(result.name), label(result.freshness_status), minute(result.observed_at))
        for result in results
    ]
    widths = column_widths(rows)
    header, *lines = (aligned(row, widths) for row in rows)
    room = max(10, (screen_width() or 999) - len(header))
    strips = [recent.get(result.name, ())[-room:] for result in results]
    length = max(map(len, strips))
    echo(click.style(f"{header}LAST SCANS", bold=True))
    for line, statuses in zip(lines, strips, strict=True):
        echo(line + " " * (length - len(statuses)) + _strip(statuses))
    echo()
    _legend(status for statuses in strips for status in statuses)


def show_source(name: str, results: Sequence[Result]) -> None:
    """`results` are newest first. Scans that agree are folded into one row."""
    statuses = [result.freshness_status for result in reversed(results)]
    echo(click.style(printable(name), bold=True))
    since = minute(results[-1].observed_at)
    say(f"{counted(len(results), 'scan')} since {since} UTC: {_tally(Counter(statuses))}.")
    last = statuses[-min(_STRIP_LENGTH, screen_width() or _STRIP_LENGTH) :]
    echo(f"\n{_strip(last)}")
    _legend(last)
    echo()
    rows = []
    for state, group in groupby(results, _state):
        stretch = list(group)
        ages = [result.age_seconds for result in stretch if result.age_seconds is not None]
        peak = brief(max(ages, default=None))
        rows.append(
            [minute(stretch[-1].observed_at), state, len(stretch), peak, stretch[0].message]
        )
    echo_table(["From (UTC)", "Status", "Scans", "Peak age", "Last message"], rows)


def show_runs(runs: Sequence[RunSummary]) -> None:
    rows = [
        [
            minute(run.started_at),
            run.run_id,
            _tally(run.summary)
            + ("; blocked" if run.blocked else "")
            + ("" if run.complete else "; a selection"),
        ]
        for run in runs
    ]
    echo_table(["Started (UTC)", "Run", "Outcome"], rows)


def show_events(events: Sequence[Event]) -> None:
    rows = [
        [minute(event.time), event.source, event.short_type, event.result.message]
        for event in events
    ]
    echo_table(["Time (UTC)", "Source", "Event", "Message"], rows)


def _state(result: Result) -> str:
    volume = ", volume failed" if result.volume_status == "failed" else ""
    return label(result.freshness_status) + volume


def _strip(statuses: Iterable[Status]) -> str:
    return "".join(
        click.style(_MARKS[status] * len(list(run)), fg=COLOURS[status])
        for status, run in groupby(statuses)
    )


def _legend(shown: Iterable[Status]) -> None:
    seen = set(shown)
    marks = [f"{_strip([status])} {label(status)}" for status in _MARKS if status in seen]
    echo(f"Oldest first:  {'   '.join(marks)}")


def _tally(counts: Mapping[Status, int]) -> str:
    return ", ".join(f"{counts[one]:,} {label(one)}" for one in WORST_FIRST if counts[one])
