"""Computes the SVG charts. Coordinates are percentages, so that a chart fits any screen."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import groupby
from math import ceil, floor
from operator import attrgetter, itemgetter

from sqlfresh.model.results import Result, Status
from sqlfresh.model.schedule import DAY, HOUR
from sqlfresh.model.timelines import Span
from sqlfresh.render.words import age_is_adjusted, brief
from sqlfresh.state.source_state import RECENT_SCANS
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH

Tick = tuple[float, str]
Point = tuple[float, float]
_Runs = Sequence[Sequence[tuple[float, Result]]]  # unbroken runs of results, each with its x

# The top and height of each status's bar. They differ for those who can't tell the colours apart.
_BARS: dict[str, tuple[int, int]] = {
    "stale": (0, 18),
    "error": (0, 7),
    "warning": (6, 12),
    "not_asserted": (8, 2),
    "unchecked": (16, 2),
    "fresh": (12, 6),
}
BAR_CELLS = 120  # the width of a timeline's summary bar
_COLUMNS = 200  # a line keeps only the highest and the lowest point in each column
_DURATION_STEPS = (
    *(1, 5, 15, 30),
    *(minutes * 60 for minutes in (1, 2, 5, 10, 15, 30)),
    *(hours * HOUR for hours in (1, 2, 3, 6, 12)),
    *(days * DAY for days in (1, 2, 4, 7, 14, 30, 60, 100, 200, 500, 1000, 5000, 10**4, 10**6)),
)
COUNT_STEPS = tuple(digit * 10**power for power in range(20) for digit in (1, 2, 5))


@frozen
class Band:
    """A period of time, drawn as a rectangle across a plot."""

    state: str  # a timeline's state, a scan's status, or `muted`
    start: datetime
    end: datetime
    x: float
    width: float


@frozen
class Chart:
    """The lines of one chart, and the ticks of its y axis."""

    lines: dict[str, str]  # SVG paths, by their class; those with nothing to draw are left out
    ticks: Sequence[Tick]


@frozen(kw_only=True)
class Plot:
    """Everything that is drawn for one date range, on a shared time axis."""

    ages: Chart | None
    goes_by_loader: bool  # some of the ages are its loader's
    rows: Chart | None
    states: Sequence[Band]
    holes: Sequence[Band]  # the states that are unknown
    untimed: Sequence[Band]  # runs of scans that failed, or that found no time
    mutes: Sequence[Band]
    updates: str
    times: Sequence[Tick]

    @property
    def notable(self) -> list[Band]:
        """Every period but the fresh ones, the latest first."""
        bands = (*self.states, *self.holes, *self.untimed, *self.mutes)
        return sorted((b for b in bands if b.state != "fresh"), key=attrgetter("start"))[::-1]


def strip_of(statuses: Sequence[Status]) -> dict[Status, str]:
    """Return an SVG path for each status, with a bar for each scan. The latest is at the right."""
    paths: dict[Status, str] = {}
    left = RECENT_SCANS - len(statuses)
    for status, run in groupby(statuses):
        scans = len(list(run))
        paths[status] = paths.get(status, "") + _bar(status, left, scans)
        left += scans
    return paths


def bar_of(
    timeline: Iterable[tuple[str, float, float]], since: float, until: float
) -> dict[str, str]:
    """Return an SVG path for each state of a timeline. Rounding never hides a problem."""
    paths: dict[str, str] = {}
    scale = BAR_CELLS / (until - since)
    for state, start, end in timeline:
        first, last = (max(start, since) - since) * scale, (min(end, until) - since) * scale
        left, right = (ceil(first), round(last)) if state == "fresh" else (floor(first), ceil(last))
        if right > left:
            paths[state] = paths.get(state, "") + _bar(state, left, right - left)
    return paths


def plot_of(
    results: Sequence[Result], spans: Sequence[Span], muted: Iterable[tuple[datetime, datetime]]
) -> Plot:
    """Draw the time that `spans` cover. `results` are oldest first, and may begin earlier."""
    start, end = spans[0].start, spans[-1].end

    def x(instant: datetime) -> float:
        return 100 * ((instant - start) / (end - start))

    def to_band(state: str, since: datetime, until: datetime) -> Band:
        # A minimum width keeps a short period visible.
        width = max(round(x(until) - x(since), 2), 0.2)
        return Band(state, since, until, round(min(x(since), 100 - width), 2), width)

    shown = [result for result in results if start <= result.observed_at <= end]
    # A line breaks at each unknown period, so that it shows nothing that wasn't read.
    holes = [span.start for span in spans[1:] if span.state == "unknown"]
    runs = [
        [(x(result.observed_at), result) for result in run]
        for _, run in groupby(shown, lambda result: bisect_left(holes, result.observed_at))
    ]
    loads = {result.modified_at for result in results if result.modified_at}
    updates = sorted({round(x(load), 1) for load in loads if start <= load <= end})
    bands = [to_band(span.state, span.start, span.end) for span in spans]
    by_status = (list(run) for _, run in groupby(shown, attrgetter("freshness_status")))
    goes_by_loader = any("dated_by_loader" in result.caveats for result in shown)
    return Plot(
        ages=_age_chart(runs, any(map(age_is_adjusted, shown)), goes_by_loader),
        goes_by_loader=goes_by_loader,
        rows=_row_chart(runs),
        states=[band for band in bands if band.state != "unknown"],
        holes=[band for band in bands if band.state == "unknown"],
        untimed=[
            to_band(run[0].freshness_status, run[0].observed_at, run[-1].observed_at)
            for run in by_status
            if run[0].freshness_status in ("error", "not_asserted")
        ],
        mutes=[to_band("muted", *period) for period in muted],
        updates="".join(f"M{at:g} 0v1" for at in updates),
        times=[(round(x(instant), 1), text) for instant, text in _time_ticks(start, end)],
    )


def _age_chart(runs: _Runs, skips_time: bool, goes_by_loader: bool) -> Chart | None:
    series = {
        "warn": _series(runs, attrgetter("warn_after_seconds")),
        "limit": _series(runs, attrgetter("max_age_seconds")),
        "clock": _series(runs, attrgetter("age_seconds")) if skips_time else [],
        "age": _series(runs, _counted_age),
    }
    if goes_by_loader:  # its days without a change are no lateness, and would dwarf the limit
        series |= {"clock": [], "age": _series(runs, attrgetter("judged_age_seconds"))}
    if not series["age"]:
        return None
    return _chart(series, _DURATION_STEPS, lambda age: brief(age) if age else "0")


def _row_chart(runs: _Runs) -> Chart | None:
    counts = _series(runs, attrgetter("row_count"))
    if not counts or not any(result.volume_status for run in runs for _, result in run):
        return None
    lowest = min(count for line in counts for _, count in line)
    return _chart({"count": counts}, COUNT_STEPS, "{:,}".format, lowest)


def _counted_age(result: Result) -> float | None:
    return result.age_seconds if result.judged_age_seconds is None else result.judged_age_seconds


def _series(runs: _Runs, value_of: Callable[[Result], float | None]) -> list[list[Point]]:
    """Return the unbroken lines of one value, thinned to what a screen can show."""
    lines = []
    for run in runs:
        values = ((x, value_of(result)) for x, result in run)
        for _, group in groupby(values, lambda point: point[1] is None):
            if line := [(x, value) for x, value in group if value is not None]:
                lines.append(_thinned(line))
    return lines


def _thinned(line: Sequence[Point]) -> list[Point]:
    kept = {line[0], line[-1]}
    for _, column in groupby(line, lambda point: int(point[0] * _COLUMNS / 100)):
        points = sorted(column, key=itemgetter(1))
        kept |= {points[0], points[-1]}
    # A flat part, such as a limit, needs only its two ends.
    levels = (list(level) for _, level in groupby(sorted(kept), itemgetter(1)))
    return [point for level in levels for point in dict.fromkeys((level[0], level[-1]))]


def _chart(
    series: dict[str, list[list[Point]]],
    steps: Sequence[int],
    label: Callable[[int], str],
    lowest: float = 0,
) -> Chart:
    highest = max(value for lines in series.values() for line in lines for _, value in line)
    step = step_of(steps, (highest - lowest) / 3)
    bottom, top = int(lowest // step) * step, int(highest // step + 1) * step

    def y(value: float) -> float:
        return round(100 - 100 * (value - bottom) / (top - bottom), 1)

    def path(line: Sequence[Point]) -> str:
        return "M" + " ".join(f"{at:.1f} {y(value):g}" for at, value in line) + "h0"

    return Chart(
        {name: "".join(map(path, lines)) for name, lines in series.items() if lines},
        [(y(value), label(value)) for value in range(bottom, top + 1, step)],
    )


def _bar(status: str, left: int, width: int) -> str:
    top, height = _BARS[status]
    return f"M{left} {top}h{width}v{height}H{left}"


def step_of(steps: Sequence[int], at_least: float) -> int:
    return next(step for step in steps if step >= at_least)


def _time_ticks(start: datetime, end: datetime) -> Iterator[tuple[datetime, str]]:
    """Yield round instants for the time axis, labelled with the time, or at midnight the date."""
    step = timedelta(seconds=step_of(_DURATION_STEPS, (end - start).total_seconds() / 5))
    clock = "%H:%M:%S" if step.total_seconds() < 60 else "%H:%M"
    for n in range(-((EPOCH - start) // step), (end - EPOCH) // step + 1):
        tick = EPOCH + n * step
        yield tick, f"{tick:%b} {tick.day}" if tick.time() == time.min else f"{tick:{clock}}"
