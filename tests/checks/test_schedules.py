import random
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate, pairwise
from zoneinfo import ZoneInfo

import pytest

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.deadlines import expected_by, limits_after
from sqlfresh.checks.learning.estimate import UpdateHistory, estimate
from sqlfresh.checks.learning.words import deadline_in_words, describe
from sqlfresh.checks.stored.lifecycle import relearned
from sqlfresh.model.readings import Past
from sqlfresh.model.schedule import DAY, HOUR, parse_schedule
from tests.support.feeds import FIRST_DAY, SCHEDULES, loads, play
from tests.support.sources import make_source

NEW_YORK = ZoneInfo("America/New_York")
START = FIRST_DAY.replace(tzinfo=UTC).timestamp()
UNEVEN = [name for name in SCHEDULES if name not in ("hourly", "daily")]


def learned(times, zone=UTC, holidays=(), **more):
    return estimate(UpdateHistory(90, times, **more), Calendar(zone, holidays))


def next_after(rhythm, load, holidays=()):
    source, since = make_source("s", holidays=holidays), datetime.fromisoformat(f"{load}Z")
    check = limits_after(source, relearned("s", None, rhythm), since)
    return f"{expected_by(source, check, since):%a %H:%M}"


@pytest.mark.parametrize("name", UNEVEN)
@pytest.mark.parametrize(
    "how",
    [{}, {"zone": NEW_YORK, "every": 600}, {"missing": 0.05}],
    ids=["hourly scans", "the clocks change", "scans are missed"],
)
def test_a_schedule_raises_no_alarm_and_a_missed_load_is_overdue_within_two_hours(name, how):
    score = play(loads(SCHEDULES[name], 63, zone=how.get("zone", UTC)), **how)
    assert score.alarms == []
    assert max(score.notices) < 2


@pytest.mark.parametrize("name", SCHEDULES)
def test_scans_every_three_hours_raise_no_alarm(name):
    score = play(loads(SCHEDULES[name], 63), every=3 * HOUR)
    assert score.alarms == []
    assert max(score.notices) < 4


