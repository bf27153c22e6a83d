"""Learns a source's limit from the times at which it was updated."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from statistics import median
from typing import ClassVar

from sqlfresh.learning import limit as flat
from sqlfresh.learning.gaps import Span, alarms_allowed, watched_gaps
from sqlfresh.learning.past import borne_out
from sqlfresh.learning.schedule import fitting_schedules
from sqlfresh.model.checks import weekday_names
from sqlfresh.model.readings import Past
from sqlfresh.model.schedule import HOUR, WEEK, Schedule
from sqlfresh.rules.calendar import Calendar
from sqlfresh.rules.schedule import next_deadline
from sqlfresh.util.documents import Document

WINDOW = timedelta(days=90)
RELEARN_AFTER = timedelta(hours=12)

_DAYS_NEEDED = 8
_UPDATES_NEEDED = 3
_LONGEST_LIMIT = WINDOW / 2
_EVENT_DELAY = timedelta(days=1)  # from an event to its load, until scans have measured it
MOST_SCHEDULED_DELAY = timedelta(hours=3)  # later than that, times say little about loads
_FEWEST_TRIALS = 20  # gaps on which a limit and a schedule are compared
_SOON_ENOUGH = 1.5 * HOUR  # to notice an outage; a weekly schedule is then not worth its cost


@dataclass(frozen=True, slots=True)
class UpdateHistory:
    """What is known of one source's updates in the window. All instants are epoch seconds."""

    days: int = 0  # with a reading that had a time
    times: Sequence[float] = ()  # distinct modification times that scans saw, ascending
    # For data that came late: when it began to age, and the last scan that didn't have it yet.
    waits: Sequence[Span] = ()
    holes: Sequence[Span] = ()  # between two scans that were unusually far apart
    muted: Sequence[Span] = ()
    past: Past = field(default_factory=Past)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm(Document):
    """What a source's update times say. With `lacking`, they don't yet say enough."""

    days_seen: int
    updates: int
    lacking: str | None = None
    quiet_weekdays: frozenset[int] = frozenset()
    gaps: Sequence[float] = ()  # seconds, in the order in which they came
    estimates: tuple[timedelta, ...] = ()  # from the mean, the 95th percentile and the median
    delay: timedelta = timedelta(0)  # how old data usually is when it arrives
    max_age: timedelta | None = None  # the one limit for all times of day
    alarms: int = 0  # gaps that breach it
    alarms_allowed: int = 0
    schedule: Schedule | None = None  # replaces max_age, where it notices an outage sooner
    regular: bool = False  # its gaps are even, or it keeps to a schedule
    uses_past: bool = False  # some of the times came from the source itself, and not from scans
    provisional: bool = False  # scans have not yet borne those out
    times: Sequence[float] = ()  # the updates that it was learned from

    _json_keys: ClassVar = {
        **dict.fromkeys(("gaps", "estimates", "regular", "uses_past", "times")),
        "quiet_weekdays": "_quiet_names",
        "gaps_seconds": "_whole_gaps",
        "estimates_seconds": "_named_estimates",
        "steady": "steady",
        "schedule": "_schedule_name",
    }

    @property
    def steady(self) -> bool:
        """Whether there is a limit that is worth having."""
        return self.max_age is not None and self.max_age - self.delay <= _LONGEST_LIMIT

    @property
    def _quiet_names(self) -> list[str]:
        return weekday_names(self.quiet_weekdays)

    @property
    def _whole_gaps(self) -> list[int]:
        return [round(gap) for gap in self.gaps]

    @property
    def _named_estimates(self) -> dict[str, timedelta]:
        return dict(zip(("mean", "percentile", "median"), self.estimates, strict=False))

    @property
    def _schedule_name(self) -> str | None:
        return self.schedule.name if self.schedule else None


