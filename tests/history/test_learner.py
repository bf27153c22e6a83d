from datetime import timedelta

import pytest

from sqlfresh.model.checks import Check
from tests.support.sources import changed, declare
from tests.support.watcher import HOUR, at

FEED = declare("feed", location="t.feed", learn=True)
TEN_DAYS = range(0, 240, 24)


@pytest.fixture
def taught(watch):
    """Nine gaps of 24 hours, the last update at hour 216."""
    watcher = watch(FEED)
    watcher.feed(TEN_DAYS)
    return watcher


def learned(watcher):
    (check,) = [check for check in watcher.checks.list() if check.origin == "learned"]
    return check


def verdict(result):
    return result.freshness_status, result.reason


def test_a_check_is_learned_after_judging_on_the_eighth_day(watch):
    watcher = watch(FEED)
    results = watcher.feed(TEN_DAYS)
    assert list(map(verdict, results)) == [("unchecked", "learning")] * 8 + [("fresh", None)] * 2
    assert (results[-1].check_origin, results[-1].max_age_seconds) == ("learned", 26.4 * 3600)


def test_the_open_gap_does_not_train_the_limit(taught):
    for hour in range(240, 457, 24):
        result = taught.result(hour, 216)
    assert (result.freshness_status, result.max_age_seconds) == ("stale", 26.4 * 3600)
    assert taught.events() == ["stale"]


def test_a_stale_check_outlasts_the_history_that_it_came_from(taught):
    assert taught.result(24 * 200, 216).freshness_status == "stale"
    assert taught.result(24 * 201, 216).freshness_status == "stale"


def test_a_stale_check_is_not_loosened_by_old_data_that_trickles_in(taught):
    for n in range(1, 12):
        assert taught.result(216 + 72 * n + 30, 216 + 72 * n).freshness_status == "stale"
    assert (learned(taught).max_age, learned(taught).paused) == (26.4 * HOUR, False)


def test_it_relearns_at_most_once_in_twelve_hours(watch):
    watcher = watch(FEED)
    watcher.feed(range(0, 192, 24))
    watcher.feed([170, 178])
    assert watcher.checks.explain("feed").rhythm.max_age == learned(watcher).max_age
    watcher.feed([178.5, 179, 179.3, 179.6, 179.9])
    due = watcher.checks.explain("feed").rhythm.max_age
    assert due != learned(watcher).max_age == 26.4 * HOUR
    watcher.scan(180, 179.9)
    assert learned(watcher).max_age == due


def test_only_the_last_90_days_count(watch):
    watcher = watch(FEED)
    watcher.feed(range(0, 24 * 30, 72))
    watcher.feed(range(24 * 125, 24 * 133, 24))
    assert learned(watcher).max_age == 26.4 * HOUR
    assert watcher.checks.explain("feed").rhythm.days_seen == 8


def test_a_short_retention_does_not_starve_learning(watch):
    assert watch(FEED, retention=timedelta(days=1)).feed(TEN_DAYS)[-1].check_origin == "learned"


def test_turning_learn_on_uses_what_was_seen_and_off_stops_the_check(watch):
    off = watch(changed(FEED, learn=False))
    assert verdict(off.feed(TEN_DAYS)[-1]) == ("unchecked", "no_check")
    assert watch(FEED).feed([240, 264])[-1].check_origin == "learned"
    assert verdict(off.result(265, 264)) == ("unchecked", "no_check")
    assert "`learn` is off" in learned(off).note


def test_a_weekday_feed_is_quiet_at_the_weekend_and_stale_on_monday(watch):
    watcher = watch(FEED)
    watcher.feed(24 * day + 6 for day in range(33) if day % 7 < 5)
    friday = 24 * 32 + 6
    assert watcher.result(friday + 72, friday).freshness_status == "fresh"
    late = watcher.result(friday + 75, friday)
    assert (late.freshness_status, late.judged_age_seconds) == ("stale", 27 * 3600)


def test_yesterdays_date_loaded_each_morning_raises_no_alarm(watch):
    def dated(day):
        return {"modified_at": at(24 * day), "day_ends_at": at(24 * day + 24)}

    watcher = watch(FEED)
    for day in range(2, 14):
        before = watcher.result(24 * day + 5, dated(day - 2))
        watcher.scan(24 * day + 6, dated(day - 1))
    assert (before.freshness_status, before.max_age_seconds) == ("fresh", 31.4 * 3600)
    assert watcher.events() == []
    assert watcher.result(24 * 14 + 8, dated(12)).freshness_status == "stale"


