"""Works out which limit applies to a source, the age to compare with it, and its deadline."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import lru_cache
from typing import TypeGuard

from cronsim import CronSim, CronSimError

from sqlfresh.checks.calendar import Calendar, calendar_of
from sqlfresh.checks.schedule_deadline import next_deadline
from sqlfresh.max_age import MARGIN, with_margin
from sqlfresh.model.checks import Check
from sqlfresh.model.sources import Source

SLIP = timedelta(hours=3)  # a daily load that is this far past its usual time warns

_EXAMPLE = "such as '0 6 * * mon-fri' (minute, hour, day, month, weekday)"
_MAX_CLOCK_CHANGE = timedelta(hours=2)
_ONE_DAY = timedelta(days=1)
_ABSORBS_CLOCK_CHANGE = timedelta(hours=12)  # a learned limit this long has an hour to spare
_FIRST_YEAR, _LAST_YEAR = 1971, 9000
_MAX_HOLIDAY_RUN = timedelta(days=3660)  # the search for a deadline gives up after this


def limits_after(source: Source, check: Check, modified_at: datetime | None) -> Check:
    """Return the check with the limit that applies to data that was modified at that time.

    Only a learned limit varies: by its schedule or usual time, or when the clocks go back.
    """
    if check.origin != "learned" or not check.max_age or not _is_real_date(modified_at):
        return check
    if check.schedule:
        loaded_at = modified_at.timestamp()
        deadline = next_deadline(check.schedule, calendar_of(source), loaded_at)
        wait = timedelta(seconds=deadline - loaded_at)
        return replace(check, max_age=wait - MARGIN)  # so that it turns stale on the round minute
    if check.usual_time:
        lateness = past_usual_time(source, check.usual_time, modified_at)
        if (warn_after := _ONE_DAY - lateness + SLIP - MARGIN) < check.max_age:
            return replace(check, warn_after=warn_after)
    if source.timing.timezone and check.max_age < _ABSORBS_CLOCK_CHANGE:
        # When daylight saving time ends, a job that runs on local time waits an hour longer.
        ends = (modified_at, modified_at + check.max_age)
        before, after = (end.astimezone(source.zone).utcoffset() or timedelta(0) for end in ends)
        if after < before:
            return replace(check, max_age=check.max_age + before - after)
    return check


def past_usual_time(source: Source, usual_time: time, loaded_at: datetime) -> timedelta:
    """Return how late a daily load came, up to half a day. It is negative if it was early."""
    local = loaded_at.astimezone(source.zone)
    usual = datetime.combine(local.date(), usual_time, source.zone)
    return (local - usual + _ONE_DAY / 2) % _ONE_DAY - _ONE_DAY / 2


def judged_age(source: Source, check: Check, since: datetime, now: datetime) -> timedelta:
    """Return the age at `now` of data from `since`, as `check` counts it. It is never negative."""
    if check.due:
        # A calendar with no working day must not keep old data fresh.
        now = _find_due(check.due, _holidays(source), _minute(now), back=True) or now
    if calendar := _closed_days(source, check):
        return calendar.open_time(since, now)
    return max(now - since, timedelta(0))


def expected_by(source: Source, check: Check, since: datetime) -> datetime | None:
    """Return when data from `since` breaches the limit, if nothing newer arrives.

    A learned check must have been through `limits_after`.
    """
    if check.max_age is None or since.year > _LAST_YEAR:
        return None
    limit = with_margin(check.max_age)
    if not _is_real_date(since):
        return since + limit
    breach = since + limit
    if calendar := _closed_days(source, check):
        start = since.timestamp()
        breach = since + timedelta(
            seconds=calendar.after_open(start, limit.total_seconds()) - start
        )
    if check.due:
        return _find_due(check.due, _holidays(source), _minute(breach), back=False) or breach
    return breach


def due_times(source: Source, due: str, now: datetime) -> tuple[datetime | None, datetime | None]:
    """Return the latest deadline up to `now`, and the next one."""
    calendar, minute = _holidays(source), _minute(now)
    return _find_due(due, calendar, minute, back=True), _find_due(due, calendar, minute, back=False)


def _minute(instant: datetime) -> datetime:
    """Round down to the minute, as cron does, so that sources share cached deadlines."""
    return instant.astimezone(UTC).replace(second=0, microsecond=0)


def _is_real_date(instant: datetime | None) -> TypeGuard[datetime]:
    """Whether it is safe for calendar arithmetic. Some tables use year 1 or 9999 for "never"."""
    return instant is not None and _FIRST_YEAR <= instant.year <= _LAST_YEAR


def _holidays(source: Source) -> Calendar:
    """Return the calendar of deadlines. Quiet days cancel none: `due` names its own weekdays."""
    return Calendar(source.zone, source.policy.holidays)


def _closed_days(source: Source, check: Check) -> Calendar | None:
    """Return the calendar of days that add nothing to the age. A schedule already skips them."""
    is_learned = check.origin == "learned" and (check.quiet_weekdays or source.policy.holidays)
    if (is_learned or source.policy.quiet_days) and not check.schedule:
        return calendar_of(source, check.quiet_weekdays)
    return None


@lru_cache(maxsize=1024)
def check_due(expression: str) -> str:
    """Return `expression`, or raise ValueError unless it is five-field cron that fires."""
    quoted = repr(expression[:60])
    if len(expression.split()) != 5 or len(expression) > 500:
        raise ValueError(f"{quoted} is not a cron expression of five fields, {_EXAMPLE}")
    try:
        next(CronSim(expression, datetime(2026, 1, 1, tzinfo=UTC)))
    except (CronSimError, TypeError, AssertionError) as error:
        # cronsim fails with the last two on steps over `L` and `#` terms.
        cause = str(error).lower() if isinstance(error, CronSimError) else "bad step"
        raise ValueError(f"{quoted} is not a cron expression ({cause}), {_EXAMPLE}") from None
    except StopIteration:
        raise ValueError(f"{quoted} never fires; no date matches it") from None
    return expression


@lru_cache(maxsize=4096)
def _find_due(expression: str, calendar: Calendar, now: datetime, *, back: bool) -> datetime | None:
    """Return the first deadline after `now`, or with `back`, the latest one up to `now`."""
    last, following = (_regular_due(expression, calendar, now, back=way) for way in (True, False))
    start = last or now - _MAX_HOLIDAY_RUN
    moved = list(_moved_deadlines(expression, calendar, start, following or now + _MAX_HOLIDAY_RUN))
    if back:
        return max(filter(None, (last, *(due for due in moved if due <= now))), default=None)
    return min(filter(None, (following, *(due for due in moved if due > now))), default=None)


def _moved_deadlines(
    expression: str, calendar: Calendar, last: datetime, following: datetime
) -> Iterator[datetime]:
    """Move the deadlines between two regular ones, which all fall on holidays, to working days.

    One is skipped instead if the `following` deadline comes by that day.
    """
    final_day = following.astimezone(calendar.zone).date()
    for due in CronSim(expression, last.astimezone(calendar.zone)) if calendar.holidays else ():
        day = calendar.next_working_day(due.date(), before=final_day)
        if day is None:
            return
        if calendar.is_holiday(due.date()):
            yield datetime.combine(day, due.timetz()).astimezone(UTC)


def _regular_due(
    expression: str, calendar: Calendar, now: datetime, *, back: bool
) -> datetime | None:
    """Like `_find_due`, but only among the deadlines that don't fall on a holiday."""
    # cronsim searches by local time. From the second pass of a repeated hour, that could miss a
    # deadline, so the search starts outside both passes.
    repeated = now.astimezone(calendar.zone).fold
    margin = _MAX_CLOCK_CHANGE if repeated else timedelta(seconds=1 if back else 0)
    start = now + margin if back else now - margin
    cron = CronSim(expression, start.astimezone(calendar.zone), reverse=back)
    while due := next(cron, None):
        has_passed = due.astimezone(UTC) <= now
        if has_passed != back:
            continue
        if not calendar.is_closed(due.date()):
            return due.astimezone(UTC)
        if abs(due - now) > _MAX_HOLIDAY_RUN:
            break
        # Skip the rest of this holiday.
        day = due.date() - timedelta(days=1 if back else 0)
        cron = CronSim(expression, datetime.combine(day, time.max, calendar.zone), reverse=back)
    return None
