"""Finds a daily or weekly schedule in the gaps between a source's loads.

The recent days, or weeks, are overlaid. At each time of the period, the next load is expected when
it had arrived in three periods out of four, so neither an outage nor a holiday moves it. The slack
around that time then grows until the schedule fits the source's own history. A source that keeps
to no such timetable may still have busy hours, in which silence is an outage.
"""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import time, timedelta, tzinfo
from functools import partial
from itertools import pairwise
from statistics import median_high

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.busy_hours import busy_hours_schedule
from sqlfresh.checks.learning.gaps import Interval, could_be_outages, short_gap
from sqlfresh.checks.learning.limit import Limit
from sqlfresh.checks.schedule_deadline import next_deadline, wall_times
from sqlfresh.model.schedule import DAY, HOUR, PATIENCE, STEP, WEEK, Schedule

# For each period, how many of them a schedule needs, and how many it looks back over.
_PERIODS = {DAY: (7, 28), WEEK: (3, 8)}
_MAX_SLACK = 6 * HOUR
_MIN_TRIAL_GAPS = 20  # on which a limit and a schedule are compared
_CHANCES = (2e-4, 2e-6)  # of a silence in busy hours; the second is for loads that come in bursts
_SOON_ENOUGH = 1.5 * HOUR  # if a daily schedule detects outages this fast, try no weekly one


def better_schedule(gaps: Sequence[Interval], calendar: Calendar, limit: Limit) -> Schedule | None:
    """Find the simplest schedule that detects an outage at least 25% sooner than the limit."""
    if limit.is_settled and not calendar.quiet_weekdays:
        return None
    if any(1.5 * WEEK < length <= limit.seconds for length in limit.lengths):
        return None  # such pauses are its habit, and no daily or weekly schedule has them
    if calendar.holidays and not (gaps := _outside_holidays(gaps, calendar)):
        return None
    last_week = len(gaps) - bisect_left(gaps, (gaps[-1][0] - WEEK,))
    trial = gaps[-max(last_week, _MIN_TRIAL_GAPS) :]
    best = None
    best_time = _mean_detection_time(trial, partial(calendar.after_open, seconds=limit.seconds))
    # Even gaps keep their fixed limit, unless quiet days are what delays its alarms.
    min_saving = limit.usual / 10 if limit.is_settled else 0
    for schedule in () if limit.one_weekend else _fitting_schedules(gaps, calendar):
        mean_time = _mean_detection_time(trial, partial(next_deadline, schedule, calendar))
        if mean_time < min(0.75 * best_time, best_time - min_saving):
            best, best_time = schedule, mean_time
        if best and best_time < _SOON_ENOUGH:
            break
    return best or _by_busy_hours(gaps, trial, calendar, limit)


