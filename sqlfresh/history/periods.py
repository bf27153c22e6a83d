"""The period that a question about the past is about."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.errors import ConfigError
from sqlfresh.store import runs
from sqlfresh.util.instants import iso, parse_instant, utc_now

SLA_PERIOD = timedelta(days=30)


def bounds(
    since: datetime | None, until: datetime | None, month: str | None = None
) -> tuple[datetime | None, datetime | None]:
    """What was asked for, checked and in UTC. A `month` stands for both."""
    if month is not None:
        if since or until:
            raise ConfigError("Give a month, or since and until, but not both.")
        return _month(month)
    since, until = since and parse_instant(since), until and parse_instant(until)
    if since and until and since >= until:
        raise ConfigError(f"since ({iso(since)}) must be earlier than until ({iso(until)}).")
    return since, until


def period(
    connection: Connection,
    since: datetime | None,
    until: datetime | None,
    month: str | None = None,
    *,
    default: timedelta = timedelta.max,
    now: datetime | None = None,
) -> tuple[datetime, datetime]:
    """Fill in a period's start and end.

    It ends no later than now. With no `since`, it goes back by `default`, or to the first run.
    """
    since, until = bounds(since, until, month)
    now = (now or utc_now()).replace(microsecond=0) + timedelta(seconds=1)
    if since and since >= now:
        raise ConfigError(f"The period starts in the future, at {iso(since)}.")
    until = min(until or now, now)
    if since is None:
        first = min(runs.first_time(connection) or until, until)
        since = until - min(default, until - first)
    return since, until


def _month(text: str) -> tuple[datetime, datetime]:
    try:
        start = parse_instant(datetime.strptime(text.strip(), "%Y-%m").replace(tzinfo=UTC))
    except ValueError:
        raise ConfigError(f"'{text[:40]}' is not a month, such as 2026-03.") from None
    return start, (start + timedelta(days=31)).replace(day=1)