def estimate(seen: UpdateHistory, calendar: Calendar) -> Rhythm:
    """Only closed gaps count: the silence since the last update never trains the limit."""
    scans_suffice = not _lacking(seen.days, len(seen.times))
    times, days, least_delay = seen.times, seen.days, timedelta(0)
    if seen.past.times:
        trusted = seen.past.are_loads or scans_suffice
        if past := borne_out(seen.past.times, seen.times, calendar, trusted=trusted):
            times = sorted({*past, *seen.times})
            days = max(days, len(calendar.days(times[0], times[-1])))
            least_delay = timedelta(0) if trusted else _EVENT_DELAY
    rhythm = Rhythm(
        days_seen=seen.days, updates=len(times), times=times, uses_past=times is not seen.times
    )
    if _lacking(days, len(times)):
        return replace(rhythm, lacking=_lacking(seen.days, len(times)))

    calendar = replace(calendar, quiet_weekdays=flat.quiet_weekdays(times, calendar))
    gaps = watched_gaps(times, seen.holes, seen.muted)
    lengths = calendar.open_lengths(gaps)
    # Two updates on the same closed day have no gap between them.
    counted = list(filter(None, lengths))
    if len(counted) < _UPDATES_NEEDED - 1:
        outside = "holidays" if len(gaps) == len(times) - 1 else "mutes and holes in scanning"
        return replace(rhythm, lacking=f"{_UPDATES_NEEDED} modification times outside {outside}")

    ordered = sorted(counted)
    middle = ordered[len(ordered) // 2]
    estimates = [max(1, round(value)) for value in flat.three_estimates(ordered)]
    estimated = median(estimates)
    even = flat.is_even(ordered, estimated)
    limit = round(flat.loosened(estimated, gaps, lengths, middle, even=even))
    if (weekend := flat.first_weekend(times, calendar)) > limit:
        limit = round(1.1 * weekend)
    delay = max(least_delay, _usual_delay(seen, calendar))

    schedule = None
    settled = even and limit == estimated
    if not weekend and delay <= MOST_SCHEDULED_DELAY and (calendar.quiet_weekdays or not settled):
        # Even gaps keep their limit, unless a schedule saves more than the limit's own tenth.
        schedule = _better_schedule(gaps, calendar, limit, middle / 10 if settled else 0)
    return replace(
        rhythm,
        quiet_weekdays=calendar.quiet_weekdays,
        gaps=counted,
        estimates=tuple(timedelta(seconds=value) for value in estimates),
        delay=delay,
        max_age=timedelta(seconds=limit) + delay,
        alarms=len(ordered) - bisect_right(ordered, flat.breach_at(limit)),
        alarms_allowed=alarms_allowed(gaps),
        schedule=schedule and replace(schedule, delay=round(delay.total_seconds())),
        regular=even or schedule is not None,
        provisional=seen.days < _DAYS_NEEDED,
    )


def _lacking(days: int, updates: int) -> str | None:
    needs = (
        (days, _DAYS_NEEDED, "readings with a time on {} different days (it has {})"),
        (updates, _UPDATES_NEEDED, "{} different modification times (it has {})"),
    )
    return " and ".join(text.format(need, has) for has, need, text in needs if has < need) or None


def _better_schedule(
    gaps: Sequence[Span], calendar: Calendar, limit: float, least_saving: float
) -> Schedule | None:
    """The simplest schedule that notices an outage a quarter sooner than what came before it."""
    if calendar.holidays:
        gaps = _outside_holidays(gaps, calendar)
    if not gaps:
        return None
    last_week = len(gaps) - bisect_left(gaps, (gaps[-1][0] - WEEK,))
    trial = gaps[-max(last_week, _FEWEST_TRIALS) :]
    best, notice = None, _mean_notice(trial, partial(calendar.after_open, seconds=limit))
    for schedule in fitting_schedules(gaps, calendar):
        own = _mean_notice(trial, partial(next_deadline, schedule, calendar))
        if own < min(0.75 * notice, notice - least_saving):
            best, notice = schedule, own
        if best and notice < _SOON_ENOUGH:
            break
    return best


def _mean_notice(gaps: Sequence[Span], deadline: Callable[[float], float]) -> float:
    """For an outage that begins at any moment, the time from the first missed load to the alarm."""
    waited = sum(max(0, deadline(start) - end) * (end - start) for start, end in gaps)
    return waited / sum(end - start for start, end in gaps)


def _outside_holidays(gaps: Sequence[Span], calendar: Calendar) -> list[Span]:
    lengths = Calendar(calendar.zone, calendar.holidays).open_lengths(gaps)
    return [gap for gap, length in zip(gaps, lengths, strict=True) if gap[1] - gap[0] - length < 1]


def _usual_delay(seen: UpdateHistory, calendar: Calendar) -> timedelta:
    """Yesterday's rows, loaded each morning, are hours old on arrival; the gaps don't show that.

    A scan only shows that data had not come yet, so each delay is too short, and by more where
    they vary. Hence the upper quartile, plus the distance between the quartiles.
    """
    if 3 * len(seen.waits) <= len(seen.times):  # it is usually prompt
        return timedelta(0)
    delays = sorted(calendar.open_lengths(seen.waits))
    lower, upper = delays[len(delays) // 4], delays[3 * (len(delays) - 1) // 4]
    return timedelta(seconds=round(upper + max(0, upper - lower)))
