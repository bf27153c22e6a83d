"""The Maximum Age comparator."""

from datetime import datetime, timedelta

# Clocks differ and loads jitter, so neither a limit nor the present is taken to the second.
MARGIN = timedelta(minutes=1)


def breached(age: timedelta, limit: timedelta | None) -> bool:
    """Past the limit by over a minute, or by over half of it if that is less."""
    return limit is not None and age > limit + min(MARGIN, limit / 2)


def in_future(instant: datetime, now: datetime) -> bool:
    return instant > now + MARGIN
