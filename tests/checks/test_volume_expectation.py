"""What is expected of each day, on made-up series."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.checks.volume.expectation import expectations

HARMLESS = {
    "growth": lambda day: 50 * 1.015**day,
    "decline": lambda day: 600 * 0.99**day,
    "month-end peaks": lambda day: 800 if day % 30 > 26 else 200,
    "empty weekends": lambda day: 300 * (day % 7 < 5),
    "a higher level": lambda day: 100 if day < 40 else 500,
    "a backfill": lambda day: 50_000 if day in (0, 40) else 200,
}


def short_days(counts):
    pairs = enumerate(zip(counts, expectations(counts), strict=True))
    return [day for day, (rows, expected) in pairs if expected and rows < expected.lower_bound]


@pytest.mark.parametrize("usual", HARMLESS.values(), ids=HARMLESS)
def test_only_the_day_with_a_tenth_of_its_rows_is_short(usual):
    noise = random.Random(1)
    counts = [round(usual(day) * math.exp(noise.gauss(0, 0.1))) for day in range(91)]
    counts[84] //= 10
    assert short_days(counts) == [84]


def test_short_days_do_not_train_until_they_have_lasted():
    assert short_days([200] * 42 + [50] * 40 + [2]) == [*range(42, 56), 82]
    saturdays_stop = [0 if day > 42 and day % 7 == 5 else 200 for day in range(91)]
    assert len(short_days(saturdays_stop)) <= 4


@given(st.lists(st.integers(0, 9), max_size=70))
def test_a_few_rows_a_day_are_never_short(counts):
    assert short_days([min(rows, 7) for rows in counts]) == []


@given(st.lists(st.none() | st.integers(0, 10**6), max_size=70))
def test_a_day_is_judged_only_by_those_before_it(counts):
    assert expectations(counts)[:-1] == expectations(counts[:-1])
    assert all(0 <= e.lower_bound <= 0.6 * e.rows for e in expectations(counts) if e)
