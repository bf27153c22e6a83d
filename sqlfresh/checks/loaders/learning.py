"""Learns a loader's schedule from the loads of all its tables together."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from statistics import median

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.estimate import DAYS_NEEDED, Rhythm, UpdateHistory, estimate
from sqlfresh.checks.loaders.runs import max_missed_runs, run_times
from sqlfresh.model.loaders import LoaderRule
from sqlfresh.model.readings import Past
from sqlfresh.model.schedule import WEEK

_COMPLETE = 0.7  # of the last week's runs: a week of the past with fewer has been stamped over
_MIN_RUNS_IN_WEEK = 15  # a slower loader's empty weeks may be its habit
_FREQUENT = timedelta(hours=2)  # the longest usual gap of a loader that may have an empty run
_JITTER = timedelta(minutes=20)


def loader_rhythm(name: str, tables: Sequence[UpdateHistory], calendar: Calendar) -> Rhythm:
    """Learn a loader's limit as if it were one table that gets every load."""
    pasts = [table.past for table in tables]
    # The busiest table says whether the past shows loads. Times of events can't be mixed with them.
    are_loads = max(pasts, key=lambda past: len(past.times), default=Past()).are_loads
    past = (time for past in pasts if past.are_loads or not are_loads for time in past.times)
    # The first time that scans found in a quiet table is of a run long before they began.
    first = sorted(time for table in tables for time in table.times[:1])
    seen = [*first[-1:], *(time for table in tables for time in table.times[1:])]
    days, runs = max((table.days for table in tables), default=0), run_times(seen)
    past_runs = run_times(past)
    together = UpdateHistory(
        days=days,
        times=runs,
        waits=sorted({wait for table in tables for wait in table.waits}),
        holes=sorted({hole for table in tables for hole in table.holes}),
        past=Past(
            tuple(_complete_weeks(past_runs, runs) if days >= DAYS_NEEDED else past_runs),
            are_loads,
        ),
    )
    muted = [set(table.muted) for table in tables if table.muted is not None]
    if muted:  # one muted table doesn't excuse the loader
        together = replace(together, muted=sorted(set.intersection(*muted)))
    rhythm = estimate(together.in_window(), calendar)
    run_gap = timedelta(seconds=round(median(rhythm.gaps or [0])))
    return replace(_with_an_empty_run(rhythm, run_gap), loader=LoaderRule(name, run_gap))


def _complete_weeks(past: Sequence[float], seen: Sequence[float]) -> Sequence[float]:
    """Cut off the weeks of the past that show far fewer runs than scans saw in the last one.

    A run leaves no trace in the tables once all its rows have been stamped again.
    """
    if not (past and seen):
        return past
    usual, start = len(seen) - bisect_left(seen, seen[-1] - WEEK), past[-1]
    while start > past[0] and usual >= _MIN_RUNS_IN_WEEK:
        if bisect_right(past, start) - bisect_right(past, start - WEEK) < _COMPLETE * usual:
            return past[bisect_left(past, start) :]
        start -= WEEK
    return past


def _with_an_empty_run(rhythm: Rhythm, run_gap: timedelta) -> Rhythm:
    """Let one run of a frequent loader write nothing, as it may just have found no change."""
    if rhythm.max_age is None or run_gap > _FREQUENT:
        return rhythm
    late, schedule = run_gap + _JITTER, rhythm.schedule
    if schedule:
        schedule = replace(schedule, late=max(schedule.late, round(late.total_seconds())))
    return replace(rhythm, max_age=max(rhythm.max_age, run_gap + late), schedule=schedule)


def table_rhythm(loader: Rhythm, table: UpdateHistory) -> Rhythm:
    """Add to a loader's rhythm how many of its runs one table may miss."""
    if not (loader.loader and loader.gaps):
        return loader
    # What scans saw comes first, as the past lacks the loads whose rows were stamped again.
    seen = table.times[1:]
    records = seen, sorted({*table.past.times, *seen}) if loader.uses_past else ()
    limits = (
        max_missed_runs(loads[bisect_left(loads, loader.times[0]) :], loader.times)
        for loads in records
    )
    allowed = next(filter(None, limits), None)
    return replace(loader, loader=replace(loader.loader, max_missed_runs=allowed))
