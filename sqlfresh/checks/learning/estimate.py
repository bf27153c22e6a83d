"""Learns a source's limit from the times at which it was updated."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import time, timedelta
from typing import Annotated, Self

from pydantic import Field, computed_field

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.find_schedule import better_schedule, usual_time
from sqlfresh.checks.learning.gaps import Interval, alarms_allowed, observed_gaps
from sqlfresh.checks.learning.limit import MAX_LIMIT, fixed_limit, quiet_weekdays
from sqlfresh.checks.learning.load_times import confirmed_times
from sqlfresh.model.checks import NamedSchedule, Weekdays
from sqlfresh.model.documents import Document, Hidden
from sqlfresh.model.loaders import LoaderRule
from sqlfresh.model.readings import Past, Reading
from sqlfresh.model.schedule import DAY, HOUR
from sqlfresh.util.frozen import frozen

WINDOW = timedelta(days=90)
RELEARN_AFTER = timedelta(hours=12)

DAYS_NEEDED = 8
_UPDATES_NEEDED = 3
_PROMPT_UPDATES = 6  # seen by scans with no delay, to show that event times arrive as they happen
_EVENT_DELAY = timedelta(days=1)  # assumed from an event to its load, until scans measure it
MAX_SCHEDULED_DELAY = timedelta(hours=3)  # with a longer delay, timestamps don't show load times


@frozen
class UpdateHistory:
    """One source's updates in the learning window. All instants are epoch seconds."""

    days: int = 0  # with a reading that had a time
    times: Sequence[float] = ()  # distinct modification times that scans saw, ascending
    # For data that came late: when it began to age, and the last scan that didn't have it yet.
    waits: Sequence[Interval] = ()
    holes: Sequence[Interval] = ()  # between two scans that were unusually far apart
    muted: Sequence[Interval] | None = None  # None if mutes were not looked up
    past: Past = field(default_factory=Past)

    @classmethod
    def of_past(cls, reading: Reading) -> Self:
        """The history of a source in its first scan, which has read its past."""
        times = [int(reading.modified_at.timestamp())] if reading.modified_at else []
        return cls(1, times, past=reading.past or Past()).in_window()

    def in_window(self) -> Self:
        """Keep the 90 days up to the last update. A feed that died long ago has a past too."""
        start = max([*self.times[-1:], *self.past.times[-1:]], default=0) - WINDOW.total_seconds()
        times, past = (
            times[bisect_left(times, start) :] for times in (self.times, self.past.times)
        )
        return replace(self, times=times, past=replace(self.past, times=tuple(past)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm(Document):
    """What was learned from a source's updates. If `lacking` is set, there were too few."""

    days_seen: int
    updates: int
    lacking: str | None = None
    quiet_weekdays: Weekdays = frozenset()
    gaps: Hidden[Sequence[float]] = ()  # seconds, in the order in which they came
    estimates: Hidden[tuple[timedelta, ...]] = ()  # from the mean, 95th percentile and median
    # How old data usually is when it arrives.
    delay: Annotated[timedelta, Field(serialization_alias="delay_seconds")] = timedelta(0)
    # The fixed limit, which is the same at all times of day.
    max_age: Annotated[timedelta | None, Field(serialization_alias="max_age_seconds")] = None
    alarms: int = 0  # gaps that breach it
    alarms_allowed: int = 0
    schedule: NamedSchedule | None = None  # replaces max_age, where it notices an outage sooner
    usual_time: time | None = None  # of a load that comes once a day, at a steady time
    loader: Hidden[LoaderRule | None] = None  # set if these are the runs of the source's loader
    regular: Hidden[bool] = False  # its gaps are even, or it keeps to a schedule
    uses_past: Hidden[bool] = False  # some times came from the source itself, and not from scans
    provisional: bool = False  # scans have not yet confirmed those times
    times: Hidden[Sequence[float]] = ()  # the updates that it was learned from

    @computed_field
    @property
    def steady(self) -> bool:
        """Whether a limit was learned, and is short enough to be useful."""
        return self.max_age is not None and (self.max_age - self.delay).total_seconds() <= MAX_LIMIT

    @computed_field(alias="gaps_seconds")
    @property
    def _whole_gaps(self) -> list[int]:
        return [round(gap) for gap in self.gaps]

    @computed_field(alias="estimates_seconds")
    @property
    def _named_estimates(self) -> dict[str, timedelta]:
        return dict(zip(("mean", "percentile", "median"), self.estimates, strict=False))


def estimate(history: UpdateHistory, calendar: Calendar) -> Rhythm:
    """Work out a source's limit. The time since its last update is not a gap, and never counts."""
    past, min_delay = _usable_past(history, calendar)
    times = sorted({*past, *history.times}) if past else history.times
    days = max(history.days, len(calendar.days(times[0], times[-1]))) if past else history.days
    rhythm = Rhythm(days_seen=history.days, updates=len(times), times=times, uses_past=bool(past))
    if _lacking(days, len(times)):
        return replace(rhythm, lacking=_lacking(history.days, len(times)))

    quiet = calendar.quiet_weekdays | quiet_weekdays(times, calendar)
    calendar = replace(calendar, quiet_weekdays=quiet)
    gaps = observed_gaps(times, history.holes, history.muted or ())
    limit = fixed_limit(gaps, calendar)
    if limit is None:
        outside = "holidays" if len(gaps) == len(times) - 1 else "mutes and holes in scanning"
        return replace(rhythm, lacking=f"{_UPDATES_NEEDED} modification times outside {outside}")

    delay = max(min_delay, _usual_delay(history, calendar))
    is_timely = delay <= MAX_SCHEDULED_DELAY
    schedule = better_schedule(gaps, calendar, limit) if is_timely else None
    load_times = times if history.past.are_loads else history.times
    is_daily = limit.is_settled and abs(limit.usual - DAY) < HOUR and not schedule
    return replace(
        rhythm,
        quiet_weekdays=calendar.quiet_weekdays,
        gaps=limit.lengths,
        estimates=tuple(timedelta(seconds=value) for value in limit.estimates),
        delay=delay,
        max_age=timedelta(seconds=limit.seconds) + delay,
        alarms=limit.alarms,
        alarms_allowed=alarms_allowed(gaps),
        schedule=schedule and replace(schedule, delay=round(delay.total_seconds())),
        usual_time=usual_time(load_times, calendar.zone, delay) if is_daily and is_timely else None,
        regular=limit.even or schedule is not None,
        provisional=history.days < DAYS_NEEDED,
    )


def _usable_past(history: UpdateHistory, calendar: Calendar) -> tuple[Sequence[float], timedelta]:
    """Return the table's own past times that scans confirm, and the delay to assume for them."""
    past = history.past.times
    is_prompt = len(history.times) >= _PROMPT_UPDATES and not history.waits
    trusted = history.past.are_loads or is_prompt or not _lacking(history.days, len(history.times))
    times = past and confirmed_times(past, history.times, calendar, trusted=trusted)
    return times, _EVENT_DELAY if times and not trusted else timedelta(0)


def _lacking(days: int, updates: int) -> str | None:
    """Say what history is still needed for a limit, if any."""
    needs = (
        (days, DAYS_NEEDED, "readings with a time on {} different days (it has {})"),
        (updates, _UPDATES_NEEDED, "{} different modification times (it has {})"),
    )
    return " and ".join(text.format(need, has) for has, need, text in needs if has < need) or None


def _usual_delay(history: UpdateHistory, calendar: Calendar) -> timedelta:
    """Estimate how old the data is when it arrives, which the gaps between its times don't show.

    Yesterday's rows, loaded each morning, are hours old on arrival. A scan only shows that data
    had not come yet, so each measured delay is too short, and more so where they vary. The
    estimate is therefore the upper quartile, plus the distance between the quartiles.
    """
    if 3 * len(history.waits) <= len(history.times):  # it is usually prompt
        return timedelta(0)
    delays = sorted(calendar.open_lengths(history.waits))
    lower, upper = delays[len(delays) // 4], delays[3 * (len(delays) - 1) // 4]
    return timedelta(seconds=round(upper + max(0, upper - lower)))
