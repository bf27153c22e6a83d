"""The sentences of the learned volume check."""

from collections.abc import Iterator, Sequence
from datetime import date

from sqlfresh.model.checks import WEEKDAYS
from sqlfresh.model.day_counts import DayCounts, VolumeDay
from sqlfresh.util.text import counted, notice

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def describe_short_days(short_days: Sequence[VolumeDay], before: Sequence[VolumeDay]) -> list[str]:
    """Describe the newest day that has just been found short, or else the newest; name the rest."""
    known = {short.day for short in before}
    main = max(short_days, key=lambda short: (short.day not in known, short.day))
    day, usual = _day_name(main.day), f"about {float(f'{main.expected or 0:.2g}'):,.0f}"
    weekday = WEEKDAYS[main.day.weekday()]
    if main.is_size:
        text = f"On {day} the table had {counted(main.rows, 'row')}; it usually has {usual}."
    elif main.rows < 0:
        text = f"On {day} it lost {counted(-main.rows, 'row')}; a {weekday} usually adds {usual}."
    else:
        text = f"{day} has {counted(main.rows, 'row')}; a {weekday} usually has {usual}."
    others = [_day_name(short.day) for short in reversed(short_days) if short is not main]
    return [text, *notice("Also short: {}.", others)]


def describe_endings(
    ended: Sequence[VolumeDay],
    counts: DayCounts | None,
    days: Sequence[VolumeDay],
    muted: set[date],
    lookback_start: date,
) -> Iterator[str]:
    """Say why days are no longer short. `counts` is None if something else is counted now."""
    now = {day.day: day for day in days}
    by_cause: dict[str, list[str]] = {}
    for short in ended:
        day = now.get(short.day)
        if counts is None:
            cause = "No longer judged, as other rows are counted now: {}."
        elif short.day in muted:
            cause = "Muted, and so no longer judged: {}."
        elif day and day.rows >= (short.lower_bound or 0) and day.is_size == short.is_size:
            cause = "Now filled: {}."
        elif short.day < lookback_start:
            cause = "Still short, but past the lookback and so no longer judged: {}."
        elif short.is_size or (day and day.expected):
            cause = "Filled by a later load: {}."
        else:
            cause = "No longer judged, as no rows are due then: {}."
        by_cause.setdefault(cause, []).append(_day_name(short.day))
    for cause, names in by_cause.items():
        yield from notice(cause, names)


def _day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]}"
