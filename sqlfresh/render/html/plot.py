"""The geometry of the drawings. Plots are in percent of their area, so they fit any screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from sqlfresh.model.results import Result, Status
from sqlfresh.model.states import RECENT_SCANS
from sqlfresh.render.words import brief
from sqlfresh.util.instants import EPOCH

# A status shows in its bar's height too, for those who can't tell the colours apart.
_BARS: dict[Status, tuple[int, int]] = {
    "stale": (0, 18),
    "error": (0, 7),
    "warning": (6, 12),
    "not_asserted": (8, 2),
    "unchecked": (16, 2),
    "fresh": (12, 6),
}
_HOUR, _DAY = 3600, 86_400
_STEPS = (
    *(1, 5, 15, 30),
    *(minutes * 60 for minutes in (1, 2, 5, 10, 15, 30)),
    *(hours * _HOUR for hours in (1, 2, 3, 6, 12)),
    *(days * _DAY for days in (1, 2, 4, 7, 14, 30, 60, 100, 200, 500, 1000, 5000, 10**4, 10**6)),
)


@dataclass(frozen=True, slots=True)
class Stretch:
    """Scans in a row with one status."""

    status: Status
    began_at: datetime
    scans: int
    x: float
    width: float


@dataclass(frozen=True, slots=True)
class Plot:
    lines: dict[str, str]  # SVG paths, by their class; those with nothing to draw are left out
    updates: str
    stretches: Sequence[Stretch]
    ages: Sequence[tuple[float, str]]  # the ticks of each axis
    times: Sequence[tuple[float, str]]
    last: float | None  # the height of the latest reading


def strip_of(statuses: Sequence[Status]) -> dict[Status, str]:
    """For each status, a path with a bar for each of its scans. The latest is at the right."""
    paths: dict[Status, str] = {}
    place = RECENT_SCANS - len(statuses)
    for status, run in groupby(statuses):
        scans, (top, height) = len(list(run)), _BARS[status]
        paths[status] = (
            paths.get(status, "") + f"M{place * 5} {top}h{scans * 5}v{height}h-{scans * 5}z"
        )
        place += scans
    return paths


def plot_of(newest_first: Sequence[Result]) -> Plot | None:
    """None unless there is a span of time, and an age within it."""
    results = sorted(newest_first, key=lambda result: result.observed_at)
    ages = [result.age_seconds for result in results if result.age_seconds is not None]
    if not ages or results[0].observed_at == results[-1].observed_at:
        return None
    start, end = results[0].observed_at, results[-1].observed_at
    highest = max(1, *ages, *(result.max_age_seconds or 0 for result in results))
    step = _step(highest / 4)
    ceiling = step * (highest * 1.05 // step + 1)

    def x(instant: datetime) -> float:
        return round(100 * (instant - start) / (end - start), 2)

    def y(seconds: float) -> float:
        return round(100 - 100 * seconds / ceiling, 1)

    def line(value: Callable[[Result], float | None], *, steps: bool = False) -> str:
        points = ((x(one.observed_at), value(one)) for one in results)
        return _path(
            [(at, None if seconds is None else y(seconds)) for at, seconds in points], steps
        )

    skips_time = any(one.judged_age_seconds not in (None, one.age_seconds) for one in results)
    lines = {
        "warn": line(lambda result: result.warn_after_seconds, steps=True),
        "limit": line(lambda result: result.max_age_seconds, steps=True),
        "clock": line(lambda result: result.age_seconds) if skips_time else "",
        "age": line(_counted_age),
    }
    updates = {
        x(one.modified_at) for one in results if one.modified_at and one.modified_at >= start
    }
    latest = _counted_age(results[-1])
    return Plot(
        lines={name: path for name, path in lines.items() if path},
        updates="".join(f"M{at:g} 0v1" for at in sorted(updates) if at <= 100),
        stretches=_stretches(results, x),
        ages=[(y(age), brief(age) if age else "0") for age in range(0, int(ceiling) + 1, step)],
        times=[(x(instant), text) for instant, text in _times(start, end)],
        last=None if latest is None else y(latest),
    )


def _counted_age(result: Result) -> float | None:
    return result.age_seconds if result.judged_age_seconds is None else result.judged_age_seconds


def _step(at_least: float) -> int:
    return next(step for step in _STEPS if step >= at_least)


def _path(points: Iterable[tuple[float, float | None]], steps: bool) -> str:
    """The line breaks where there was no value, so that it shows nothing that wasn't read."""
    path = ""
    for known, run in groupby(points, lambda point: point[1] is not None):
        if not known:
            continue
        (x, y), *rest = run
        path += f"M{x:g} {y:g}h0"
        if steps:
            for level, stretch in groupby(rest, lambda point: point[1]):
                xs = [at for at, _ in stretch]
                path += f"H{xs[0]:g}V{level:g}H{xs[-1]:g}"
        elif rest:
            path += "L" + " ".join(f"{x:g} {y:g}" for x, y in rest)
    return path


def _stretches(results: Sequence[Result], x: Callable[[datetime], float]) -> list[Stretch]:
    runs = [list(run) for _, run in groupby(results, lambda result: result.freshness_status)]
    # The latest scan lies on the right edge, and must still be seen.
    starts = [min(x(run[0].observed_at), 99.3) for run in runs]
    return [
        Stretch(run[0].freshness_status, run[0].observed_at, len(run), at, round(until - at, 2))
        for run, at, until in zip(runs, starts, [*starts[1:], 100], strict=True)
    ]


def _times(start: datetime, end: datetime) -> list[tuple[datetime, str]]:
    step = timedelta(seconds=_step((end - start).total_seconds() / 5))
    instants = [
        EPOCH + n * step for n in range(-((EPOCH - start) // step), (end - EPOCH) // step + 1)
    ]
    clock = "%H:%M:%S" if step.total_seconds() < 60 else "%H:%M"
    return [
        (one, f"{one:{clock}}" if one.hour or one.minute or one.second else f"{one:%b} {one.day}")
        for one in instants
    ]