def usual_time(times: Sequence[float], zone: tzinfo, delay: timedelta) -> time | None:
    """Return the time of day at which a daily load arrives, if most of the last weeks agree."""
    if len(times) < _PERIODS[DAY][0]:
        return None
    walls = wall_times(times[bisect_left(times, times[-1] - 3 * WEEK) :], zone)

    def distance_to_most(wall: float) -> float:
        return median_high(abs((other - wall + DAY / 2) % DAY - DAY / 2) for other in walls)

    usual = min(walls, key=distance_to_most)
    hours, minutes = divmod(int((usual + delay.total_seconds()) % DAY // 60), 60)
    return time(hours, minutes) if distance_to_most(usual) <= HOUR / 2 else None


def _by_busy_hours(
    gaps: Sequence[Interval], trial: Sequence[Interval], calendar: Calendar, limit: Limit
) -> Schedule | None:
    """Find a schedule of busy hours that only outages breach, if it often halves the wait."""
    if len(recent := _recent(gaps, WEEK)) < _MIN_TRIAL_GAPS:
        return None
    recent = _as_wall_times(recent, calendar)
    for chance in _CHANCES:
        schedule = busy_hours_schedule(recent, chance)
        if schedule and (outages := set(_breaches(schedule, recent))):  # they must not train it
            schedule = busy_hours_schedule([gap for gap in recent if gap not in outages], chance)
        if schedule and could_be_outages(_breaches(schedule, recent), recent):
            waits = (next_deadline(schedule, calendar, start) - start for start, _ in trial)
            is_sooner = 5 * sum(wait < limit.seconds / 2 for wait in waits) >= len(trial)
            return schedule if is_sooner else None
    return None


def _breaches(schedule: Schedule, gaps: Sequence[Interval]) -> list[Interval]:
    return [
        (start, end)
        for start, end in gaps
        if end > (expected := schedule.next_load(start)) + schedule.grace(expected - start)
    ]


def _mean_detection_time(gaps: Sequence[Interval], deadline: Callable[[float], float]) -> float:
    """Return the mean time from a missed load to its alarm, for an outage at a random moment."""
    waited = sum(max(0, deadline(start) - end) * (end - start) for start, end in gaps)
    return waited / sum(end - start for start, end in gaps)


def _outside_holidays(gaps: Sequence[Interval], calendar: Calendar) -> list[Interval]:
    lengths = Calendar(calendar.zone, calendar.holidays).open_lengths(gaps)
    return [gap for gap, length in zip(gaps, lengths, strict=True) if gap[1] - gap[0] - length < 1]


def _fitting_schedules(gaps: Sequence[Interval], calendar: Calendar) -> Iterator[Schedule]:
    """Yield the daily schedule and then the weekly one, each only if the source follows it."""
    for period in (WEEK,) if calendar.quiet_weekdays else (DAY, WEEK):
        min_periods, max_periods = _PERIODS[period]
        periods = min(max_periods, int((gaps[-1][1] - gaps[0][0]) / period))
        if min_periods <= periods < len(recent := _recent(gaps, period)):
            wall_gaps = _as_wall_times(recent, calendar)
            if schedule := _fit(wall_gaps, period, ignored=max(1, periods // 4)):
                yield schedule


def _recent(gaps: Sequence[Interval], period: int) -> Sequence[Interval]:
    """Return the gaps of as many periods as a schedule looks back over."""
    return gaps[bisect_left(gaps, (gaps[-1][1] - _PERIODS[period][1] * period,)) :]


def _as_wall_times(gaps: Sequence[Interval], calendar: Calendar) -> list[Interval]:
    starts, ends = (wall_times(times, calendar.zone) for times in zip(*gaps, strict=True))
    return list(zip(starts, ends, strict=True))


def _fit(gaps: Sequence[Interval], period: int, ignored: int) -> Schedule | None:
    """Find the schedule with the least slack that only outages breach. `gaps` are wall times."""
    if not (overlaid := _overlay(gaps, period, ignored)):
        return None
    schedule, trial = overlaid
    short = short_gap(sorted([end - start for start, end in gaps]))
    early = late = int(max(STEP, min(short / 2, PATIENCE)))
    missed = gaps
    while late <= min(_MAX_SLACK, period / 8):
        missed = _missed(replace(trial, early=early, late=late), missed)
        schedule = replace(schedule, early=early, late=late)
        if len(missed) <= 1 or (could_be_outages(missed, gaps) and _is_close(schedule, gaps)):
            return schedule
        # Raise `late` first, because a larger `early` can hide the last load before a pause.
        early, late = (early, late * 3 // 2) if early == late else (late, late)
    return None


def _overlay(
    gaps: Sequence[Interval], period: int, ignored: int
) -> tuple[Schedule, Schedule] | None:
    """Overlay the periods, and find at each time when the next load had arrived.

    The `ignored` longest waits at each time are left out. The second schedule leaves out one more,
    and is for testing against the same gaps, where the longest kept wait would always pass.
    """
    longest = 1.5 * period
    folded = [
        (phase := start % period, phase + end - start)
        for start, end in gaps
        if end - start < longest
    ]
    folded += [(0, end - period) for _, end in folded if end > period]
    folded.sort()
    latest = [0] * (ignored + 2)  # the ends of the gaps that have begun, ascending
    expected: dict[int, int] = {}  # for each `by`, the time from which it holds
    trial_expected: dict[int, int] = {}
    for start, end in folded:
        if end >= latest[0]:
            insort(latest, (int(end) // STEP + 1) * STEP)
            del latest[0]
            if latest[1] not in expected:
                expected[latest[1]] = int(start)
            if latest[0] not in trial_expected:
                trial_expected[latest[0]] = int(start)
    return (_schedule(expected, period), _schedule(trial_expected, period)) if latest[0] else None


def _schedule(steps: dict[int, int], period: int) -> Schedule:
    """Build a schedule from `steps`, which maps each expected time to when it starts to apply."""
    # With few periods observed, a step can end before it starts. The next step then applies.
    by = [end for end, start in steps.items() if end > start] or [max(steps)]
    after = [min(steps[later], end) for end, later in pairwise(by)]
    if by[-1] <= period:
        after, by = [*after, by[-1]], [*by, by[0] + period]
    return Schedule(period, (0, *after), tuple(by), early=0, late=0)


def _missed(trial: Schedule, gaps: Sequence[Interval]) -> list[Interval]:
    """Return the gaps that use over half their grace, as a near miss now is an alarm next week."""
    min_lateness = trial.late / 2
    return [
        (start, end)
        for start, end in gaps
        if (lateness := end - (expected := trial.next_load(start + trial.early))) > min_lateness
        and lateness > trial.grace(expected - start) / 2
    ]


def _is_close(schedule: Schedule, gaps: Sequence[Interval]) -> bool:
    """Whether loads mostly come within hours of their deadline. An irregular feed's don't."""
    close = total = 0.0
    for start, end in gaps[-100:]:
        expected = schedule.next_load(start + schedule.early)
        total += end - start
        if expected + schedule.grace(expected - start) - end < _MAX_SLACK:
            close += end - start
    return close >= 0.8 * total