def test_without_a_rhythm_no_check_is_made(watch):
    watcher = watch(FEED)
    watcher.feed([0, 24])
    for day in range(5, 60, 5):
        watcher.scan(24 * day, 24)
    assert verdict(watcher.feed([24 * 60, 24 * 60 + 1])[-1]) == ("unchecked", "no_rhythm")
    assert watcher.checks.list() == []


def test_a_check_pauses_when_the_rhythm_goes_and_resumes_when_it_is_back(taught):
    first = learned(taught)
    taught.feed(24 * day for day in range(98, 105))
    assert not learned(taught).paused
    taught.feed(24 * day for day in (150, 151))
    for day in range(188, 195):
        taught.scan(24 * day, 24 * 151)
    assert not learned(taught).paused  # not while it says stale
    taught.feed([24 * 196])
    assert learned(taught).paused
    assert verdict(taught.result(24 * 196 + 1, 24 * 196)) == ("unchecked", "no_rhythm")
    assert taught.feed(24 * day for day in range(197, 215))[-1].freshness_status == "fresh"
    assert learned(taught).id == first.id


def test_missed_scans_do_not_change_the_limit(watch):
    watcher = watch(FEED)
    watcher.feed(hour for hour in range(0, 240, 3) if hour % 33 != 30 and not 100 < hour < 130)
    assert learned(watcher).max_age == 3.3 * HOUR
    assert set(watcher.checks.explain("feed").rhythm.gaps) == {3 * 3600}


def test_scans_that_only_run_after_each_load_learn_the_weekend(watch):
    watcher = watch(FEED)
    watcher.feed(24 * day for day in range(15) if day % 7 < 5)
    assert learned(watcher).max_age == 79.2 * HOUR


@pytest.mark.parametrize(
    ("source", "found"),
    [
        (changed(FEED, location="t.other"), {}),
        (changed(FEED, time_expression="greatest(a, b)"), {}),
        (FEED, {"column": "loaded_at"}),
        (FEED, {"signal": "metadata"}),
    ],
)
def test_a_change_of_table_field_or_signal_starts_afresh(taught, source, found):
    report = taught.scan(220, {"modified_at": at(216), **found}, sources=[source])
    assert verdict(report.results[0]) == ("unchecked", "learning")
    assert "afresh for feed" in report.notices[0]
    assert taught.checks.list() == []
    assert taught.checks.explain("feed").rhythm.days_seen == 1


def test_an_outage_or_a_time_in_the_future_teaches_and_forgets_nothing(taught):
    taught.scan(230, {"signal": "none", "reason": "connection", "detail": "Refused."})
    taught.scan(231, 900)
    assert taught.result(240, 240).check_origin == "learned"
    assert taught.checks.explain("feed").rhythm.updates == 11


def test_editing_the_limit_makes_it_authored_and_learning_leaves_it_alone(taught):
    assert taught.checks.edit(learned(taught).id, warn_after="20h").origin == "learned"
    assert taught.checks.edit(learned(taught).id, max_age="50h").origin == "authored"
    result = taught.feed([240, 264])[-1]
    assert (result.check_origin, result.max_age_seconds) == ("authored", 50 * 3600)
    assert len(taught.checks.list()) == 1


@pytest.mark.parametrize("own", ["active", "draft", "file"])
def test_nothing_is_learned_beside_a_check_of_the_users_own(watch, own):
    watcher = watch(changed(FEED, freshness=Check(HOUR)) if own == "file" else FEED)
    if own != "file":
        watcher.checks.add("feed", max_age="1h", state=own)
    watcher.feed(TEN_DAYS)
    assert [check.origin for check in watcher.checks.list()] in (["authored"], ["file"])
    assert "it has a check" in watcher.checks.explain("feed").not_learning


def test_an_archived_learned_check_stops_learning_until_it_is_activated(taught):
    check = taught.checks.archive(learned(taught).id)
    assert verdict(taught.feed([240, 264])[-1]) == ("unchecked", "no_check")
    taught.checks.activate(check.id)
    assert taught.result(265, 264).check_origin == "learned"


def test_an_archived_authored_check_does_not_stop_learning(watch):
    watcher = watch(FEED)
    watcher.checks.add("feed", max_age="1h", state="archived")
    assert watcher.feed(TEN_DAYS)[-1].check_origin == "learned"
