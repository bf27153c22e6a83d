"""Parses and formats timestamps. Inside sqlfresh, they are always zone-aware and in UTC."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sqlfresh.util.text import did_you_mean

Clock = Callable[[], datetime]

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
EARLIEST, LATEST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


def utc_now() -> datetime:
    return datetime.now(UTC)


def parse_instant(value: str | datetime) -> datetime:
    """Parse ISO 8601. No offset means UTC, so that nothing depends on the machine's time zone."""
    try:
        instant = datetime.fromisoformat(value) if isinstance(value, str) else value
        if not 1900 <= instant.year <= 9000:
            raise ValueError
    except ValueError:
        raise ValueError(f"'{value}' is not an instant, such as 2026-03-10T12:00:00Z") from None
    return instant.astimezone(UTC) if instant.tzinfo else instant.replace(tzinfo=UTC)


def iso(instant: datetime) -> str:
    """Format as `2026-03-10T12:00:00Z`, with a fraction only if there is one."""
    return instant.astimezone(UTC).isoformat().replace("+00:00", "Z")


@cache
def parse_zone(name: str) -> ZoneInfo:
    """Look up an IANA time zone. The ValueError for an unknown name suggests the closest one."""
    if name != "localtime":  # that name would depend on the machine's settings
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo("UTC" if name.upper() == "UTC" else name)
    hint = did_you_mean(name, available_timezones() - {"localtime"}, "; did you mean {}?")
    raise ValueError(f"'{name}' is not an IANA time zone, such as Europe/Berlin{hint}")
