"""The periods that the lists of incidents and of service levels can be shown for."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import Connection

from sqlfresh.errors import ConfigError
from sqlfresh.history import periods
from sqlfresh.store import runs
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import iso

DEFAULT_PERIOD = "30d"
_RECENT = {"24h": 1, "7d": 7, "30d": 30, "90d": 90}  # in days
_MAX_MONTHS = 36


@frozen
class Period:
    """A stretch of the past, as `sqlfresh sla` would take it."""

    key: str  # as in the page's URL: `7d`, `2026-03`, or `dates`
    label: str
    since: datetime
    until: datetime
    flags: str  # that give `sqlfresh sla` the same period

    @property
    def is_month(self) -> bool:
        return "-" in self.key


def offered_periods(connection: Connection, now: datetime) -> list[Period]:
    """Return the recent periods, then each calendar month since the first scan, newest first."""
    keys = list(_RECENT)
    first, month = min(runs.first_time(connection) or now, now).date(), now.date()
    while month >= first and len(keys) < len(_RECENT) + _MAX_MONTHS:
        keys.append(f"{month:%Y-%m}")
        month = month.replace(day=1) - timedelta(days=1)
    return [_named(connection, key, now) for key in keys]


def chosen_period(connection: Connection, query: Mapping[str, str], now: datetime) -> Period:
    """Read `period`, or the days `from` and `to`, from a page's URL. Raises ConfigError."""
    first, last = _day(query.get("from")), _day(query.get("to"))
    if not (first or last):
        return _named(connection, query.get("period") or DEFAULT_PERIOD, now)
    if first and last and first > last:
        raise ConfigError("The first day must not be after the last.")
    end = last and last + timedelta(days=1)
    since, until = periods.period(connection, first, end, now=now)
    flags = f"--since {iso(since)}" + (f" --until {end:%Y-%m-%d}" if end else "")
    return Period("dates", "Chosen days", since, until, flags.replace("T00:00:00Z", ""))


def _named(connection: Connection, key: str, now: datetime) -> Period:
    if days := _RECENT.get(key):
        since, until = periods.period(connection, None, None, default=timedelta(days), now=now)
        label = f"Last {days} days" if days > 1 else "Last 24 hours"
        flags = "" if key == DEFAULT_PERIOD else f"--since {iso(since)}"
        return Period(key, label, since, until, flags)
    since, until = periods.period(connection, None, None, key, now=now)
    return Period(f"{since:%Y-%m}", f"{since:%B %Y}", since, until, f"--month {since:%Y-%m}")


def _day(text: str | None) -> datetime | None:
    """Return the start of a day in UTC."""
    if not text:
        return None
    try:
        day = date.fromisoformat(text)
        if not 1970 <= day.year < 9000:
            raise ValueError
    except ValueError:
        raise ConfigError(f"'{text[:40]}' is not a day, such as 2026-03-10.") from None
    return datetime.combine(day, time.min, UTC)
