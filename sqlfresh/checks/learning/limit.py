"""Learns a fixed limit for all times of day: the middle of three estimates, raised if needed."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.gaps import Interval, could_be_outages
from sqlfresh.max_age import seconds_with_margin
from sqlfresh.model.schedule import DAY, WEEK
from sqlfresh.util.frozen import frozen

_DAYS_FOR_QUIET = 28
_MAD_TO_SIGMA = 1.4826
_JITTER = 20 * 60  # of a job that runs every hour or two
_SATURDAY = 5
_FEW_GAPS = 20
_CHANCE_OF_ALARM = 0.01  # for each gap of a source that has had only a few, at irregular times
MAX_LIMIT = 45 * DAY  # with a longer one, a source has no rhythm


@frozen
class Limit:
    """A fixed limit, and the statistics behind it. All durations are seconds of open time."""

    seconds: int
    estimates: Sequence[int]
    lengths: Sequence[float]  # of the gaps, in the order in which they came
    usual: float  # the median gap
    alarms: int  # gaps that breach it
    even: bool  # most gaps are alike
    one_weekend: bool  # the history has a single weekend, and paused for it

    @property
    def is_settled(self) -> bool:
        """Whether the gaps are even, and the limit did not have to be raised."""
        return self.even and self.seconds in self.estimates


def fixed_limit(gaps: Sequence[Interval], calendar: Calendar) -> Limit | None:
    """Work out the limit, or return None if there are fewer than two gaps to learn from."""
    lengths = calendar.open_lengths(gaps)
    counted = list(filter(None, lengths))  # two updates on one closed day have no gap between them
    if len(counted) < 2:
        return None
    ordered = sorted(counted)
    usual = ordered[len(ordered) // 2]
    estimates = [max(1, round(value)) for value in _three_estimates(ordered)]
    middle = sorted(estimates)[1]
    even = _is_even(ordered, middle)
    seconds: float = middle
    if ordered[-1] > seconds_with_margin(middle):
        seconds = _loosened(middle, gaps, lengths, usual, even=even)
    if len(ordered) < _FEW_GAPS and _is_irregular(ordered):
        seconds = max(seconds, min(_longest_plausible(ordered), MAX_LIMIT))
    if (weekend := _first_weekend(gaps, calendar)) > seconds:
        seconds = 1.1 * weekend
    alarms = len(ordered) - bisect_right(ordered, seconds_with_margin(seconds))
    return Limit(round(seconds), estimates, counted, usual, alarms, even, bool(weekend))


def _three_estimates(ordered: Sequence[float]) -> tuple[float, float, float]:
    """Estimate a limit from the mean, the 95th percentile and the median of the sorted gaps."""
    count, mean = len(ordered), fmean(ordered)
    halves = (count - 1) // 2, count // 2  # the middle position, or the two beside it
    middle = fmean([ordered[half] for half in halves])
    # statistics.stdev is exact, and so slow that it would be most of a scan that relearns.
    deviation = math.dist(ordered, [mean] * count) / math.sqrt(count - 1)
    spread = fmean([_nth_distance(ordered, middle, half) for half in halves])
    return (
        mean + 3 * deviation,
        1.1 * ordered[95 * (count - 1) // 100],
        middle + max(3 * _MAD_TO_SIGMA * spread, 0.1 * middle),
    )


def _nth_distance(ordered: Sequence[float], centre: float, n: int) -> float:
    """Return `sorted(abs(gap - centre) for gap in ordered)[n]`, without visiting every gap.

    The n + 1 gaps that are nearest to the centre are adjacent, so a binary search finds them.
    """
    first = bisect_left(
        range(len(ordered) - n - 1),
        True,
        key=lambda start: ordered[start + n + 1] - centre >= centre - ordered[start],
    )
    return max(centre - ordered[first], ordered[first + n] - centre)


def _is_even(ordered: Sequence[float], limit: float) -> bool:
    """Whether four gaps in five are near the median, and the rest haven't stretched the limit."""
    middle = ordered[len(ordered) // 2]
    near = max(middle / 10, min(middle / 3, _JITTER))
    alike = bisect_right(ordered, middle + near) - bisect_left(ordered, middle - near)
    return 5 * alike >= 4 * len(ordered) and limit < 2 * middle


def _is_irregular(ordered: Sequence[float]) -> bool:
    """Whether over a third of the gaps differ from the median by more than a quarter."""
    middle = ordered[len(ordered) // 2]
    return 3 * sum(abs(gap - middle) > middle / 4 for gap in ordered) > len(ordered)


def _longest_plausible(gaps: Sequence[float]) -> float:
    """Return the gap that loads at random times would seldom exceed, given only these gaps.

    It is 18 times their mean after two gaps, 7.6 times after five, and 5.8 times after ten.
    """
    return sum(gaps) * math.expm1(-math.log(_CHANCE_OF_ALARM) / len(gaps))


def _loosened(
    limit: float, gaps: Sequence[Interval], lengths: Sequence[float], usual: float, *, even: bool
) -> float:
    """Raise the limit past one gap after another, until those that breach it look like outages.

    Outages are rare, and they stand out: the other gaps are even, or the outage is three times the
    limit. A single long gap counts as an outage too, unless the source is very irregular, or the
    gap may be the first pause of a monthly job.
    """
    threshold = seconds_with_margin(limit)
    late = sorted([(length, gaps[n]) for n, length in enumerate(lengths) if length > threshold])
    while late:
        shortest = late[0][0]
        may_be_monthly = max(2 * WEEK, sum(lengths) / 2) < shortest < 31 * DAY
        if len(late) == 1 and (limit < 4 * usual or shortest > 2 * limit) and not may_be_monthly:
            break
        if (even or shortest > 3 * limit) and could_be_outages([gap for _, gap in late], gaps):
            break
        # The further a gap is from the median, the more the next such gap may differ from it.
        limit, even = shortest + max(shortest / 10, (shortest - usual) / 4), False
        late = late[bisect_left(late, (seconds_with_margin(limit),)) :]
    return limit


def _first_weekend(gaps: Sequence[Interval], calendar: Calendar) -> float:
    """Return the pause over the only weekend so far, or 0. It is assumed to recur."""
    days = calendar.days(gaps[0][0], gaps[-1][1])
    weekend = [day for day in days if day.date.weekday() >= _SATURDAY]
    if len(weekend) != 2:
        return 0
    pauses = (
        end - start for start, end in gaps if start < weekend[0].start < weekend[1].end <= end
    )
    return next((pause for pause in pauses if pause < 3.5 * DAY), 0)


def quiet_weekdays(times: Sequence[float], calendar: Calendar) -> frozenset[int]:
    """Find up to three weekdays that hardly ever have an update, if the others usually do."""
    days = calendar.days(times[0], times[-1])
    if len(days) < _DAYS_FOR_QUIET:
        return frozenset()
    updated: defaultdict[int, list[bool]] = defaultdict(list)  # for each date of each weekday
    for day in days:
        if not day.closed:
            updated[day.date.weekday()].append(times[bisect_left(times, day.start)] < day.end)
    shares = {weekday: sum(dates) / len(dates) for weekday, dates in updated.items()}
    quiet = frozenset(weekday for weekday, share in shares.items() if share <= 0.1)
    regular = all(shares[weekday] >= 0.7 for weekday in shares.keys() - quiet)
    return quiet if regular and len(quiet) <= 3 else frozenset()
