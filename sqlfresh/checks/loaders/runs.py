"""Counts a loader's runs, and works out how many in a row a table may miss."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import pairwise

from sqlfresh.model.loaders import LoaderRule, MissedRuns
from sqlfresh.model.schedule import DAY, HOUR

_SAME_RUN = 20 * 60  # a run writes to one table after another
_NEXT_RUN = 0.75  # of the usual gap between runs; a load that comes sooner is not counted
_MIN_LOADS, _MIN_DAYS = 10, 7  # of a table, before it has a limit of its own
_SHARE_OF_DAYS = 0.85  # a busy table is written on at least so many of the loader's days
_DAYS_PER_OUTAGE = 21  # so often, a table's longest absence is taken for an outage
_CHANCE = 1e-5  # that a healthy table misses more runs than it may
_MIN_MISSED = 2


def run_times(loads: Iterable[float]) -> list[float]:
    """Merge the load times of a loader's tables into the ends of its runs, at most one an hour."""
    hourly = list({time // HOUR: time for time in sorted(loads)}.values())
    return [time for time, after in pairwise([*hourly, math.inf]) if after - time > _SAME_RUN]


def max_missed_runs(loads: Sequence[float], runs: Sequence[float]) -> int | None:
    """Return how many runs in a row a table may miss, or None if it changes only now and then.

    That is twice the most that it has missed, outages aside, and more if chance could explain it.
    """
    # The number of each run that wrote to it.
    written = sorted({bisect_right(runs, time - 1) for time in loads if time <= runs[-1]})
    if len(written) < _MIN_LOADS or (days := (loads[-1] - loads[0]) / DAY) < _MIN_DAYS:
        return None
    own_days = {runs[number] // DAY for number in written}
    loader_days = {time // DAY for time in runs[written[0] : written[-1] + 1]}
    if len(own_days) < _SHARE_OF_DAYS * len(loader_days):
        return None
    absences = sorted(later - earlier - 1 for earlier, later in pairwise(written))
    absences = absences[: len(absences) - min(int(days / _DAYS_PER_OUTAGE), len(absences) // 10)]
    # Half a miss is added, since a short record doesn't show that it never misses.
    chance_of_miss = (sum(absences) + 0.5) / (sum(absences) + len(absences) + 0.5)
    return max(_MIN_MISSED, 2 * absences[-1], int(math.log(_CHANCE, chance_of_miss)))


def count_missed(
    missed: MissedRuns | None, loaded_at: datetime | None, last_run: datetime, rule: LoaderRule
) -> MissedRuns | None:
    """Bring a table's count of missed runs up to date. It stops once they are too many."""
    if loaded_at and not (missed and missed.loaded_at >= loaded_at):
        missed = MissedRuns(loaded_at, loaded_at)
    if missed is None or rule.max_missed_runs is None:
        return None
    if has_stopped(missed, rule) or last_run - missed.last_run < _NEXT_RUN * rule.run_gap:
        return missed
    return missed._replace(last_run=last_run, runs=missed.runs + 1)


def has_stopped(missed: MissedRuns, rule: LoaderRule) -> bool:
    """Whether a table has missed more runs than it may."""
    return rule.max_missed_runs is not None and missed.runs > rule.max_missed_runs
