"""Computes the chart of each day's rows against their expectation. Its x axis counts days."""

from collections.abc import Sequence

from sqlfresh.model.day_counts import VolumeDay
from sqlfresh.render.html.plot import COUNT_STEPS, Tick, step_of
from sqlfresh.util.frozen import frozen

_DATES_SHOWN = 4


@frozen
class DayChart:
    """A bar for each day, drawn over the range from its lower bound to its expectation."""

    width: int  # in days
    shapes: dict[str, str]  # SVG paths, by their class
    short_days: Sequence[float]  # where each is, as a percentage
    ticks: Sequence[Tick]
    dates: Sequence[Tick]


def day_chart(days: Sequence[VolumeDay]) -> DayChart:
    """Draw the days, which are oldest first and may have gaps."""
    first = days[0].day
    width = (days[-1].day - first).days + 1
    # A table's whole size, among days of growth, would flatten the other bars.
    alike = [day for day in days if not day.is_size] or days
    highest = max(max(day.rows, day.expected or 0, 1) for day in alike)
    step = step_of(COUNT_STEPS, highest / 3)
    top = (highest // step + 1) * step

    def y(rows: int) -> float:
        return round(100 - 100 * max(rows, 0) / top, 1)

    def middle(day: VolumeDay) -> float:
        return round(100 * ((day.day - first).days + 0.5) / width, 1)

    shapes = dict.fromkeys(("range", "expected", "usual", "unjudged", "short"), "")
    for day in alike:
        x = (day.day - first).days
        if day.expected and day.lower_bound:
            shapes["range"] += f"M{x} {y(day.expected):g}h1V{y(day.lower_bound):g}h-1z"
            shapes["expected"] += f"M{x} {y(day.expected):g}h1"
        kind = "short" if day.short else "usual" if day.lower_bound else "unjudged"
        shapes[kind] += f"M{x}.3 100V{y(day.rows):g}h.4V100z"
    dated = days[:: -max(1, -(-len(days) // _DATES_SHOWN))]
    return DayChart(
        width,
        {name: path for name, path in shapes.items() if path},
        [middle(day) for day in days if day.short],
        [(y(rows), f"{rows:,}") for rows in range(0, top + 1, step)],
        [(middle(day), f"{day.day:%b} {day.day.day}") for day in dated],
    )
