"""`quiet_days` takes weekdays, and holidays, out of a source's age."""

import pytest

from sqlfresh import ConfigError
from tests.support.clock import at

DAY = 24
FRIDAY, MONDAY = 4 * DAY, 7 * DAY
ORDERS = {"name": "orders", "location": "orders", "quiet_days": ["sat", "Sunday"]}
BY_SEVEN = {"max_age": "8h", "due": "0 7 * * mon-fri"}


def result_at(shop, now):
    (result,) = shop.scan(now=now).results
    return result


def test_the_weekend_adds_nothing_to_the_age(shop):
    shop.load("orders", at=FRIDAY + 22)
    shop.configure(ORDERS | {"freshness": {"max_age": "6h"}})
    result = result_at(shop, MONDAY + 3)
    assert (result.freshness_status, result.judged_age_seconds) == ("fresh", 5 * 3600)
    assert "2 days and 5 hours ago (5 hours without quiet days)" in result.message
    assert result.expected_by == at(MONDAY + 4 + 1 / 60)
    assert result_at(shop, MONDAY + 5).freshness_status == "stale"


@pytest.mark.parametrize(
    ("newest", "holidays", "now", "status", "deadline"),
    [
        ("2025-01-10", [], MONDAY + 8, "fresh", MONDAY + DAY + 7),
        ("2025-01-09", [], MONDAY + 6, "fresh", MONDAY + 7),
        ("2025-01-09", [], MONDAY + 8, "stale", MONDAY + 7),
        ("2025-01-10", ["2025-01-13"], MONDAY + DAY + 8, "fresh", MONDAY + 2 * DAY + 7),
        ("2025-01-09", ["2025-01-10"], MONDAY + 8, "fresh", MONDAY + DAY + 7),
    ],
)
def test_the_previous_working_days_data_is_in_by_seven(
    shop, newest, holidays, now, status, deadline
):
    shop.execute(f"CREATE TABLE orders (at); INSERT INTO orders VALUES ('{newest}')")
    shop.configure(ORDERS | {"freshness": BY_SEVEN, "holidays": holidays})
    result = result_at(shop, now)
    assert (result.freshness_status, result.expected_by) == (status, at(deadline))


def test_a_deadline_on_a_quiet_day_still_counts(shop):
    shop.load("orders", at=0)
    shop.configure(ORDERS | {"freshness": {"max_age": "1d", "due": "0 9 11 * *"}})  # a Saturday
    assert result_at(shop, MONDAY).freshness_status == "stale"


@pytest.mark.parametrize(
    ("days", "cause"),
    [
        (["sat", "sonday"], "'sonday' is not a day"),
        (["mon", "tue", "wed", "thu", "fri", "sat", "sun"], "all seven"),
    ],
)
def test_days_that_make_no_sense_are_refused(shop, days, cause):
    shop.configure(ORDERS | {"quiet_days": days})
    with pytest.raises(ConfigError, match=cause):
        shop.open()