@pytest.mark.parametrize("name", SCHEDULES)
def test_the_first_weeks_of_scans_raise_hardly_an_alarm(name):
    assert len(play(loads(SCHEDULES[name], 28), since=8, relearn=DAY // 2).alarms) <= 1


@pytest.mark.parametrize("name", UNEVEN)
def test_loads_that_vary_by_most_of_an_hour_raise_no_alarm(name):
    assert play(loads(SCHEDULES[name], 63, late=3000)).alarms == []


def test_an_even_feed_raises_no_alarm_when_the_clocks_go_back():
    autumn = FIRST_DAY.replace(month=9, day=29)
    times = loads(lambda _, hour: hour % 6 == 0, 42, zone=NEW_YORK, first_day=autumn)
    assert play(times, zone=NEW_YORK, every=600).alarms == []


@pytest.mark.parametrize("gap", [900, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY])
def test_even_gaps_keep_the_three_estimates(gap):
    rhythm = learned([START + n * gap for n in range(89 * DAY // gap + 1)])
    assert (rhythm.schedule, rhythm.max_age.total_seconds()) == (None, round(1.1 * gap))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("hourly", "daily"),
        ("daily", "hourly"),
        ("hourly", "office hours"),
        ("hourly", "pause at night"),
        ("twice a day", "night shift"),
        ("three days a week", "two days a week"),
        ("office hours", "weekday nights"),
    ],
)
def test_a_change_for_good_is_followed(before, after):
    change = START + 63 * DAY
    times = [time for time in loads(SCHEDULES[before], 63) if time < change]
    times += [time for time in loads(SCHEDULES[after], 133) if time >= change]
    score = play(times, since=60, relearn=DAY)
    assert len(score.alarms) <= 7
    assert max(score.alarms, default=0) < 63 + 28
    assert max(score.notices[-3:]) < 3


@pytest.mark.parametrize("name", SCHEDULES)
@pytest.mark.parametrize("hours", [5, 30, 100])
def test_outages_do_not_train_the_limit(name, hours):
    times = loads(SCHEDULES[name], 84)
    starts = (START + 58.3 * DAY, START + 73.6 * DAY)
    broken = [time for time in times if not any(0 < time - at < hours * HOUR for at in starts)]
    source, check = make_source("s"), relearned("s", None, learned(broken))
    for load, following in pairwise(times[-130:]):
        since = datetime.fromtimestamp(load, UTC)
        deadline = expected_by(source, limits_after(source, check, since), since).timestamp()
        assert 0 < deadline - following < 3 * HOUR


def test_an_irregular_feed_gets_a_looser_limit_and_few_alarms():
    alarms = 0
    for seed in range(6):
        wait = random.Random(seed).lognormvariate
        times = list(accumulate([START, *(HOUR * wait(1, 1.2) for _ in range(520))]))
        rhythm = learned(times[:300])
        assert rhythm.steady
        assert rhythm.max_age > sorted(rhythm.estimates)[1]
        alarms += len(play(times, since=42).alarms) * 30 / ((times[-1] - START) / DAY - 42)
    assert alarms / 6 < 0.6


def test_holes_in_scanning_and_muted_time_teach_nothing():
    times = [START + hour * HOUR for hour in range(24 * 20)]
    spans = [(START + (day + 0.01) * DAY, START + (day + 0.4) * DAY) for day in range(2, 18, 2)]
    seen = [time for time in times if not any(a < time < b for a, b in spans)]
    assert learned(seen).max_age > timedelta(hours=9)
    assert set(learned(seen, holes=spans).gaps) == set(learned(seen, muted=spans).gaps) == {HOUR}


def test_a_pause_that_began_before_a_hole_still_counts():
    """The feed stops at 18:00 and starts at 06:00, and scans run from 07:00 to 22:00."""
    times = loads(lambda _, hour: 7 <= hour <= 18, 14)
    nights = [
        (START + (24 * day + 22) * HOUR, START + (24 * day + 31.5) * HOUR) for day in range(13)
    ]
    assert learned(times, holes=nights).max_age > timedelta(hours=4)


def test_brief_maintenance_does_not_hide_the_weekend():
    times = loads(SCHEDULES["office hours"], 56, late=1)
    saturdays = [
        (START + (7 * week + 5) * DAY, START + (7 * week + 5.25) * DAY) for week in range(8)
    ]
    assert learned(times, muted=saturdays).schedule == learned(times).schedule is not None


@pytest.mark.parametrize(
    ("load", "holidays", "deadline"),
    [
        ("2025-04-04T17:00", (), "Mon 10:15"),
        ("2025-04-04T16:00", (), "Fri 17:35"),
        ("2025-04-05T12:00", (), "Mon 10:15"),
        ("2025-04-04T17:00", (date(2025, 4, 7), date(2025, 4, 8)), "Wed 10:15"),
    ],
)
def test_the_next_load_is_expected_on_the_next_working_day(load, holidays, deadline):
    rhythm = learned(loads(SCHEDULES["office hours"], 56, late=1))
    assert next_after(rhythm, load, holidays) == deadline


def test_holidays_teach_a_schedule_nothing():
    mondays = tuple(FIRST_DAY.date() + timedelta(weeks=week) for week in (3, 4, 5, 6))
    times = loads(SCHEDULES["office hours"], 56, late=1)
    worked = [time for time in times if datetime.fromtimestamp(time, UTC).date() not in mondays]
    assert next_after(learned(worked, holidays=mondays), "2025-04-04T17:00") == "Mon 10:15"


@pytest.mark.parametrize("seed", range(40))
def test_a_deadline_follows_its_load_whatever_the_feed(seed):
    chance = random.Random(seed)
    hours = set(chance.sample(range(168), chance.choice([2, 5, 20, 80])))
    times = loads(
        lambda day, hour: 24 * day + hour in hours, 56, late=chance.choice([1, 900, 3000])
    )
    times = [time for time in times if chance.random() > 0.01]
    source, check = make_source("s"), relearned("s", None, learned(times))
    if check.schedule:
        assert parse_schedule(check.schedule.to_text()) == check.schedule
    for _ in range(50):
        since = datetime.fromtimestamp(times[-1] + chance.uniform(0, 7 * DAY), UTC)
        wait = expected_by(source, limits_after(source, check, since), since) - since
        assert timedelta(0) < wait < timedelta(days=15)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hourly", "hourly, every day"),
        ("daily", "at 04:00, every day"),
        ("office hours", "hourly, 09:00 to 17:00, Monday to Friday"),
        ("night shift", "hourly, 20:00 to 03:00, every day"),
        ("slower weekends", "hourly, Monday to Friday; every 6 hours, on Saturday and Sunday"),
        ("three days a week", "at 02:00, on Tuesday, Thursday and Saturday"),
        ("twice a day", "at 08:00 and 13:00, every day"),
    ],
)
def test_a_schedule_in_words_is_on_the_sources_own_clock(name, words):
    rhythm = learned(loads(SCHEDULES[name], 49, zone=NEW_YORK), NEW_YORK)
    assert describe(rhythm, NEW_YORK) == f"Loads {words}."


@pytest.mark.parametrize(
    ("hours", "words"),
    [
        ([0.25] * 4000, "Loads every 15 minutes, every day."),
        ([48] * 30, "Loads about every 2 days."),
        ([24 * 30] * 2, "Loads about every 30 days."),
        ([24, 24, 24, 24, 72] * 8, "Has new data Monday to Friday."),
        ([1, 7, 3, 30, 2, 11, 3] * 9, "Loads at irregular times, usually 3 hours apart."),
    ],
)
def test_other_rhythms_in_words(hours, words):
    times = [START + hour * HOUR for hour in accumulate([0, *hours])]
    assert describe(learned(times), UTC) == words


def odd_history(chance):
    pace = chance.choice([60, HOUR, 5 * HOUR, DAY, 9 * DAY])
    start = START + chance.choice([0, 230]) * DAY  # the clocks go forward, or back
    steps = (chance.choice([1, pace, pace, pace, 3 * pace, 2 * DAY]) for _ in range(300))
    times = [time for time in accumulate([start, *steps]) if time < start + 89 * DAY]
    times = times[: chance.choice([1, 2, 3, 10, 300])]

    def spans():
        starts = (start + chance.uniform(-2, 90) * DAY for _ in range(chance.choice([0, 1, 30])))
        return [(since, since + chance.choice([60, HOUR, 40 * DAY])) for since in starts]

    cut = chance.choice([0, len(times) // 2, len(times) - 1])
    past = Past(tuple(times[: cut + 1]) if cut else (), are_loads=chance.random() < 0.5)
    return UpdateHistory(chance.choice([1, 8, 90]), times[cut:], spans(), spans(), spans(), past)


@pytest.mark.parametrize("seed", range(4))
def test_any_history_gives_a_limit_or_says_what_it_lacks(seed):
    chance = random.Random(seed)
    for _ in range(150):
        zone = ZoneInfo(chance.choice(["UTC", "America/New_York", "Australia/Lord_Howe"]))
        every = chance.choice([1, 9, 400])
        holidays = tuple(FIRST_DAY.date() + timedelta(days=day) for day in range(0, 40, every))
        rhythm = estimate(odd_history(chance), Calendar(zone, holidays))
        assert rhythm.to_dict()["lacking"] or rhythm.max_age > timedelta(0)
        assert rhythm.lacking or describe(rhythm, zone).endswith(".")


@pytest.mark.parametrize(
    ("days", "said"),
    [(-5, "2025-01-29"), (-1, "Sunday"), (5, "Saturday"), (7, "2025-02-10")],
)
def test_a_deadline_has_its_date_where_a_weekday_could_mislead(days, said):
    now = FIRST_DAY.replace(tzinfo=UTC)
    assert deadline_in_words(now + timedelta(days=days), now, UTC) == f"{said} 00:00"


def test_a_slower_pace_is_described_by_what_it_does_now():
    before = [START + hour * HOUR for hour in range(0, 60 * 24, 3)]
    for days in (10, 20):
        after = [START + (60 + day) * DAY + 6 * HOUR for day in range(days)]
        assert describe(learned(before + after), UTC) == "Loads at 06:00, every day."


@pytest.mark.parametrize("hours", [(4,), (6, 10, 14, 18)])
@pytest.mark.parametrize("days", [range(1, 6), range(1, 11), (1,), (26, 27, 28)])
def test_loads_on_some_days_of_each_month_raise_at_most_one_alarm(days, hours):
    starts = (START + day * DAY for day in range(330))
    on_days = [start for start in starts if datetime.fromtimestamp(start, UTC).day in days]
    times = [start + hour * HOUR for start in on_days for hour in hours]
    score = play(times, since=8, every=2 * HOUR, relearn=DAY)
    assert len(score.alarms) <= 1
    assert score.notices


@pytest.mark.parametrize("chance_at_other_times", [0.05, 0.2, 0.5])
def test_silent_office_hours_are_noticed_though_it_also_loads_at_other_times(chance_at_other_times):
    chance = random.Random(1).random

    def runs_at(weekday, hour):
        return SCHEDULES["office hours"](weekday, hour) or chance() < chance_at_other_times

    times = loads(runs_at, 70)
    assert not play(times, since=42).alarms
    source, check = make_source("s"), relearned("s", None, learned(times))
    last_load = datetime.fromtimestamp(START + 72 * DAY + 9.1 * HOUR, UTC)
    deadline = expected_by(source, limits_after(source, check, last_load), last_load)
    assert deadline - last_load < timedelta(hours=4)
