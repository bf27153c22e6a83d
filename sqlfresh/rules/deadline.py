"""The age that is held against a limit: at the last deadline, or less the days that don't count."""

from datetime import UTC, datetime, time, timedelta
from functools import lru_cache

from sqlfresh.model.checks import Check
from sqlfresh.model.sources import Source
from sqlfresh.rules.age import with_margin
from sqlfresh.rules.calendar import Calendar

_EXAMPLE = "such as '0 6 * * mon-fri' (minute, hour, day, month, weekday)"
_LONGEST_CLOCK_CHANGE = timedelta(hours=2)
_LONGEST_WAIT = timedelta(days=370)
_LONGEST_HOLIDAY = timedelta(days=3660)


def judged_age(source: Source, check: Check, since: datetime, now: datetime) -> timedelta:
    """The age of data from `since`, as `check` counts it at `now`. Never below 0."""
    if check.due:
        minute = now.astimezone(UTC).replace(second=0, microsecond=0)
        # A schedule that only ever falls on holidays must not keep old data fresh.
        now = _latest_due(check.due, Calendar(source.zone, source.policy.holidays), minute) or now
    elif check.origin == "learned" and (check.quiet_weekdays or source.policy.holidays):
        return Calendar(source.zone, source.policy.holidays, check.quiet_weekdays).open_time(
            since, now
        )
    return max(now - since, timedelta(0))


def expected_by(source: Source, check: Check, since: datetime) -> datetime | None:
    """The instant at which data from `since` turns stale, if nothing newer arrives."""
    if check.max_age is None or since.year > 9000:
        return None
    limit = with_margin(check.max_age)
    early, late = since + limit, since + limit + _LONGEST_WAIT
    if judged_age(source, check, since, early) >= limit:
        return early
    if judged_age(source, check, since, late) <= limit:
        return None
    while late - early > timedelta(seconds=0.5):  # the judged age never goes down
        middle = early + (late - early) / 2
        early, late = (
            (early, middle) if judged_age(source, check, since, middle) > limit else (middle, late)
        )
    return late.replace(microsecond=0)


@lru_cache(maxsize=1024)
def check_due(expression: str) -> str:
    """Return `expression`, or raise ValueError unless it is five-field cron that fires."""
    from cronsim import CronSim, CronSimError

    shown = repr(expression[:60])
    if len(expression.split()) != 5 or len(expression) > 500:
        raise ValueError(f"{shown} is not a cron expression of five fields, {_EXAMPLE}")
    try:
        next(CronSim(expression, datetime(2026, 1, 1, tzinfo=UTC)))
    except (CronSimError, TypeError, AssertionError) as error:
        # cronsim fails with the last two on steps over `L` and `#` terms.
        cause = str(error).lower() if isinstance(error, CronSimError) else "bad step"
        raise ValueError(f"{shown} is not a cron expression ({cause}), {_EXAMPLE}") from None
    except StopIteration:
        raise ValueError(f"{shown} never fires; no date matches it") from None
    return expression


@lru_cache(maxsize=1024)
def _latest_due(expression: str, calendar: Calendar, now: datetime) -> datetime | None:
    from cronsim import CronSim

    # cronsim searches back by the wall clock. In the second pass of a repeated hour that would
    # miss a deadline from later in the first pass, so the search starts beyond both.
    margin = _LONGEST_CLOCK_CHANGE if now.astimezone(calendar.zone).fold else timedelta(seconds=1)
    dues = CronSim(expression, (now + margin).astimezone(calendar.zone), reverse=True)
    while due := next(dues, None):
        if due.astimezone(UTC) > now:
            continue
        if not calendar.is_closed(due.date()):
            return due.astimezone(UTC)
        if now - due > _LONGEST_HOLIDAY:
            break
        eve = datetime.combine(due.date() - timedelta(days=1), time.max, calendar.zone)
        dues = CronSim(expression, eve, reverse=True)
    return None
