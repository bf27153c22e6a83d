"""Learns from a series of daily row counts how many rows each day should have had."""

import math
from bisect import insort
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

WEEKS = 8  # of history, before the days that are judged

_MIN_EXPECTED = 10  # with fewer rows, even an empty day can be chance
_MAX_SHARE = 0.6  # a day with this share of its expected rows is never short
_YOUNG_SHARE = 0.25  # the same, while there are fewer than `_MATURE` days to compare
_MIN_COMPARED, _MATURE = 3, 14
_CHANCE_DEVIATIONS, _RECORD_DEVIATIONS = 3.5, 3
_MAX_TREND = 1.2  # a busy week must not make the ordinary one after it look short
_NEW_LEVEL_DAYS, _NEW_LEVEL_WEEKS = 14, 4


class Expectation(NamedTuple):
    """The rows that a day usually has. It is short with fewer than `lower_bound`."""

    rows: float
    lower_bound: float


def expectations(counts: Sequence[int | None]) -> list[Expectation | None]:
    """Return each day's expectation, from the days before it. None marks a day to skip."""
    learner, has_begun = _Learner(), False
    expected: list[Expectation | None] = []
    for index, rows in enumerate(counts):
        has_begun = has_begun or bool(rows)
        expected.append(learner.add(index, rows) if has_begun and rows is not None else None)
    return expected


class _Learner:
    """Takes the days in order. A day is known by its index, so `index % 7` tells its weekday."""

    def __init__(self) -> None:
        self._usual: list[list[int]] = [[] for _ in range(7)]  # without the short days
        self._short: list[list[int]] = [[] for _ in range(7)]  # since that weekday was last usual
        self._trend: list[float] = []  # recent days' rows over their weekday's median
        self._ratios: list[float] = []  # rows over expected rows, ascending
        self._low_days: list[tuple[int, int]] = []  # from a short day on, until rows are back

    def add(self, index: int, rows: int) -> Expectation | None:
        """Return a day's expectation, and then learn from its rows unless they are short."""
        weekday, rows = index % 7, max(rows, 0)
        if not self._usual[weekday]:
            self._usual[weekday].append(rows)
            return None
        base = self._weekday_median(weekday)
        trend = min(median(self._trend[-7:]), _MAX_TREND) if len(self._trend) >= 5 else 1
        expected = Expectation(base * trend, self._lower_bound(base * trend))
        is_short, is_large_enough = rows < expected.lower_bound, expected.rows >= _MIN_EXPECTED
        # Only the first day of an outage shows how often the table has low days.
        if is_large_enough and not (is_short and self._low_days):
            insort(self._ratios, rows / expected.rows)
        if is_short:
            self._short[weekday].append(rows)
        else:
            self._short[weekday] = []
            self._usual[weekday].append(rows)
            self._trend += [rows / base] if base >= _MIN_EXPECTED else []
        if is_large_enough and rows >= _MAX_SHARE * expected.rows:
            self._low_days = []
        elif is_short or self._low_days:
            self._low_days.append((index, rows))
        self._follow_new_level(index)
        return expected

    def _weekday_median(self, weekday: int) -> float:
        same = self._usual[weekday][-WEEKS:]
        if len(same) >= 3:
            return median(same)
        # One or two days may be a backfill, so they count for no more than a typical day.
        return min(*same, median(rows for days in self._usual for rows in days))

    def _lower_bound(self, expected: float) -> float:
        """Allow for chance, and for how far below their expectation this table's days fall."""
        compared = len(self._ratios)
        if expected < _MIN_EXPECTED or compared < _MIN_COMPARED:
            return 0
        # The root of a Poisson count has a standard deviation of one half.
        by_chance = (math.sqrt(expected) - _CHANCE_DEVIATIONS / 2) ** 2
        # The few lowest days may be incidents. The next lies about 1.4 deviations down.
        low_ratio = self._ratios[min(3, 1 + compared // _MATURE)]
        by_record = expected * math.pow(low_ratio, _RECORD_DEVIATIONS / 1.4)
        share = _MAX_SHARE if compared >= _MATURE else _YOUNG_SHARE
        return min(by_chance, by_record, share * expected)

    def _follow_new_level(self, index: int) -> None:
        """Relearn from the short days, once all days or one weekday have long been short."""
        if self._low_days and index - self._low_days[0][0] + 1 >= _NEW_LEVEL_DAYS:
            for weekday in range(7):
                since = [rows for day, rows in self._low_days if day % 7 == weekday]
                self._usual[weekday], self._short[weekday] = since, []
            self._trend, self._low_days = [], []
        elif len(short := self._short[index % 7]) >= _NEW_LEVEL_WEEKS:
            self._usual[index % 7], self._short[index % 7] = short, []
            del self._ratios[: len(short)]
