"""Days on which no data is expected: holidays and quiet weekdays, in a source's own zone."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache

from sqlfresh.errors import needs_extra
from sqlfresh.model.sources import Source
from sqlfresh.util.frozen import frozen

# Closed days further back than this count as open. No learned limit is that long, so no verdict
# changes, and a table last written in 1970 is as quick to judge as any other.
_LOOK_BACK = timedelta(days=400).total_seconds()
_FORTNIGHT = timedelta(days=14).total_seconds()


@frozen
class Day:
    """A calendar day, with its start and end in epoch seconds. It can last 23 or 25 hours."""

    date: date
    start: float
    end: float
    closed: bool


@frozen
class Calendar:
    """The days of a time zone. Holidays and quiet weekdays are closed; all other time is open."""

    zone: tzinfo
    holidays: tuple[date | str, ...] = ()
    quiet_weekdays: frozenset[int] = frozenset()

    def is_closed(self, day: date) -> bool:
        return day.weekday() in self.quiet_weekdays or self.is_holiday(day)

    def is_holiday(self, day: date) -> bool:
        return any(
            day in _holidays_of(entry, day.year) if isinstance(entry, str) else day == entry
            for entry in self.holidays
        )

    def next_working_day(self, day: date, *, before: date) -> date | None:
        """Return the first later weekday that is no holiday, if there is one `before` that date."""
        later = (day + timedelta(days=count) for count in range(1, (before - day).days))
        return next((day for day in later if day.weekday() < 5 and not self.is_holiday(day)), None)

    def days(self, start: float, end: float) -> tuple[Day, ...]:
        """Return every day from the one that contains `start` to the one that contains `end`."""
        first, last = (datetime.fromtimestamp(moment, self.zone).date() for moment in (start, end))
        return _days(self, first, last)

    def open_time(self, since: datetime, until: datetime) -> timedelta:
        """Return the time between two instants, not counting closed days."""
        if until <= since:
            return timedelta(0)
        return timedelta(seconds=self.open_lengths([(since.timestamp(), until.timestamp())])[0])

    def open_lengths(self, intervals: Sequence[tuple[float, float]]) -> list[float]:
        """Return the length of each interval in seconds, not counting closed days."""
        if not (intervals and (self.holidays or self.quiet_weekdays)):
            return [end - start for start, end in intervals]
        moments = sorted({moment for interval in intervals for moment in interval})
        clock = dict(zip(moments, self._open_clock(moments), strict=True))
        return [clock[end] - clock[start] for start, end in intervals]

    def _open_clock(self, moments: Sequence[float]) -> list[float]:
        """Convert ascending epoch seconds to a clock that stops on closed days."""
        converted: list[float] = []
        closed_seconds = 0.0
        for day in self.days(max(moments[0], moments[-1] - _LOOK_BACK), moments[-1]):
            if day.closed:
                first, last = bisect_left(moments, day.start), bisect_left(moments, day.end)
                converted += [moment - closed_seconds for moment in moments[len(converted) : first]]
                converted += [day.start - closed_seconds] * (last - first)
                closed_seconds += day.end - day.start
        return converted + [moment - closed_seconds for moment in moments[len(converted) :]]

    def after_open(self, start: float, seconds: float) -> float:
        """Return the last instant at which at most `seconds` of open time have passed."""
        if not (self.holidays or self.quiet_weekdays):
            return start + seconds
        moment, remaining = start, seconds
        while moment - start < _LOOK_BACK:
            for day in self.days(moment, moment + _FORTNIGHT):
                if not day.closed:
                    if day.end - moment > remaining:
                        return moment + remaining
                    remaining -= day.end - moment
                moment = day.end
        return moment + remaining


def calendar_of(source: Source, quiet_weekdays: frozenset[int] = frozenset()) -> Calendar:
    """A source's calendar: its holidays and `quiet_days`, and any weekdays learned to be quiet."""
    return Calendar(source.zone, source.policy.holidays, source.policy.quiet_days | quiet_weekdays)


def check_holiday_code(code: str) -> None:
    """Raise ValueError unless `code` is a country, a region of one, or a market."""
    _holidays_of(code, 2026)


@lru_cache(maxsize=1024)
def _days(calendar: Calendar, first: date, last: date) -> tuple[Day, ...]:
    dates = [first + timedelta(days=n) for n in range((last - first).days + 2)]
    starts = [datetime.combine(day, time(), calendar.zone).timestamp() for day in dates]
    return tuple(
        Day(day, start, end, calendar.is_closed(day))
        for day, start, end in zip(dates, starts, starts[1:], strict=False)
    )


@cache
def _holidays_of(code: str, year: int) -> frozenset[date]:
    with needs_extra("holidays", f"The holiday calendar '{code}'"):
        import holidays
        from holidays.registry import EntityLoader

    load: Callable[..., holidays.HolidayBase]
    place, _, region = code.strip().upper().partition("-")
    if place in EntityLoader.get_financial_codes():
        load = holidays.financial_holidays
    elif place in EntityLoader.get_country_codes():
        load = holidays.country_holidays
    else:
        raise ValueError(
            f"'{code}' is not a date or a holiday calendar; write a date such as 2026-12-24, "
            "a country such as US or DE-BY, or a market such as NYSE"
        )
    regions = {name.upper(): name for name in load(place).subdivisions}
    if region and region not in regions:
        hint = f"its regions are {', '.join(regions.values())}" if regions else "it has none"
        raise ValueError(f"'{code}': {place} has no region {region}; {hint}")
    return frozenset(load(place, subdiv=regions.get(region), years=year))
