import math
import random
import statistics
from datetime import UTC, date, timedelta
from itertools import accumulate
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.estimate import UpdateHistory, estimate
from tests.support.clock import HOUR, at


def rhythm(hours, days=90, zone=UTC, holidays=(), waits=()):
    times = [at(hour).timestamp() for hour in hours]
    waits = [(at(since).timestamp(), at(until).timestamp()) for since, until in waits]
    return estimate(UpdateHistory(days, times, waits), Calendar(zone, holidays))


def on_days(days, hour=6):
    return [24 * day + hour for day in days]


@pytest.mark.parametrize(
    ("gaps", "learned"),
    [
        ([24] * 30, 26.4),
        ([24] * 7 + [240], 26.4),
        ([24, 24, 24, 24, 72] * 2, 79.2),
        ([20, 22, 24, 24, 24, 26, 30], 32.896),
    ],
)
def test_learned_values(gaps, learned):
    found = rhythm(accumulate([0, *gaps]))
    assert found.steady
    assert found.max_age / HOUR == pytest.approx(learned, abs=0.0005)


@given(st.lists(st.integers(1, 20), min_size=2, max_size=40))
def test_the_limit_is_the_middle_of_the_three_estimates(gaps):
    middle = statistics.median(gaps)
    spread = statistics.median(abs(gap - middle) for gap in gaps)
    estimates = [
        statistics.mean(gaps) + 3 * statistics.stdev(gaps),
        1.1 * sorted(gaps)[math.floor(0.95 * (len(gaps) - 1) + 1e-9)],
        middle + max(3 * 1.4826 * spread, 0.1 * middle),
    ]
    found = rhythm(accumulate([0, *gaps]))
    assert [estimate / HOUR for estimate in found.estimates] == pytest.approx(estimates, abs=0.001)
    if max(gaps) <= sorted(estimates)[1] and len(gaps) >= 20:
        assert found.max_age / HOUR == pytest.approx(sorted(estimates)[1], abs=0.001)
    assert found.max_age >= sorted(found.estimates)[1]


def test_it_needs_eight_days_and_three_times():
    assert rhythm([0, 24, 48], days=8).steady
    assert rhythm([0, 24, 48], days=7).lacking.endswith("8 different days (it has 7)")
    assert rhythm([0, 24], days=8).lacking == "3 different modification times (it has 2)"


def test_loads_within_two_minutes_of_the_hour_raise_no_alarm():
    jitter = random.Random(1)
    found = rhythm(24 * day + jitter.uniform(-2, 2) / 60 for day in range(60))
    assert found.alarms == 0
    assert 24.1 < found.max_age / HOUR < 27


def test_weekends_become_quiet_after_28_days():
    weekdays = [day for day in range(29) if day % 7 < 5]
    early, late = rhythm(on_days(weekdays[:-1])), rhythm(on_days(weekdays))
    assert (early.quiet_weekdays, early.max_age) == (frozenset(), 79.2 * HOUR)
    assert (late.quiet_weekdays, late.max_age) == ({5, 6}, 26.4 * HOUR)


@pytest.mark.parametrize(
    ("extra", "missing", "quiet"),
    [
        ([5], [], {5, 6}),  # one Saturday in ten
        ([5, 12], [], set()),  # two: neither quiet nor regular
        ([], [1, 8, 15], {5, 6}),  # seven Tuesdays in ten
        ([], [1, 8, 15, 22], set()),
        ([], range(4, 70, 7), {4, 5, 6}),
        ([], [*range(3, 70, 7), *range(4, 70, 7)], set()),  # four would be too many
    ],
)
def test_the_bounds_of_a_quiet_weekday(extra, missing, quiet):
    days = {day for day in range(71) if day % 7 < 5} - set(missing) | set(extra)
    assert rhythm(on_days(sorted(days))).quiet_weekdays == quiet


def test_weekdays_are_those_of_the_sources_zone():
    evenings = on_days([day for day in range(35) if day % 7 < 5], hour=22)
    assert rhythm(evenings, zone=ZoneInfo("Asia/Tokyo")).quiet_weekdays == {6, 0}


def test_holidays_do_not_count_in_gaps():
    updates = on_days(day for day in range(12) if day != 3)
    assert rhythm(updates).alarms == 1
    assert set(rhythm(updates, holidays=(date(2025, 1, 9),)).gaps) == {86400}


def test_updates_on_nothing_but_a_holiday_are_not_enough():
    assert "outside holidays" in rhythm([1, 2, 3], holidays=(date(2025, 1, 6),)).lacking


def test_a_limit_that_would_fire_too_often_is_loosened():
    def bursts(count):
        return rhythm(accumulate([0, *([1] * 60 + [48]) * count]))

    assert (bursts(1).alarms, bursts(1).alarms_allowed, bursts(1).max_age) == (1, 1, 1.1 * HOUR)
    assert (bursts(2).alarms, bursts(2).steady, bursts(2).max_age) == (0, True, 59.75 * HOUR)


def test_a_limit_of_over_45_days_is_no_rhythm():
    assert rhythm(on_days([0, 31, 62])).steady
    assert not rhythm(on_days([0, 1, 60])).steady


def test_the_only_weekend_so_far_is_not_taken_for_an_outage():
    assert rhythm(on_days([0, 1, 2, 3, 4, 7, 8, 9])).max_age == 79.2 * HOUR
    assert rhythm(on_days([0, 3, 4, 5, 6, 7, 8, 9])).max_age == 26.4 * HOUR


def test_only_a_usual_delay_is_added():
    updates = on_days(range(10), hour=0)
    waits = [(hour, hour + 5) for hour in updates]
    assert rhythm(updates, waits=waits[1:]).max_age == 31.4 * HOUR
    assert rhythm(updates, waits=waits[:3]).delay == timedelta(0)


def test_a_few_irregular_gaps_give_a_loose_limit_that_tightens_with_evidence():
    gaps = [48, 72, 96, 72, 96]
    limits = [rhythm(accumulate([0, *gaps * times])).max_age.days for times in (1, 2, 4)]
    assert limits == [24, 18, 5]
