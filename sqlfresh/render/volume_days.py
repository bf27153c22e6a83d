"""Prints a source's rows by day, beside what the learned volume check expected."""

from collections.abc import Sequence

from sqlfresh.model.day_counts import VolumeDay
from sqlfresh.render.table import echo_table

_DAYS_SHOWN = 14  # and every short day before them


def show_volume_days(days: Sequence[VolumeDay]) -> None:
    rows = [
        [
            f"{day.day:%a} {day.day}",
            f"{day.rows:,}{' in all' if day.is_size else ''}",
            "" if day.expected is None else f"{day.expected:,}",
            f"{day.lower_bound:,}" if day.lower_bound else "",
            "short" if day.short else "" if day.lower_bound else "not judged",
        ]
        for day in (*(day for day in days[:-_DAYS_SHOWN] if day.short), *days[-_DAYS_SHOWN:])
    ]
    echo_table(["Day", "Rows", "Expected", "At least", "Note"], rows)
